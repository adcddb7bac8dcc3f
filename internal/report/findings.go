package report

import (
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/card"
)

// Finding is one thing in a report that somebody should hear.
type Finding struct {
	Code Code `json:"code"`
	// Subject is a Subject's label, SOURCE:KEY, an address or a version.
	Subject string `json:"subject"`
	Message string `json:"message"`
}

// Code says what a Finding is.
type Code string

// The codes of findings.
const (
	ReusedVersion Code = "reused_version"
	Demote        Code = "demote"
	StaleRecord   Code = "stale_record"
	RubberStamp   Code = "rubber_stamp"
	OftenDeclined Code = "often_declined"
	OftenExpired  Code = "often_expired"
	Promote       Code = "promote"
	TooFew        Code = "too_few"
)

var urgency = []Code{ReusedVersion, Demote, StaleRecord, RubberStamp, OftenDeclined, OftenExpired, Promote, TooFew}

// A habit is found only in so many cases, and by the lower bound of its share.
const (
	leastCases = 10
	often      = 0.2
	mostly     = 0.5
)

func habit(k, n int, least float64) bool { return n >= leastCases && LowerBound(k, n) >= least }

func (r *Report) note(code Code, subject, message string) {
	r.Findings = append(r.Findings, Finding{code, subject, message})
}

func (r *Report) find() {
	for _, v := range r.Versions {
		if v.Reused {
			r.note(ReusedVersion, fmt.Sprint(v.Version), fmt.Sprintf(
				"The policy changed on %s and kept the version number %d. Only the digests tell the two apart.", v.AdoptedAt.Format("2 Jan 2006"), v.Version))
		}
	}
	for _, rec := range r.Records {
		if rec.Stale {
			r.note(StaleRecord, rec.Source+":"+rec.Key, fmt.Sprintf("The %s of %s was corrected %d times out of %d, last from %s to %s: %s is probably stale.",
				card.Words(rec.Field), Short(rec.Key), rec.Corrected, rec.Reviewed, Short(rec.From), Short(rec.To), rec.Source))
		}
	}
	for _, p := range r.People {
		if habit(p.Hasty, p.Approvals, often) {
			r.note(RubberStamp, p.Address, fmt.Sprintf(
				"%s gave %d of %d approvals within two seconds of opening the card. Those count as no evidence.", p.Address, p.Hasty, p.Approvals))
		}
	}
	for _, c := range r.Actions {
		r.findRefusals("the action", c, "Consider taking this tool away from the agent.")
	}
	for _, c := range r.Categories {
		r.findRefusals("the category", c, "Consider leaving this mail to people.")
	}
	slices.SortStableFunc(r.Findings, func(a, b Finding) int { return slices.Index(urgency, a.Code) - slices.Index(urgency, b.Code) })
}

func (r *Report) findRefusals(kind string, c Class, giveUp string) {
	advise := func(k, n int, otherwise string) string {
		if habit(k, n, mostly) {
			return giveUp
		}
		return otherwise
	}
	if k, n := c.Declined, c.Reviewed(); habit(k, n, often) {
		r.note(OftenDeclined, c.Name, fmt.Sprintf("People declined %d of the %d that they reviewed in %s %s. %s",
			k, n, kind, c.Name, advise(k, n, "Keep it gated.")))
	}
	if k, n := c.Expired, c.Reviewed()+c.Expired; habit(k, n, often) {
		r.note(OftenExpired, c.Name, fmt.Sprintf("In %s %s, %d of %d expired unanswered, which is neither a yes nor a no. %s",
			kind, c.Name, k, n, advise(k, n, "Keep it gated, and give it a backup owner or more time.")))
	}
}
