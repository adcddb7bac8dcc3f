package gate

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/store"
)

// Mail is a stored mail.
type Mail = store.Mail

// Letter is one earlier mail of a thread, as it arrived or as it left.
type Letter struct {
	Ours bool
	At   time.Time
	Raw  []byte
}

// Unanswered returns a mail and the earlier ones of its thread, oldest first.
// The mail is nil if it has its reply already, or was erased.
func (g *Gate) Unanswered(ctx context.Context, id string) (*Mail, []Letter, error) {
	mail, err := g.store.Read(ctx).Mail(id)
	if errors.Is(err, store.ErrNotFound) || err == nil && (mail.Proposal != "" || mail.Salt == "") {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	earlier, err := g.before(ctx, mail, func(*approval.Proposal) bool { return true })
	return &mail, earlier, err
}

// MailOf returns the mail that a proposal answers and the earlier ones of its
// thread that the caller may see. The mail is nil if there is none, or it was erased.
func (g *Gate) MailOf(ctx context.Context, c Caller, id string) (*Mail, []Letter, error) {
	p, err := g.Get(ctx, c, id)
	if err != nil || p.MailID == "" {
		return nil, nil, err
	}
	who, err := g.Who(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	mail, err := g.store.Read(ctx).Mail(p.MailID)
	if err != nil || mail.Salt == "" {
		return nil, nil, err
	}
	earlier, err := g.before(ctx, mail, func(p *approval.Proposal) bool { return Admit(c, who, p) == nil })
	return &mail, earlier, err
}

// maxEarlier bounds the bytes of a thread's earlier mails that are read.
const maxEarlier = message.MaxSize

// before returns the mails of a thread that came before one, if all the thread's proposals are visible.
func (g *Gate) before(ctx context.Context, mail Mail, visible func(*approval.Proposal) bool) ([]Letter, error) {
	if mail.Thread == mail.ID {
		return nil, nil
	}
	q := g.store.Read(ctx)
	replies, err := q.InThread(mail.Thread, 4*threadDepth)
	if err != nil {
		return nil, err
	}
	var letters []Letter
	for _, p := range replies {
		if p.MailID >= mail.ID {
			continue
		}
		if !visible(p) {
			return nil, nil
		}
		if p.Status == approval.Executed && !p.Draft && p.Payload.Mail != nil {
			letters = append(letters, Letter{Ours: true, At: p.End.At, Raw: []byte(p.Payload.Mail.Raw)})
		}
	}
	heads, err := q.ThreadMails(mail.Thread, threadDepth)
	size := 0
	for _, head := range heads {
		unhandled := head.Kind == store.FromCustomer && head.Proposal == "" && mail.Proposal != "" // it may yet prove restricted
		if head.ID >= mail.ID || head.Kind == store.FromMachine || head.Salt == "" || unhandled || size > maxEarlier {
			continue
		}
		m, err := q.Mail(head.ID)
		if err != nil {
			return nil, err
		}
		size += len(m.Raw)
		letters = append(letters, Letter{Ours: m.Kind == store.FromColleague, At: m.ReceivedAt, Raw: m.Raw})
	}
	slices.Reverse(letters)
	slices.SortStableFunc(letters, func(a, b Letter) int { return a.At.Compare(b.At) })
	return letters, err
}

// repliesIn returns the replies of a thread that match, held, without its holding replies.
func (tx *Tx) repliesIn(thread string, match func(*approval.Proposal) bool) ([]*Locked, error) {
	all, err := tx.Store.InThread(thread, threadDepth)
	if err != nil {
		return nil, err
	}
	var replies []*Locked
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
func (tx *Tx) withdrawFor(mail Mail, customer string) error {
	drafts, err := tx.repliesIn(mail.Thread, func(p *approval.Proposal) bool {
		return p.Status.Open() && p.MailID < mail.ID && addressedTo(p, customer)
	})
	for _, h := range drafts {
		if err == nil && h.Status.Open() {
			err = tx.Cancel(h, approval.EndWithdrawn, "The customer wrote again.")
		}
	}
	return err
}

// answeredKey stands for "a colleague has answered this mail, to this person".
// A forward to somebody else answers nothing.
func (g *Gate) answeredKey(desk, messageID, address string) string {
	return g.key("answered", desk, messageID, strings.ToLower(address))
}

// answeredByColleague withdraws the drafts that a colleague's mail makes
// needless, and remembers it for a mail that the desk has not handled yet.
func (tx *Tx) answeredByColleague(mail Mail, m *message.Mail, parents []string) error {
	recipients := slices.Concat(m.To, m.Cc)
	recipients = recipients[:min(len(recipients), threadDepth)]
	for _, parent := range parents {
		for _, to := range recipients {
			if err := tx.Store.Alias(tx.g.answeredKey(mail.Desk, parent, to.Address), mail.ID, ""); err != nil {
				return err
			}
		}
	}
	replies, err := tx.repliesIn(mail.Thread, func(p *approval.Proposal) bool {
		e := p.Revision.Envelope
		return e != nil && slices.Contains(parents, e.InReplyTo) &&
			slices.ContainsFunc(recipients, func(to message.Address) bool { return addressedTo(p, to.Address) })
	})
	for _, h := range replies {
		if err == nil {
			err = tx.overtaken(h)
		}
	}
	return err
}

// overtaken ends the need for a reply whose mail a colleague has answered.
func (tx *Tx) overtaken(h *Locked) error {
	switch {
	case h.Status.Open():
		return tx.Cancel(h, approval.EndAnswered, "A colleague answered this mail.")
	case h.Status.Stopped() && (h.Place == approval.NeedsPerson || h.Place == approval.Suggestions):
		h.Place = ""
		return tx.Save(h, audit.Settled, audit.Data{Code: approval.EndAnswered})
	}
	return nil
}
