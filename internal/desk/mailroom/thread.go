package mailroom

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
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
	// Reply is the proposal that now stands for a customer's mail, if there is one yet.
	Reply *approval.Proposal
}

// Unanswered returns a mail and the earlier ones of its thread, oldest first.
// The mail is nil if it has its reply already, or was erased.
func Unanswered(ctx context.Context, g *gate.Gate, id string) (*Mail, []Letter, error) {
	mail, err := g.Store().Read(ctx).Mail(id)
	if errors.Is(err, store.ErrNotFound) || err == nil && (mail.Proposal != "" || mail.Salt == "") {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	earlier, err := lettersBefore(g.Store().Read(ctx), mail, func(*approval.Proposal) bool { return true })
	return &mail, earlier, err
}

// MailOf returns the mail that a proposal answers and the earlier ones of its
// thread that the caller may see. The mail is nil if there is none, or it was erased.
func MailOf(ctx context.Context, g *gate.Gate, c identity.Caller, id string) (*Mail, []Letter, error) {
	p, err := g.Get(ctx, c, id)
	if err != nil || p.MailID == "" {
		return nil, nil, err
	}
	who, err := g.Who(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	mail, err := g.Store().Read(ctx).Mail(p.MailID)
	if err != nil || mail.Salt == "" {
		return nil, nil, err
	}
	earlier, err := lettersBefore(g.Store().Read(ctx), mail, func(p *approval.Proposal) bool { return gate.Admit(c, who, p) == nil })
	return &mail, earlier, err
}

// maxEarlier bounds the bytes of a thread's earlier mails that are read.
const maxEarlier = message.MaxSize

// lettersBefore returns the mails of a thread that came before one, if all the thread's proposals are visible.
func lettersBefore(q store.Queries, mail Mail, visible func(*approval.Proposal) bool) ([]Letter, error) {
	if mail.Thread == mail.ID {
		return nil, nil
	}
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
		letter := Letter{Ours: m.Kind == store.FromColleague, At: m.ReceivedAt, Raw: m.Raw}
		if i := slices.IndexFunc(replies, func(p *approval.Proposal) bool { return p.MailID == m.ID && p.Parent == "" }); i >= 0 {
			letter.Reply = replies[i]
		}
		letters = append(letters, letter)
	}
	slices.Reverse(letters)
	slices.SortStableFunc(letters, func(a, b Letter) int { return a.At.Compare(b.At) })
	return letters, err
}
