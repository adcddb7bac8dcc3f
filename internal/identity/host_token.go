package identity

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/store"
)

// HostToken lets one person read and answer one revision of one proposal, on the pages of
// one origin. It is stored nowhere: its holder has it, sealed with a secret of the server's.
type HostToken struct {
	Person, Proposal, Digest, Origin string
	// Key is the hash of the host's key that obtained it.
	Key   string
	Until time.Time
}

const hostTokenPrefix = "cst_"

func sealer(secret []byte) (cipher.AEAD, error) {
	block, err := aes.NewCipher(secret)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// Seal returns the token as its holder gets it.
func (t HostToken) Seal(secret []byte) (string, error) {
	aead, err := sealer(secret)
	if err != nil {
		return "", err
	}
	plain, err := json.Marshal(t)
	return hostTokenPrefix + base64.RawURLEncoding.EncodeToString(aead.Seal(nil, nil, plain, nil)), err
}

// AuthenticateHostToken returns the person who holds a token. That is nobody if the token is
// forged or too old, if it comes from another origin, or if the host's key has been revoked.
func AuthenticateHostToken(q store.Queries, secret []byte, sealed, origin string, now time.Time) (Caller, error) {
	aead, err := sealer(secret)
	if err != nil {
		return Caller{}, err
	}
	t, opened := openHostToken(aead, sealed)
	if !opened || t.Origin != origin || !now.Before(t.Until) {
		return Caller{}, nil
	}
	k, found, err := Keys.Get(q, t.Key)
	if !found || !k.RevokedAt.IsZero() {
		return Caller{}, err
	}
	return Caller{role: person, name: t.Person, key: k, token: &t}, nil
}

func openHostToken(aead cipher.AEAD, sealed string) (t HostToken, ok bool) {
	box, err := base64.RawURLEncoding.Strict().DecodeString(strings.TrimPrefix(sealed, hostTokenPrefix))
	if err != nil {
		return t, false
	}
	plain, err := aead.Open(nil, nil, box, nil)
	return t, err == nil && json.Unmarshal(plain, &t) == nil
}

// NormaliseOrigin returns an origin as a browser sends it.
func NormaliseOrigin(text string) (string, error) {
	u, err := url.Parse(strings.ToLower(strings.TrimSuffix(strings.TrimSpace(text), "/")))
	odd := func(r rune) bool { return r == '*' || r > '~' }
	if err != nil || u.Hostname() == "" || u.String() != u.Scheme+"://"+u.Host || strings.ContainsFunc(u.Host, odd) {
		return "", errors.New("an origin is a scheme and one host in ASCII, with no path, as in https://app.example.com")
	}
	ip, _ := netip.ParseAddr(u.Hostname()) // a name is no loopback address
	local := ip.IsLoopback() || u.Hostname() == "localhost" || strings.HasSuffix(u.Hostname(), ".localhost")
	switch {
	case u.Scheme == "https":
		return strings.TrimSuffix(u.String(), ":443"), nil
	case u.Scheme == "http" && local:
		return strings.TrimSuffix(u.String(), ":80"), nil
	}
	return "", errors.New("an origin begins with https://, unless it is on this machine")
}
