package approval

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
)

// StandingIn returns the deputy's standing during the period, had they no other. It
// covers nobody if the policy has since taken away the ground for it.
func (d Deputy) StandingIn(pol *policy.Policy) Person { return Who(pol, d.Deputy, []Deputy{d}, d.From) }

// StoodIn returns in whose place someone took those seats: the absent people
// whose deputy they were, and the owners whose backup they were.
func StoodIn(by string, seats []Seat) (absent, backedUp []string) {
	for _, seat := range seats {
		if seat.Member != by && !slices.Contains(absent, seat.Member) {
			absent = append(absent, seat.Member)
		}
		if seat.Backup != "" {
			backedUp = append(backedUp, seat.Owner)
		}
	}
	return absent, backedUp
}

// Acting names a person, and any absent people whose deputy they were.
func Acting(by string, absent []string) string {
	if len(absent) == 0 {
		return by
	}
	return by + " (as deputy for " + strings.Join(absent, " and ") + ")"
}

// Signature names who gave the yes, and in whose place.
func (a Answer) Signature() string {
	absent, _ := StoodIn(a.By, a.Seats)
	return Acting(a.By, absent)
}

// Signatures is ApprovedBy for a sentence.
func (p *Proposal) Signatures() (names []string) {
	for _, a := range p.Answers {
		if !slices.Contains(names, a.Signature()) {
			names = append(names, a.Signature())
		}
	}
	return names
}

// SeatsOf returns the seat from which a person acts for each of those owners: their own, if they have one.
func (p *Proposal) SeatsOf(who Person, owners []string) (seats []Seat) {
	for _, owner := range owners {
		if all := who.seats(p, owner); len(all) > 0 {
			seats = append(seats, all[0])
		}
	}
	return seats
}
