package identity

import (
	"context"
	"net/http"
	"strings"
	"time"
)

// LinkPath is the page that a link opens. Its secret is the parameter "token".
const LinkPath = "/sign-in/link"

// How long a link works. One that was printed is carried to its owner by hand.
const (
	PrintedLinkFor = 24 * time.Hour
	MailedLinkFor  = 15 * time.Minute
)

// Link returns a URL that signs its holder in as an address, once, and then
// leads to the page next.
func (s *Sessions) Link(ctx context.Context, address, next string) (string, error) {
	token, err := s.issue(ctx, Ticket{Kind: PrintedLink, Address: address, Next: next}, PrintedLinkFor, 0)
	if err != nil {
		return "", err
	}
	return s.linkURL(token), nil
}

func (s *Sessions) linkURL(token string) string { return s.opts.URL + LinkPath + "?token=" + token }

// Peek returns what a link's token stands for, or ErrNoLink. It leaves the link
// as it is, so a mail scanner may open it any number of times. A client that
// has used up its tries on wrong tokens gets ErrTooMany, even for a right one.
func (s *Sessions) Peek(r *http.Request, token string) (Ticket, error) {
	if s.guesses.exhausted(r) {
		return Ticket{}, ErrTooMany
	}
	t, found, err := s.opts.Tickets.Ticket(r.Context(), hash(token))
	switch {
	case err != nil:
		return Ticket{}, err
	case !found || t.Kind != PrintedLink && t.Kind != MailedLink:
		s.guesses.take(r)
		return Ticket{}, ErrNoLink
	}
	return t, nil
}

// Spend trades a link's token for a session, and returns the page to go to.
// It succeeds once, on whichever node; after that it fails with ErrNoLink.
func (s *Sessions) Spend(w http.ResponseWriter, r *http.Request, token string) (next string, err error) {
	t, err := s.Peek(r, token)
	if err != nil {
		return "", err
	}
	// A crash between the two writes costs the link, and never makes two sessions.
	if spent, err := s.opts.Tickets.SpendTicket(r.Context(), t.Hash); err != nil {
		return "", err
	} else if !spent {
		return "", ErrNoLink
	}
	s.pair(w, r, t.Address)
	return t.Next, s.start(w, r, t.Address, string(t.Kind))
}

const maxPath = 1000

// LocalPath returns next if it is a page of this server, and otherwise "/".
// Browsers read a backslash as a slash and skip tabs and line breaks, so either
// could hide a leading "//".
func LocalPath(next string) string {
	odd := func(r rune) bool { return r <= ' ' || r > '~' || r == '\\' }
	if !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") || strings.ContainsFunc(next, odd) || len(next) > maxPath {
		return "/"
	}
	return next
}
