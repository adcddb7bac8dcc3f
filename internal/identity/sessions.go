package identity

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
)

// Options configure Sessions. Tickets and URL are required.
type Options struct {
	Config
	Tickets Tickets
	// URL is where people reach the server, with no slash at the end. Links are
	// made from it and never from a request, whose Host anyone can set.
	URL string
	// Without a Mailer, no link can be asked for.
	Mailer *Mailer
	Log    *slog.Logger
}

// Sessions signs browsers in and out. Sessions and links are kept in the
// database, so they outlive a restart and hold on every node.
type Sessions struct {
	opts          Options
	guesses, asks *limiter
	asked         chan Ticket
	checks        chan *mailCheck
	lastCheck     atomic.Pointer[mailCheck]
	provider      atomic.Pointer[oidc.Provider]
}

// New returns the Sessions of one server.
func New(o Options) *Sessions {
	o.SessionFor = cmp.Or(o.SessionFor, defaultSessionFor)
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	return &Sessions{
		opts: o, guesses: newLimiter(o.proxies()), asks: newLimiter(o.proxies()),
		asked: make(chan Ticket, maxAsked), checks: make(chan *mailCheck, 1),
	}
}

// URL is where people reach the server.
func (s *Sessions) URL() string { return s.opts.URL }

const sessionCookie = "countersign_session"

// Caller returns the person who sent a request. If the database cannot say,
// nobody is signed in.
func (s *Sessions) Caller(r *http.Request) Caller {
	secret := s.cookie(r, sessionCookie)
	if secret == "" {
		return Caller{}
	}
	t, found, err := s.opts.Tickets.Ticket(r.Context(), hash(secret))
	if err != nil && r.Context().Err() == nil {
		s.opts.Log.Error("reading a session", "error", err)
	}
	if err != nil || !found || t.Kind != Session {
		return Caller{}
	}
	return Person(t.Address)
}

// Start signs the browser in as an address that the caller has verified, and
// ends the session that it had before.
func (s *Sessions) Start(w http.ResponseWriter, r *http.Request, address string) error {
	return s.start(w, r, address, string(PrintedLink))
}

func (s *Sessions) start(w http.ResponseWriter, r *http.Request, address, from string) error {
	if err := s.forget(r); err != nil {
		return err
	}
	secret, err := s.issue(r.Context(), Ticket{Kind: Session, Address: address, From: from}, s.opts.SessionFor, 0)
	if err != nil {
		return err
	}
	s.setCookie(w, sessionCookie, secret, s.opts.SessionFor)
	return nil
}

// End signs the browser out. A copy of its cookie is worthless afterwards.
func (s *Sessions) End(w http.ResponseWriter, r *http.Request) error {
	if err := s.forget(r); err != nil {
		return err
	}
	s.clearCookie(w, sessionCookie)
	return nil
}

// EndAll signs an address out of every browser, and voids its unused links and its pairings.
func (s *Sessions) EndAll(ctx context.Context, address string) error {
	return s.opts.Tickets.EndTickets(ctx, address)
}

func (s *Sessions) forget(r *http.Request) (err error) {
	if secret := s.cookie(r, sessionCookie); secret != "" {
		_, err = s.opts.Tickets.SpendTicket(r.Context(), hash(secret))
	}
	return err
}

func (s *Sessions) issue(ctx context.Context, t Ticket, life time.Duration, atMost int) (secret string, err error) {
	if t.Address, err = Normalise(t.Address); err != nil {
		return "", err
	}
	secret = newSecret()
	t.Hash, t.Next = hash(secret), LocalPath(t.Next)
	return secret, s.opts.Tickets.IssueTicket(ctx, t, life, atMost)
}

// secure goes by the URL, since behind a proxy the request itself is plain HTTP.
func (s *Sessions) secure() bool { return strings.HasPrefix(s.opts.URL, "https://") }

// cookieName has the prefix that keeps a sibling host from planting the cookie.
func (s *Sessions) cookieName(name string) string {
	if s.secure() {
		return "__Host-" + name
	}
	return name
}

func (s *Sessions) cookie(r *http.Request, name string) string {
	c, err := r.Cookie(s.cookieName(name))
	if err != nil {
		return ""
	}
	return c.Value
}

// setCookie is Lax and not Strict, so that a link in a notice opens the card.
func (s *Sessions) setCookie(w http.ResponseWriter, name, value string, life time.Duration) {
	http.SetCookie(w, &http.Cookie{
		Name: s.cookieName(name), Value: value, Path: "/", MaxAge: int(life / time.Second),
		HttpOnly: true, Secure: s.secure(), SameSite: http.SameSiteLaxMode,
	})
}

func (s *Sessions) clearCookie(w http.ResponseWriter, name string) {
	s.setCookie(w, name, "", -time.Second)
}
