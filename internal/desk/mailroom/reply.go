package gate

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/store"
)

// Draft is what a desk made of a mail.
type Draft struct {
	Mail string // its id
	// Payload has the recipient and the subject. It has no text if a person is
	// to write the reply, and no recipient if there is nobody to answer.
	Payload  proposal.Payload
	Envelope approval.Envelope
	Signals  []string
	Asks     []policy.Ask
	// Facts needs no Desk, and none of its counts.
	Facts     policy.MailFacts
	Rationale string
	// Automated, if set, says why no person is thought to have written the mail.
	Automated string
}

// Reply makes a mail's proposal, and its holding reply if one may go out. Every
// mail gets one proposal, so that none is lost: a second call returns the first.
func (g *Gate) Reply(ctx context.Context, d Draft) (*approval.Proposal, error) {
	rules, err := g.deciding(ctx)
	if err != nil {
		return nil, err
	}
	mail, err := g.store.Read(ctx).MailHead(d.Mail)
	if err != nil {
		return nil, err
	}
	doubts, err := g.doubtsAbout(ctx, mail)
	if err != nil {
		return nil, err
	}
	d.Asks = slices.Concat(d.Asks, doubts)
	to, unusable := message.ParseAddress(d.Payload.To)
	if unusable != nil {
		d.Payload.To, d.Facts.Authenticated = "", false
	}
	d.Payload.Action, d.Facts.Desk = proposal.Reply, mail.Desk
	name := approval.DeskAgent(mail.Desk)
	r, err := g.keysOf(g.store.Read(ctx), rules.Policy, d.Payload, policy.Facts{Agent: name}, approval.ReplyTraits(false))
	if err != nil {
		return nil, err
	}
	if unusable != nil { // two unreadable mails are not the same request
		r.exact, r.guards = nil, nil
	}
	records := g.fetch(ctx, rules, d.Payload, policy.Facts{Agent: name, Mail: &d.Facts})

	var p *approval.Proposal
	err = g.writeUnder(ctx, identity.Desk(mail.Desk), rules, func(tx *Tx) error {
		caps := g.capsOf(mail, r)
		if err := tx.Store.Lock(append(g.tallyKeys(r), "desk "+mail.Desk, caps.sender)...); err != nil {
			return err
		}
		if head, err := tx.Store.MailHead(mail.ID); err != nil {
			return err
		} else if head.Proposal != "" {
			p, err = tx.Store.Proposal(head.Proposal)
			return err
		} else if head.Salt == "" {
			return Conflicting(nil, CodeErased, "The mail was erased while its reply was written.")
		}
		h, err := tx.answerMail(mail, to.Address, d, r, caps, records)
		if err != nil {
			return err
		}
		p = h.Proposal
		return tx.Store.Handled(mail.ID, h.ID)
	})
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (tx *Tx) answerMail(mail Mail, customer string, d Draft, r callKeys, caps caps, records record.Finder) (*Locked, error) {
	mailFacts := d.Facts
	h := tx.Begin(proposal.Reply, approval.DeskAgent(mail.Desk), approval.Revision{
		Rationale: d.Rationale, Envelope: &d.Envelope,
		Facts: policy.Facts{Agent: approval.DeskAgent(mail.Desk), Signals: d.Signals, Asks: d.Asks, Mail: &mailFacts},
	})
	h.Traits, h.Desk, h.Thread, h.MailID = approval.ReplyTraits(false), mail.Desk, mail.Thread, mail.ID
	var replaced []*Locked
	err := tx.followThread(mail, &mailFacts)
	if readers := tx.Policy.ReadersOf(&mailFacts); len(readers.Owners) > 0 {
		caps.private = tx.g.key("automatic among", caps.sender, strings.Join(slices.Concat(readers.Owners, readers.Hidden), ","))
	}
	if err == nil {
		err = tx.readCaps(&mailFacts, caps)
	}
	if d.Automated != "" {
		r.exact = nil
		ask(h.Proposal, policy.Ask{Code: CodeAutomated, Tier: policy.Never, Message: "The mail looks automated: " + strings.TrimSuffix(d.Automated, ".") + "."})
	} else if err == nil {
		replaced, err = tx.replace(h.Proposal, mail, customer)
	}
	if err != nil {
		return nil, err
	}
	if tx.Policy.Category(mailFacts.Category) != nil {
		h.Category = mailFacts.Category
	}
	if err := tx.decideInContext(h.Proposal, d.Payload, r, records, isDesks); err != nil {
		return nil, err
	}
	if err := tx.render(h.Proposal); err != nil { // a person must hear of the mail all the same
		ask(h.Proposal, policy.Ask{Code: policy.CodeNoReply, Message: err.Error()})
		tx.decide(h.Proposal, proposal.Payload{Action: proposal.Reply, Subject: d.Payload.Subject}, records)
	}
	answered, _, err := tx.Store.Aliased(tx.g.answeredKey(mail.Desk, d.Envelope.InReplyTo, customer))
	if err != nil {
		return nil, err
	}
	var holding *Locked
	if answered == "" {
		holding = tx.holdingReply(h.Proposal, records)
	}
	for _, each := range []*Locked{h, holding} {
		if each != nil {
			err = errors.Join(err, tx.countAutomatic(each.Proposal, caps), tx.file(each, r))
		}
	}
	for _, old := range replaced {
		if err == nil && old.Place == approval.NeedsPerson && h.Place != "" {
			old.Next, old.Place = h.ID, ""
			err = tx.Save(old, audit.Superseded, audit.Data{Subject: h.ID})
		}
	}
	if err == nil && answered != "" {
		err = tx.overtaken(h)
	}
	if err == nil {
		err = tx.hideThread(h.Proposal, customer, records)
	}
	return h, err
}

// isDesks lets a reply go to a person past the no to another of a desk's replies.
func isDesks(dead *approval.Proposal, _ string) bool { return dead.Replaceable }

// replace brings p to the owners of the replies that the customer never got in
// this thread, and returns those.
func (tx *Tx) replace(p *approval.Proposal, mail Mail, customer string) ([]*Locked, error) {
	later, err := tx.Store.ThreadMails(mail.Thread, threadDepth)
	if err != nil || len(later) < 2 {
		return nil, err
	}
	if slices.ContainsFunc(later, func(m Mail) bool { return m.ID > mail.ID && m.Kind == store.FromCustomer && m.Sender == mail.Sender }) {
		ask(p, policy.Ask{Code: CodeNewerMail, Message: "The customer has written again since this mail.", IfUnasked: true})
	}
	if err := tx.withdrawFor(mail, customer); err != nil {
		return nil, err
	}
	unsent, err := tx.repliesIn(mail.Thread, func(old *approval.Proposal) bool {
		return old.Status.Stopped() && old.MailID < mail.ID && addressedTo(old, customer) &&
			(old.Place == approval.NeedsPerson || old.Place == approval.HardStops)
	})
	for _, old := range slices.Backward(unsent) {
		p.Supersedes = old.ID
		tx.askOwnersOf(p, old.Proposal, policy.Ask{Code: CodeSupersedes, Message: "An earlier mail in this thread is still unanswered."})
	}
	return unsent, err
}

// holdingReply begins and decides the child that tells the customer of an
// escalation. It returns nil unless that can go out by itself.
func (tx *Tx) holdingReply(parent *approval.Proposal, records record.Finder) *Locked {
	rev := parent.Revision
	if rev.Decision.Holding == nil || parent.Payload.Mail == nil {
		return nil
	}
	mailFacts := *rev.Facts.Mail
	mailFacts.Holding, rev.Facts.Mail = true, &mailFacts
	rev.Facts.Asks = slices.DeleteFunc(slices.Clone(rev.Facts.Asks), func(a policy.Ask) bool { return a.Code == CodeSibling })
	payload := *rev.Decision.Holding
	payload.Action, payload.To, payload.Subject = proposal.Reply, parent.Payload.To, parent.Payload.Subject

	h := tx.Begin(proposal.Reply, parent.Agent, approval.Revision{Envelope: rev.Envelope, Facts: rev.Facts})
	h.FollowOn(parent)
	h.Traits = approval.ReplyTraits(true)
	if tx.decide(h.Proposal, payload, records); !automatic(h.Proposal) {
		return nil
	}
	h.Parent, parent.Holding = parent.ID, h.ID
	return h
}

func automatic(p *approval.Proposal) bool {
	return p.Verdict == policy.Send && p.Revision.Decision.Rung == policy.RungAuto
}

// caps are the tallies that end a loop of automatic replies.
type caps struct {
	sender, thread, desk string
	// private counts a restricted reply in place of sender, which other cards show.
	private string
}

func (g *Gate) capsOf(mail Mail, r callKeys) caps {
	return caps{
		sender: g.key("automatic to", strings.Join(r.prints[0].Targets, ",")),
		thread: g.key("automatic in", mail.Thread),
		desk:   g.key("automatic from", mail.Desk),
	}
}

func (tx *Tx) readCaps(facts *policy.MailFacts, c caps) error {
	toSender, errSender := tx.Store.Total(c.sender, tx.Now.Add(-24*time.Hour), "")
	inThread, errThread := tx.Store.Total(c.thread, time.Time{}, "")
	inHour, errHour := tx.Store.Total(c.desk, tx.Now.Add(-time.Hour), "")
	facts.ToSender, facts.InThread, facts.InHour = toSender.Count, inThread.Count, inHour.Count
	if c.private != "" && errSender == nil {
		toSender, errSender = tx.Store.Total(c.private, tx.Now.Add(-24*time.Hour), "")
		facts.ToSender += toSender.Count
	}
	return errors.Join(errSender, errThread, errHour)
}

func (tx *Tx) countAutomatic(p *approval.Proposal, c caps) error {
	if !automatic(p) {
		return nil
	}
	p.Counted = true
	for _, key := range []string{cmp.Or(c.private, c.sender), c.thread, c.desk} {
		if err := tx.Store.Tally(key, p.ID, "", decimal.Zero); err != nil {
			return err
		}
	}
	return nil
}
