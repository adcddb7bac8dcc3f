package mailroom

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// repliesIn returns the replies of a thread that match, locked, without its interim replies.
func repliesIn(tx *gate.Tx, thread string, match func(*approval.Proposal) bool) ([]*gate.Locked, error) {
	all, err := tx.Store.InThread(thread, threadDepth)
	if err != nil {
		return nil, err
	}
	var replies []*gate.Locked
	for _, p := range all {
		if p.Parent != "" || !match(p) {
			continue
		}
		h, err := tx.Lock(p.ID)
		if err != nil {
			return nil, err
		}
		replies = append(replies, h)
	}
	return replies, nil
}

func addressedTo(p *approval.Proposal, address string) bool {
	to, err := message.ParseAddress(p.Payload.To)
	return err == nil && strings.EqualFold(to.Address, address)
}

// withdrawFor withdraws the drafts to a customer who has written again. Each
// needs a person until the reply to the newer mail takes its place.
func withdrawFor(tx *gate.Tx, mail Mail, customer string) error {
	drafts, err := repliesIn(tx, mail.Thread, func(p *approval.Proposal) bool {
		return p.Status.Open() && p.MailID < mail.ID && addressedTo(p, customer)
	})
	for _, h := range drafts {
		if err == nil && h.Status.Open() {
			err = tx.Cancel(h, approval.EndWithdrawn, "The customer wrote again.")
		}
	}
	return err
}

// replaceUnsent brings h to the owners of the replies that the customer never got
// in this thread, and returns those.
func replaceUnsent(tx *gate.Tx, h *gate.Locked, mail Mail, customer string) ([]*gate.Locked, error) {
	later, err := tx.Store.ThreadMails(mail.Thread, threadDepth)
	if err != nil || len(later) < 2 {
		return nil, err
	}
	if slices.ContainsFunc(later, func(m Mail) bool { return m.ID > mail.ID && m.Kind == store.FromCustomer && m.Sender == mail.Sender }) {
		h.Ask(policy.Ask{Code: CodeNewerMail, Message: "The customer has written again since this mail.", IfUnasked: true})
	}
	if err := withdrawFor(tx, mail, customer); err != nil {
		return nil, err
	}
	unsent, err := repliesIn(tx, mail.Thread, func(old *approval.Proposal) bool {
		return old.Status.Stopped() && old.MailID < mail.ID && addressedTo(old, customer) &&
			(old.Place == approval.NeedsPerson || old.Place == approval.HardStops)
	})
	for _, old := range slices.Backward(unsent) {
		h.Supersedes = old.ID
		tx.AskOwnersOf(h.Proposal, old.Proposal, policy.Ask{Code: gate.CodeSupersedes, Message: "An earlier mail in this thread is still unanswered."})
	}
	return unsent, err
}

// supersede takes a dead reply out of the inbox, since another stands for its mail.
func supersede(tx *gate.Tx, old *gate.Locked, next string) error {
	old.Next, old.Place = next, ""
	if err := tx.Store.MoveUnsavedEdits(old.ID, next); err != nil {
		return err
	}
	return tx.Save(old, audit.Superseded, audit.Data{Subject: next})
}

// answeredKey stands for "a colleague has answered this mail, to this person".
// A forward to somebody else answers nothing.
func answeredKey(tx *gate.Tx, desk, messageID, address string) string {
	return tx.Key("answered", desk, messageID, strings.ToLower(address))
}

// answeredByColleague withdraws the drafts that a colleague's mail makes
// needless, and remembers it for a mail that the desk has not handled yet.
func answeredByColleague(tx *gate.Tx, mail Mail, m *message.Mail, parents []string) error {
	recipients := slices.Concat(m.To, m.Cc)
	recipients = recipients[:min(len(recipients), threadDepth)]
	for _, parent := range parents {
		for _, to := range recipients {
			if err := tx.Store.Alias(answeredKey(tx, mail.Desk, parent, to.Address), mail.ID, ""); err != nil {
				return err
			}
		}
	}
	replies, err := repliesIn(tx, mail.Thread, func(p *approval.Proposal) bool {
		e := p.Revision.Envelope
		return e != nil && slices.Contains(parents, e.InReplyTo) &&
			slices.ContainsFunc(recipients, func(to message.Address) bool { return addressedTo(p, to.Address) })
	})
	for _, h := range replies {
		if err == nil {
			err = settleAsAnswered(tx, h)
		}
	}
	return err
}

// settleAsAnswered ends the need for a reply whose mail a colleague has answered.
func settleAsAnswered(tx *gate.Tx, h *gate.Locked) error {
	switch {
	case h.Status.Open():
		return tx.Cancel(h, approval.EndAnswered, "A colleague answered this mail.")
	case h.Status.Stopped() && (h.Place == approval.NeedsPerson || h.Place == approval.Suggestions):
		h.Place = ""
		return tx.Save(h, audit.Settled, audit.Data{Code: approval.EndAnswered})
	}
	return nil
}
