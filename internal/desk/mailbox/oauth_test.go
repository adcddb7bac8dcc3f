package mailbox

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/textproto"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/oauth2"

	"github.com/countersign-project/countersign/internal/testbed"
)

// standIn plays a provider whose first token has run out, and which, as
// Microsoft does, replaces the refresh token at each use.
type standIn struct {
	challenge string
	refreshes int
	revoked   bool
}

func (s *standIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	switch {
	case r.URL.Path == "/auth":
		s.challenge = r.FormValue("code_challenge")
		http.Redirect(w, r, r.FormValue("redirect_uri")+"?code=c&state="+r.FormValue("state"), http.StatusFound)
	case r.FormValue("code") == "c" && oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) == s.challenge:
		fmt.Fprint(w, `{"access_token": "stale", "refresh_token": "r0", "expires_in": 1}`)
	case r.FormValue("refresh_token") == fmt.Sprint("r", s.refreshes) && !s.revoked:
		s.refreshes++
		fmt.Fprintf(w, `{"access_token": %q, "refresh_token": "r%d", "expires_in": 1}`, testbed.MailPassword, s.refreshes)
	default:
		w.WriteHeader(http.StatusBadRequest)
		fmt.Fprint(w, `{"error": "invalid_grant", "error_description": "revoked"}`)
	}
}

func newTokens(t *testing.T) (*Tokens, *standIn) {
	provider := &standIn{}
	web := httptest.NewServer(provider)
	t.Cleanup(web.Close)
	settings := OAuth{Provider: "google", ClientID: "id", AuthURL: web.URL + "/auth", TokenURL: web.URL + "/token"}
	return NewTokens(settings, filepath.Join(t.TempDir(), "tokens", "sales.json")), provider
}

func browse(page string) {
	if resp, err := http.Get(page); err == nil {
		resp.Body.Close()
	}
}

func TestASignInIsKeptFresh(t *testing.T) {
	t.Parallel()
	d := testbed.StartDovecot(t)
	tokens, provider := newTokens(t)
	in := IMAP{Server: Server{Host: "127.0.0.1", Port: d.TLSPort, Security: "tls", CAFile: d.CAFile}}
	check := func() error { // a new keeper each time, as after a restart
		return NewAccount(desk, in, SMTP{Server: in.Server}, NewTokens(tokens.settings, tokens.file)).CheckIMAP(t.Context())
	}
	if err := check(); err == nil || !strings.Contains(err.Error(), signInHint) {
		t.Fatalf("before signing in: %v", err)
	}
	if err := NewAccount(desk, IMAP{}, SMTP{}, tokens).SignIn(t.Context(), browse, strings.NewReader("")); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(tokens.file); err != nil || info.Mode().Perm() != 0o600 {
		t.Fatal(info, err)
	}
	if err := check(); err != nil || provider.refreshes != 1 {
		t.Fatal(err, provider.refreshes)
	}
	provider.revoked = true
	if err := check(); !errors.Is(err, ErrSignIn) || !strings.Contains(err.Error(), signInHint) {
		t.Fatalf("once revoked: %v", err)
	}
}

func TestASignInFromAnotherMachineIsPasted(t *testing.T) {
	tokens, provider := newTokens(t)
	pasted, paste := io.Pipe()
	err := NewAccount(desk, IMAP{}, SMTP{}, tokens).SignIn(t.Context(), func(page string) {
		u, _ := url.Parse(page)
		provider.challenge = u.Query().Get("code_challenge")
		back := u.Query().Get("redirect_uri")
		browse(back + "?code=forged&state=other")
		fmt.Fprintln(paste, back+"?code=c&state="+u.Query().Get("state"))
	}, pasted)
	if err != nil {
		t.Fatal(err)
	}
}

func TestARefusedTokenEndsTheSMTPExchangeProperly(t *testing.T) {
	tokens, _ := newTokens(t)
	if err := tokens.save(&oauth2.Token{AccessToken: "t"}); err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	heard := make(chan string, 1)
	go func() {
		conn, _ := listener.Accept()
		defer conn.Close()
		text, lines := textproto.NewConn(conn), []string{}
		for _, answer := range []string{"220 hello", "250-hello\r\n250 AUTH XOAUTH2", "334 e30=", "535 5.7.8 no"} {
			_ = text.PrintfLine("%s", answer)
			line, _ := text.ReadLine()
			lines = append(lines, line)
		}
		heard <- strings.Join(lines[1:3], "|")
	}()
	local := server(listener.Addr().(*net.TCPAddr).Port, "none", "")
	err = NewAccount("a@b", IMAP{Server: local}, SMTP{Server: local}, tokens).CheckSending(t.Context())
	if got := <-heard; !errors.Is(err, ErrSignIn) || got != "AUTH XOAUTH2 dXNlcj1hQGIBYXV0aD1CZWFyZXIgdAEB|" {
		t.Errorf("%v after %q", err, got)
	}
}
