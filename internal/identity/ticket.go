// Package identity finds out who is calling, and is the only maker of callers.
// A program shows a key. A browser shows a one-time link or comes from an OpenID
// Connect provider, and from then on has a session. The package grants no
// rights. Those come from the policy, on every call to the gate.
package identity

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/message"
)

// Refusals. Any other error is a fault.
var (
	// ErrNoLink does not say whether the link was spent, has expired or never existed.
	ErrNoLink  = errors.New("the link has been used, or has expired")
	ErrTooMany = errors.New("too many tries")
)

// Kind says what a ticket is. The values are stored.
type Kind string

// The kinds of ticket.
const (
	Session     Kind = "session"
	PrintedLink Kind = "link"
	MailedLink  Kind = "mail"
	// A Pairing says that an account at the provider has proved its address. It signs nobody in.
	Pairing Kind = "pairing"
)

// Ticket is what is kept of a secret that stands for an address.
type Ticket struct {
	Hash    string
	Kind    Kind
	Address string
	// Next is the page that a link leads to.
	Next string
	// From says how a session was come by: the kind of a link, or "oidc".
	From string
}

// Tickets keeps tickets for every node, by one clock. Package rights does,
// since it logs them through the gate, which stands above this package.
type Tickets interface {
	// MaySignIn reports whether there is anything here for an address.
	MaySignIn(ctx context.Context, address string) (bool, error)
	// IssueTicket fails with ErrTooMany if atMost is positive, and the address
	// has that many unexpired tickets of the kind.
	IssueTicket(ctx context.Context, t Ticket, life time.Duration, atMost int) error
	// Ticket finds an unexpired ticket.
	Ticket(ctx context.Context, hash string) (Ticket, bool, error)
	// SpendTicket reports whether this very call ended an unexpired ticket.
	SpendTicket(ctx context.Context, hash string) (bool, error)
	// EndTickets ends every session and link of an address.
	EndTickets(ctx context.Context, address string) error
}

func newSecret() string { return rand.Text() + rand.Text() }

// hash needs no salt, since a secret is 260 random bits.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Normalise returns one mail address in the form that the policy compares. It
// is checked before its case is folded, since folding turns some other
// characters, such as the Kelvin sign, into letters of someone else's address.
func Normalise(text string) (string, error) {
	a, err := message.ParseAddress(strings.TrimSpace(text))
	return strings.ToLower(a.Address), err
}
