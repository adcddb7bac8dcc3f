package approval

import (
	"cmp"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Traits are the properties that a proposal's filer gave it. The gate goes by
// these, and never by who filed it. An agent's request has none.
type Traits struct {
	// Awaited says that somebody outside waits for an answer. If the proposal
	// dies it needs a person, who may write their own words or settle it.
	Awaited bool `json:"awaited,omitempty"`
	// Internal says that Countersign filed it itself, and once. It has no key
	// and no hidden values, and is never the retry or the twin of another.
	Internal bool `json:"internal,omitempty"`
	// NoNearStops says that its filer's other proposals have nothing to do with
	// it, unless they have the same target or payload.
	NoNearStops bool `json:"no_near_stops,omitempty"`
	// Replaceable says that another replaceable proposal may pass its stop, and
	// then goes to its owners. Cancelling it holds nothing else back.
	Replaceable bool `json:"replaceable,omitempty"`
	// Threaded says that only a no in its own thread blocks it. Other threads do not
	// bear on it, but for a final no. That, and what is in no thread, asks a person.
	Threaded bool `json:"threaded,omitempty"`
}

// ReplyTraits returns the traits of a desk's reply. Nobody waits for an interim reply.
func ReplyTraits(interim bool) Traits {
	return Traits{Awaited: !interim, Internal: true, NoNearStops: true, Replaceable: true, Threaded: true}
}

// FillTraits gives a desk's reply its traits if it was stored without any.
func (p *Proposal) FillTraits() {
	if p.Desk != "" && p.Traits == (Traits{}) {
		p.Traits = ReplyTraits(p.Parent != "")
	}
}

// MayReplace reports whether p may go to a person despite the stop that dead left.
func (p *Proposal) MayReplace(dead *Proposal) bool { return p.Replaceable && dead.Replaceable }

// Within returns the thread to which the stops and siblings that bear on p are kept, or "".
func (p *Proposal) Within() string {
	if p.Threaded {
		return p.Thread
	}
	return ""
}

// WouldBetray reports whether a reason on p's card that came from the other's guard would
// tell of a restricted proposal in another thread. Unless p is threaded, a stop still holds.
func (p *Proposal) WouldBetray(other *Proposal) bool {
	return p.Action == proposal.Reply && len(other.Restricted) > 0 && other.Thread != p.Thread && (p.Threaded || !other.LeavesStop())
}

// AnswersLaterThan reports whether both answer a mail, and p's is the later one.
func (p *Proposal) AnswersLaterThan(other *Proposal) bool {
	return other.MailID != "" && other.MailID < p.MailID
}

// FollowOn makes p another answer to what old answers, with its traits and for the same readers.
func (p *Proposal) FollowOn(old *Proposal) {
	p.Traits, p.Desk, p.Category, p.Thread, p.MailID = old.Traits, old.Desk, old.Category, old.Thread, old.MailID
	p.Restricted, p.Hidden, p.Keeper, p.Invited = old.Restricted, old.Hidden, old.Keeper, old.Invited
	if mail := p.Revision.Facts.Mail; mail != nil {
		facts := *mail
		facts.Keeper, facts.Private, facts.Named = cmp.Or(old.Keeper, facts.Keeper), len(old.Restricted) > 0, Union(facts.Named, old.Hidden)
		p.Revision.Facts.Mail = &facts
	}
}

// HideLike has p's next decision restrict it to the readers of a restricted proposal.
func (p *Proposal) HideLike(other *Proposal) {
	facts := *cmp.Or(p.Revision.Facts.Mail, &policy.MailFacts{})
	facts.Keeper, facts.Private, facts.Named = other.Restricted[0], true, Union(facts.Named, other.Hidden)
	p.Revision.Facts.Mail = &facts
}

// TakeReaders gives p the readers and the keeper of its latest decision. An edit never lifts a restriction.
func (p *Proposal) TakeReaders() {
	if d := p.Revision.Decision; len(d.Restricted) > 0 {
		if p.Edits == 0 {
			p.Hidden = nil
		}
		p.Restricted, p.Hidden = d.Restricted, Union(p.Hidden, d.Hidden)
	}
	if mail := p.Revision.Facts.Mail; mail != nil && mail.Keeper != "" {
		if p.Keeper = mail.Keeper; len(p.Restricted) > 0 {
			p.Keeper = p.Restricted[0] // the mail may name the one whom it was meant for
		}
	}
}

// Union returns the names in either list, sorted and each once.
func Union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
