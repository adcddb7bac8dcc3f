package identity

import (
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/store"
)

// Key is what is stored of an API key. Several keys may share a name, and are
// then one agent: that is how a key is replaced without a gap.
type Key struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Hash is that of the secret, which is random and so needs no salt.
	Hash string `json:"hash,omitempty"`
	// Reviewer is the address of the person whose key it is; empty for an agent's.
	Reviewer string `json:"reviewer,omitempty"`
	// Origins make it a host's key, which only obtains tokens for pages of these origins.
	Origins []string `json:"origins,omitempty"`
	// Intent lets an agent say what the signed-in user typed.
	Intent bool `json:"intent,omitempty"`
	// Form names the filled-in form that made the key, if one did. Sent again, it makes no other.
	Form string `json:"form,omitempty"`
	// Actions, if any, are the only ones that an agent may propose.
	Actions   []string  `json:"actions,omitempty"`
	CreatedAt time.Time `json:"created_at"`
	RevokedAt time.Time `json:"revoked_at,omitzero"`
}

// Keys holds every key, by its Hash.
const Keys store.Table[Key] = "key"

// IsAgents reports whether the key proposes.
func (k Key) IsAgents() bool { return k.Reviewer == "" && len(k.Origins) == 0 }

// Covers reports whether the key may propose an action.
func (k Key) Covers(action string) bool {
	return len(k.Actions) == 0 || slices.Contains(k.Actions, action)
}

// NewKeySecret returns the secret of a new key, and its hash.
func NewKeySecret() (secret, hash string) {
	secret = "cs_" + newSecret()
	return secret, keyHash(secret)
}

func keyHash(secret string) string { return audit.Sum("", []byte(secret)) }

// Authenticate returns the caller who holds a key. That is nobody if the key is unknown or revoked.
func Authenticate(q store.Queries, secret string) (Caller, error) {
	k, found, err := Keys.Get(q, keyHash(secret))
	switch {
	case !found || !k.RevokedAt.IsZero():
		return Caller{}, err
	case len(k.Origins) > 0:
		return Caller{role: host, name: k.Name, key: k}, nil
	case k.Reviewer != "":
		return Caller{role: person, name: k.Reviewer, key: k}, nil
	}
	return Caller{role: agent, name: k.Name, key: k}, nil
}
