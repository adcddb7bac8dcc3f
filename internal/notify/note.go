package notify

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/targets"
	"github.com/countersign-project/countersign/internal/view"
)

// A note is one message, for any channel. It is all plain text that has been
// through card.Visible, and none of it may be read as markup.
type note struct {
	// heading is a few words of our own. title, details and the links' texts
	// hold what an agent or a customer wrote.
	heading, title, lead string
	details              string
	links                []link
	open                 link

	// answer is set if details hold the whole payload, and the reader's yes could be taken.
	answer *answer
	// key is the same for every attempt to send the note.
	key string
}

type link struct{ text, url string }

// An answer is what a click applies to.
type answer struct {
	id, digest string
	reasons    []string // to decline with
}

func (m note) subject() string { return strings.TrimSuffix(m.heading+" · "+m.title, " · ") }

// bare returns the note with the least of other people's words, for a server
// that refuses them.
func (m note) bare() note {
	m.title, m.details, m.links, m.answer = "", "", nil, nil
	return m
}

// noteFor reads a proposal, and any that it corrects, and describes it to r.
func (n *Notifier) noteFor(ctx context.Context, r reader, id string, news audit.Kind) (note, error) {
	p, err := n.gate.Get(ctx, identity.System, id)
	if err != nil {
		return note{}, err
	}
	if !r.who.Known() { // they hear nothing of any other proposal
		return r.noteOf(p.ShownTo(r.who), nil, news), nil
	}
	var earlier *card.Card
	if p.Supersedes != "" {
		dead, err := n.gate.Get(ctx, identity.System, p.Supersedes)
		if err != nil {
			return note{}, err
		}
		if len(dead.Restricted) == 0 && dead.Status != approval.Blocked { // noteOf keeps the words of these out too
			earlier = new(card.Of(dead, r.pol))
		}
	}
	m := r.noteOf(p, earlier, news)
	if m.details == "" || p.Status != approval.Pending {
		return m, nil
	}
	history, err := targets.HistoryOf(ctx, n.gate, identity.System, p)
	others := slices.DeleteFunc(history.Others, func(other *approval.Proposal) bool { return len(other.Restricted) > 0 })
	m.details = card.CautionText(p, others, r.pol) + m.details
	return m, err
}

// noteOf describes a proposal as it stands. Of a restricted one it gives the
// state and the link, even to its owners: mail and chat are read by more people
// than their addressee, and cannot be erased.
func (r reader) noteOf(p *approval.Proposal, earlier *card.Card, news audit.Kind) note {
	if !r.who.MaySee(p) {
		return note{heading: "No longer available", lead: "This is no longer yours to see.", open: r.inbox()}
	}
	c, asks := card.Of(p, r.pol), p.Asks(r.pol, r.who)
	m := note{heading: c.State.Label, title: titleOf(p, c), lead: c.State.Sentence, open: link{"Open the card", view.CardURL(r.url, p.ID)}}
	switch {
	case p.Status == approval.Pending && asks:
		m.heading, m.lead = r.request(p, c, news)
	case p.Status == approval.Pending:
		m.lead = "It needs nothing more from you, and waits for " + cmp.Or(c.WaitingFor(), "others") + "."
	case p.Status == approval.Unknown && asks:
		m.lead += " Find out whether it did, and record that on the card."
	case p.Status == approval.Blocked && asks && p.Place == approval.HardStops:
		m.lead += " Do not act on it before you have checked by another route."
	case asks:
		m.lead += " It needs a person."
	case p.Status == approval.Expired && p.Next == "":
		m.lead += " Its owner can propose it again."
	}
	switch {
	case len(p.Restricted) > 0, !r.who.Known() && !asks:
	case p.Status == approval.Blocked: // a fraud's links and accounts are not passed on
		m.details = strings.Join(c.Reasons, "\n")
	case asks:
		m.details = c.Notice(earlier)
	}
	if asks && approvableAsShown(p, c) {
		m.answer = &answer{p.ID, p.Digest, c.DeclineReasons()}
	}
	return m
}

// approvableAsShown reports whether a card's text is all that would run, and is ready to.
func approvableAsShown(p *approval.Proposal, c card.Card) bool {
	files := c.Mail != nil && len(c.Mail.Files) > 0
	return p.Place == approval.Queue && len(p.Restricted) == 0 && len(p.Unwritten()) == 0 && !files && !p.Erased && !p.Tampered
}

func (r reader) request(p *approval.Proposal, c card.Card, news audit.Kind) (heading, lead string) {
	heading, lead = "To approve", "It waits for "+c.WaitingFor()+" until "+p.ExpiresAt.In(r.pol.Calendar.Zone).Format("Mon 2 Jan, 15:04 MST")+"."
	if p.Place == approval.NeedsPerson || len(p.Unwritten()) > 0 {
		heading, lead = "To write", lead+" Part of it must be written on the card before anyone can approve."
	}
	if !r.who.NamedInData(p) && !slices.ContainsFunc(p.Approvers, func(a policy.Approver) bool { return slices.Contains(r.who.Owners, a.Owner) }) {
		lead += " You are asked in their place."
	}
	switch news {
	case audit.Reminded:
		heading = "Reminder"
	case audit.BackupAsked:
		heading = "Asked as backup"
	case audit.Invited:
		heading, lead = "A colleague asks you", lead+" Any question of theirs is on the card."
	case audit.Edited:
		heading, lead = "Changed", "It was edited, so earlier approvals no longer count. "+lead
	}
	return heading, lead
}

func titleOf(p *approval.Proposal, c card.Card) string {
	if len(p.Restricted) > 0 {
		return "A restricted proposal"
	}
	return strings.TrimSuffix(c.Title+" · "+card.Clip(c.Amount, 40), " · ")
}

func (r reader) inbox() link { return link{"Open the inbox", r.url + "/"} }
