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

// MaxMailedLinks is how many unused mailed links an address may have at once.
const MaxMailedLinks = 3

// Link returns a URL that signs its holder in as an address, once, and then
// leads to the page next.
func (s *Sessions) Link(ctx context.Context, address, next string) (string, error) {
	return s.link(ctx, Ticket{Kind: PrintedLink, Address: address, Next: next}, PrintedLinkFor, 0)
}

// LinkToMail is Link for one that anybody may have asked for. Past
// MaxMailedLinks, counted on all nodes together, it fails with ErrTooMany.
func (s *Sessions) LinkToMail(ctx context.Context, address, next string) (string, error) {
	return s.link(ctx, Ticket{Kind: MailedLink, Address: address, Next: next}, MailedLinkFor, MaxMailedLinks)
}

func (s *Sessions) link(ctx context.Context, t Ticket, life time.Duration, atMost int) (string, error) {
	t.Next = LocalPath(t.Next)
	secret, err := s.issue(ctx, t, life, atMost)
	if err != nil {
		return "", err
	}
	return s.opts.URL + LinkPath + "?token=" + secret, nil
}

// Peek returns what a link's token stands for, or ErrNoLink. It changes
// nothing, so a mail scanner may open the link any number of times.
func (s *Sessions) Peek(ctx context.Context, token string) (Ticket, error) {
	t, found, err := s.opts.Tickets.Ticket(ctx, hash(token))
	switch {
	case err != nil:
		return Ticket{}, err
	case !found || t.Kind != PrintedLink && t.Kind != MailedLink:
		return Ticket{}, ErrNoLink
	}
	return t, nil
}

// Spend trades a link's token for a session, and returns the page to go to.
// It succeeds once, on whichever node; after that it fails with ErrNoLink.
func (s *Sessions) Spend(w http.ResponseWriter, r *http.Request, token string) (next string, err error) {
	t, err := s.Peek(r.Context(), token)
	if err != nil {
		return "", err
	}
	// A crash between the two writes costs the link, and never makes two sessions.
	if spent, err := s.opts.Tickets.SpendTicket(r.Context(), t.Hash); err != nil {
		return "", err
	} else if !spent {
		return "", ErrNoLink
	}
	return t.Next, s.start(w, r, t.Address, string(t.Kind))
}

const maxPath = 1000

// LocalPath returns next if it is a page of this server, and otherwise "/".
// Browsers read a backslash as a slash and skip tabs and line breaks, and
// http.Redirect removes dot segments, so each could hide a leading "//".
func LocalPath(next string) string {
	odd := func(r rune) bool { return r <= ' ' || r > '~' || r == '\\' }
	if !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") || strings.ContainsFunc(next, odd) || len(next) > maxPath {
		return "/"
	}
	return next
}
