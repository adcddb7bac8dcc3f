package mailroom

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/fraud"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// CodeNewerMail is the reason on a reply whose customer has written again.
const CodeNewerMail = "newer_mail"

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
	// Typed is what owners wrote in an earlier reply, and this one keeps.
	Typed policy.Typed
	// Earlier are the thread's mails, as Unanswered gave them to the drafter.
	Earlier []Letter
	// Automated, if set, says why no person is thought to have written the mail.
	Automated string
}

// Request returns what is to be decided, without what the thread and the caps add.
func (d Draft) Request(desk string) (proposal.Payload, policy.Facts) {
	d.Payload.Action, d.Facts.Desk = proposal.Reply, desk
	if _, err := message.ParseAddress(d.Payload.To); err != nil {
		d.Payload.To, d.Facts.Authenticated = "", false
	}
	facts := policy.Facts{Agent: approval.DeskAgent(desk), Signals: d.Signals, Typed: d.Typed, Asks: slices.Clip(d.Asks), Mail: &d.Facts}
	if d.Automated != "" {
		facts.Asks = append(facts.Asks, policy.Ask{
			Code: approval.CodeAutomated, Tier: policy.Never, Message: "The mail looks automated: " + strings.TrimSuffix(d.Automated, ".") + ".",
		})
	}
	return d.Payload, facts
}

// Reply makes a mail's proposal, and its interim reply if one may go out. Every
// mail gets one proposal, so that none is lost: a second call returns the first.
func Reply(ctx context.Context, g *gate.Gate, d Draft) (p *approval.Proposal, err error) {
	mail, err := g.Store().Read(ctx).MailHead(d.Mail)
	if err != nil {
		return nil, err
	}
	payload, facts := d.Request(mail.Desk)
	err = g.DoDeciding(ctx, identity.Desk(mail.Desk), payload, facts, func(tx *gate.Tx) error {
		if err := tx.Store.Lock(store.DeskLock(mail.Desk)); err != nil {
			return err
		}
		head, err := tx.Store.MailHead(mail.ID)
		switch {
		case err != nil:
			return err
		case head.Proposal != "":
			p, err = tx.Store.Proposal(head.Proposal)
			return err
		case head.Salt == "":
			return gate.Refuse(gate.Conflict, gate.CodeErased, "The mail was erased while its reply was written.")
		}
		if err := mustBeCurrent(tx.Store.Queries, mail, d.Earlier); err != nil {
			return err
		}
		if p, err = fileReply(tx, mail, d); err != nil {
			return err
		}
		return tx.Store.Handled(mail.ID, p.ID)
	})
	if err != nil {
		return nil, err
	}
	return p, nil
}

func fileReply(tx *gate.Tx, mail Mail, d Draft) (*approval.Proposal, error) {
	doubts, err := doubtsAbout(tx.Store.Queries, mail)
	if err != nil {
		return nil, err
	}
	d.Asks = slices.Concat(d.Asks, doubts)
	payload, facts := d.Request(mail.Desk)
	customer, _ := message.ParseAddress(payload.To) // empty if there is nobody to answer
	if err := followThread(tx, mail, facts.Mail); err != nil {
		return nil, err
	}
	caps := capsOf(tx, mail, payload, facts)
	if err := caps.read(tx, facts.Mail); err != nil {
		return nil, err
	}
	h := tx.Begin(proposal.Reply, facts.Agent, approval.Revision{Rationale: d.Rationale, Envelope: &d.Envelope, Facts: facts})
	h.Traits, h.Desk, h.Thread, h.MailID = approval.ReplyTraits(false), mail.Desk, mail.Thread, mail.ID
	if tx.Policy.Category(facts.Mail.Category) != nil {
		h.Category = facts.Mail.Category
	}
	f, err := tx.Prepare(h, payload)
	if err != nil {
		return nil, err
	}
	// Two unreadable mails are not the same request.
	f.MeetsNoStop, f.LeavesNoStop = payload.To == "" || d.Automated != "", payload.To == ""
	var replaced []*gate.Locked
	if d.Automated == "" {
		if replaced, err = replaceUnsent(tx, h, mail, customer.Address); err != nil {
			return nil, err
		}
	}
	if err := fraud.Warn(tx, h, payload); err != nil {
		return nil, err
	}
	if err := f.Decide(); err != nil {
		return nil, err
	}
	if err := giveToWhoCanLift(tx, h); err != nil {
		return nil, err
	}
	if err := tx.Render(h.Proposal); err != nil { // a person must hear of the mail all the same
		h.Ask(policy.Ask{Code: policy.CodeNoReply, Message: err.Error()})
		tx.DecideAlone(h, proposal.Payload{Action: proposal.Reply, Subject: payload.Subject})
	}
	answered, _, err := tx.Store.Aliased(answeredKey(tx, mail.Desk, d.Envelope.InReplyTo, customer.Address))
	if err != nil {
		return nil, err
	}
	filed := []*gate.Locked{h}
	if answered == "" {
		filed = append(filed, interimReply(tx, h.Proposal)...)
	}
	for _, each := range filed {
		err = errors.Join(err, caps.count(tx, each.Proposal), f.File(each))
	}
	for _, old := range replaced {
		// A blocked reply keeps nothing of the earlier one, and closing it must not close that too.
		if err == nil && old.Place == approval.NeedsPerson && h.Status == approval.Pending {
			err = errors.Join(supersede(tx, old, h.ID), passWords(tx, old.Proposal, h.Proposal))
		}
	}
	if err == nil && answered != "" {
		err = settleAsAnswered(tx, h)
	}
	if err == nil {
		err = hideThread(tx, h.Proposal, customer.Address)
	}
	return h.Proposal, err
}

// giveToWhoCanLift has a mail that a final no blocks wait for the owner who gave it, since nobody else could answer it.
func giveToWhoCanLift(tx *gate.Tx, h *gate.Locked) error {
	if h.StoppedBy == "" || len(h.Restricted) > 0 {
		return nil
	}
	dead, err := tx.Store.Proposal(h.StoppedBy)
	if err == nil {
		h.Keeper = dead.StopOwners(tx.Policy)[0]
	}
	return err
}

// interimReply begins and decides the child that tells the customer of an
// escalation. It returns none unless that can go out by itself.
func interimReply(tx *gate.Tx, parent *approval.Proposal) []*gate.Locked {
	rev := parent.Revision
	if rev.Decision.Interim == nil || parent.Payload.Mail == nil {
		return nil
	}
	mailFacts := *rev.Facts.Mail
	mailFacts.Interim, mailFacts.Gaps, rev.Facts.Mail = true, nil, &mailFacts
	rev.Facts.Asks = slices.DeleteFunc(slices.Clone(rev.Facts.Asks), func(a policy.Ask) bool { return a.Code == gate.CodeSibling || a.SparesInterim })
	payload := *rev.Decision.Interim
	payload.Action, payload.To, payload.Subject = proposal.Reply, parent.Payload.To, parent.Payload.Subject

	h := tx.Begin(proposal.Reply, parent.Agent, approval.Revision{Envelope: rev.Envelope, Facts: rev.Facts})
	h.FollowOn(parent)
	if tx.DecideAlone(h, payload); !automatic(h.Proposal) {
		return nil
	}
	h.Traits, h.Parent, parent.Interim = approval.ReplyTraits(true), parent.ID, h.ID
	return []*gate.Locked{h}
}
