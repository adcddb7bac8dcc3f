package mailbox

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/oauth2"
)

// SignIn gets the first token of an account with OAuth settings. It calls show
// with the page where a person consents. The provider then sends their browser to
// a port on this machine; a person whose browser is elsewhere writes the address
// that it ends at to pasted.
func (a *Account) SignIn(ctx context.Context, show func(page string), pasted io.Reader) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	t, provider := a.tokens, a.tokens.provider
	config := &oauth2.Config{ClientID: t.settings.ClientID, ClientSecret: t.settings.ClientSecret, Scopes: a.serverScopes(), Endpoint: t.endpoint()}
	config.RedirectURL = fmt.Sprintf("http://%s:%d", provider.loopback, listener.Addr().(*net.TCPAddr).Port)
	state, verifier := rand.Text(), oauth2.GenerateVerifier()
	redeem := []oauth2.AuthCodeOption{oauth2.VerifierOption(verifier)}
	if a.usesGraph() { // one consent covers both tokens, and the code buys only one
		redeem = append(redeem, oauth2.SetAuthURLParam("scope", strings.Join(config.Scopes, " ")))
		config.Scopes = slices.Concat(config.Scopes, t.graphScopes())
	}

	answers := make(chan url.Values, 1)
	take := func(query url.Values) bool {
		if query.Get("state") != state {
			return false
		}
		select {
		case answers <- query:
		default:
		}
		return true
	}
	server := &http.Server{ReadHeaderTimeout: 10 * time.Second, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !take(r.URL.Query()) {
			http.Error(w, "This is not the sign-in that Countersign is waiting for.", http.StatusBadRequest)
			return
		}
		fmt.Fprintln(w, "You can close this tab and go back to the terminal.")
	})}
	go server.Serve(listener) //nolint:errcheck // it ends when closed
	defer server.Close()
	go func() {
		for lines := bufio.NewScanner(pasted); lines.Scan(); {
			if u, err := url.Parse(strings.TrimSpace(lines.Text())); err == nil && take(u.Query()) {
				return
			}
		}
	}()

	options := []oauth2.AuthCodeOption{oauth2.S256ChallengeOption(verifier), oauth2.SetAuthURLParam("login_hint", a.Own())}
	show(config.AuthCodeURL(state, append(options, provider.options...)...))
	select {
	case <-ctx.Done():
		return errors.New("the sign-in was not finished")
	case answer := <-answers:
		if answer.Get("code") == "" {
			return fmt.Errorf("%w (%s %s)", ErrSignIn, answer.Get("error"), answer.Get("error_description"))
		}
		token, err := config.Exchange(ctx, answer.Get("code"), redeem...)
		if err != nil {
			return t.explain(err)
		}
		if token.RefreshToken == "" {
			return errors.New("the provider gave a token that cannot be renewed; allow the application offline access")
		}
		return t.save(token)
	}
}
