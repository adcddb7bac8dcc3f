package identity

import (
	"context"
	"net/http"
	"strings"
	"time"
)

// Some providers do not vouch for an address: Okta says that none from a
// company's directory is verified, and its members may be able to type in any.
// Such an account is paired with its address once its holder has also opened a
// sign-in link for that address, in the same browser.

const (
	pairingCookie = "countersign_pairing"
	pairWithin    = 30 * time.Minute
	pairedFor     = 365 * 24 * time.Hour
)

// An account names someone at the provider. Their address is no part of it.
type account string

func (s *Sessions) accountOf(subject string) account {
	return account(hash(s.opts.OIDC.Issuer + " " + subject))
}

// pairedWith names the ticket of a pair. It is no secret's hash, so no cookie or link leads to it.
func (a account) pairedWith(address string) string { return "paired " + hash(string(a)+" "+address) }

func (s *Sessions) paired(ctx context.Context, a account, address string) (bool, error) {
	_, found, err := s.opts.Tickets.Ticket(ctx, a.pairedWith(address))
	return found, err
}

// offerPairing notes in the browser which account has just claimed an address.
// The note needs no signature: it counts only beside a link for that address.
func (s *Sessions) offerPairing(w http.ResponseWriter, a account, address string) {
	s.setCookie(w, pairingCookie, string(a)+"."+hash(address), pairWithin)
}

// Pairs reports whether a link for that address would also pair it with an account at the provider.
func (s *Sessions) Pairs(r *http.Request, address string) bool {
	return s.opts.OIDC != nil && strings.HasSuffix(s.cookie(r, pairingCookie), "."+hash(address))
}

// pair follows a spent link. If it fails, the next sign-in at the provider asks again.
func (s *Sessions) pair(w http.ResponseWriter, r *http.Request, address string) {
	if !s.Pairs(r, address) {
		return
	}
	s.clearCookie(w, pairingCookie)
	a, _, _ := strings.Cut(s.cookie(r, pairingCookie), ".")
	t := Ticket{Hash: account(a).pairedWith(address), Kind: Pairing, Address: address}
	if err := s.opts.Tickets.IssueTicket(r.Context(), t, pairedFor, 0); err != nil {
		s.opts.Log.Error("an account at the provider was not paired with its address", "error", err)
	}
}
