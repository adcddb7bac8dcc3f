package identity

import (
	"cmp"
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

// The pages of a sign-in at the provider. CallbackPath is registered there.
const (
	BeginPath    = "/sign-in/oidc"
	CallbackPath = "/sign-in/oidc/callback"
)

// Refusals of a sign-in at the provider.
var (
	ErrNotBegun   = errors.New("this browser began no such sign-in")
	ErrDenied     = errors.New("the provider did not sign the person in")
	ErrProvider   = errors.New("the provider could not be reached, or its answer is not valid")
	ErrNoAddress  = errors.New("the provider gave no address")
	ErrUnverified = errors.New("the provider has not verified the address, and no link has proved it")
	ErrPersonal   = errors.New("no organisation manages that Google account")
	ErrStranger   = errors.New("the address may not sign in")
)

const (
	attemptCookie   = "countersign_attempt"
	attemptFor      = 15 * time.Minute
	providerTimeout = 15 * time.Second
)

// An attempt is the secret of one sign-in, which only the browser that began it
// keeps. All that ties the provider's answer to that browser is derived from
// it, so any node can finish, and beginning stores nothing.
type attempt string

func (a attempt) state() string    { return hash("state " + string(a)) }
func (a attempt) nonce() string    { return hash("nonce " + string(a)) }
func (a attempt) verifier() string { return hash("verifier " + string(a)) }

// Provider returns the name of the OpenID Connect provider, or "" if there is none.
func (s *Sessions) Provider() string {
	if s.opts.OIDC == nil {
		return ""
	}
	issuer, _ := url.Parse(s.opts.OIDC.Issuer) // Check has read it
	return cmp.Or(s.opts.OIDC.Name, issuer.Hostname())
}

// Begin returns the provider's page at which the browser signs in.
func (s *Sessions) Begin(w http.ResponseWriter, r *http.Request, next string) (string, error) {
	if s.guesses.exhausted(r) {
		return "", ErrTooMany
	}
	provider, err := s.discover(providerContext(r.Context()))
	if err != nil {
		return "", s.failed(r, err)
	}
	a := attempt(newSecret())
	s.setCookie(w, attemptCookie, string(a)+"."+url.QueryEscape(LocalPath(next)), attemptFor)
	return s.client(provider).AuthCodeURL(a.state(), oidc.Nonce(a.nonce()), oauth2.S256ChallengeOption(a.verifier())), nil
}

// Finish reads the provider's answer, starts a session and returns the page to go to.
func (s *Sessions) Finish(w http.ResponseWriter, r *http.Request) (next string, err error) {
	if s.guesses.exhausted(r) {
		return "", ErrTooMany
	}
	secret, escaped, _ := strings.Cut(s.cookie(r, attemptCookie), ".")
	a, answer := attempt(secret), r.URL.Query()
	if a == "" || subtle.ConstantTimeCompare([]byte(a.state()), []byte(answer.Get("state"))) != 1 {
		return "", ErrNotBegun
	}
	s.clearCookie(w, attemptCookie)
	if answer.Has("error") {
		s.guesses.take(r)
		s.opts.Log.Warn("the provider refused a sign-in", "code", fmt.Sprintf("%.80s", answer.Get("error")))
		return "", ErrDenied
	}
	c, err := s.claims(providerContext(r.Context()), a, answer.Get("code"))
	if err != nil {
		return "", s.failed(r, err)
	}
	address, err := s.proven(r.Context(), w, c)
	if err != nil {
		return "", err
	}
	if admitted, err := s.opts.Tickets.MaySignIn(r.Context(), address); !admitted {
		return "", cmp.Or(err, ErrStranger)
	}
	next, _ = url.QueryUnescape(escaped) // a damaged one leads to the first page
	return LocalPath(next), s.start(w, r, address, "oidc")
}

func (s *Sessions) failed(r *http.Request, cause error) error {
	s.guesses.take(r)
	s.opts.Log.Error("a sign-in at the provider failed", "issuer", s.opts.OIDC.Issuer, "error", cause)
	return ErrProvider
}

func providerContext(ctx context.Context) context.Context {
	return oidc.ClientContext(ctx, &http.Client{Timeout: providerTimeout})
}

// Reach reads the provider's description of itself, and signs nobody in.
func (o OIDC) Reach(ctx context.Context) error {
	_, err := oidc.NewProvider(providerContext(ctx), o.Issuer)
	return err
}

// discover waits for the first sign-in, so that a server starts while its provider is away.
func (s *Sessions) discover(ctx context.Context) (*oidc.Provider, error) {
	if provider := s.provider.Load(); provider != nil {
		return provider, nil
	}
	provider, err := oidc.NewProvider(ctx, s.opts.OIDC.Issuer)
	if err == nil {
		s.provider.Store(provider)
	}
	return provider, err
}

func (s *Sessions) client(provider *oidc.Provider) *oauth2.Config {
	return &oauth2.Config{
		ClientID: s.opts.OIDC.ClientID, ClientSecret: s.opts.OIDC.ClientSecret, Endpoint: provider.Endpoint(),
		RedirectURL: s.opts.URL + CallbackPath, Scopes: []string{oidc.ScopeOpenID, "email"},
	}
}
