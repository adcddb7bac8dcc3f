package gate

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
	"github.com/countersign-project/countersign/internal/store"
)

// MailQueue gets a job, whose ID is the mail's, for each mail that needs a Reply.
const MailQueue = "mail"

const (
	// requeueAfter is how long a mail may go unhandled before it gets another job.
	requeueAfter = 30 * time.Minute
	// threadDepth bounds the references, recipients and earlier mails that are looked at.
	threadDepth = 20
)

// Inbound is a mail found in a desk's mailbox.
type Inbound struct {
	Desk string
	// Formerly lists names that the desk may have had. Their mails and threads count as its own.
	Formerly []string
	// Key is the same for every copy of a mail. It defaults to the bytes.
	Key string
	// Raw is the whole mail or, if there is a Problem, whatever could be read.
	Raw     []byte
	Problem string
	// Sent marks a mail that a colleague is known to have written, as in the Sent folder.
	Sent bool
	// At is when the mailbox got it, if that is known.
	At time.Time
	// Doubt, if set, says why it may have been answered already. Its reply then waits for a person.
	Doubt string
}

// DesksWithMail names every desk that has ever stored a mail.
func (g *Gate) DesksWithMail(ctx context.Context) ([]string, error) {
	return g.store.Read(ctx).DesksWithMail()
}

// Receive stores a mail once, and returns its id; "" if it was known already or
// is nothing to keep. In the same commit it withdraws the drafts that the mail
// overtakes, and ties a bounce to its reply.
func (g *Gate) Receive(ctx context.Context, in Inbound) (id string, err error) {
	m, _ := message.Parse(in.Raw) // the desk reports what is wrong with it
	m, _ = screen.AsWritten(m, g.opts.Addresses[in.Desk])
	_, automated := screen.Automated(m)
	parents := parentsOf(m)
	key := cmp.Or(in.Key, audit.Sum(in.Problem, in.Raw))
	mail := store.Mail{
		ID: NewID("m"), Key: g.key("mail", in.Desk, key), Desk: in.Desk,
		Sender: g.addressKey(m.From.Address), Kind: store.FromCustomer, Problem: in.Problem, Salt: rand.Text(), Raw: in.Raw,
	}
	switch {
	case in.Sent && (automated || len(parents) == 0):
		return "", nil
	case in.Sent:
		mail.Kind = store.FromColleague
	case automated:
		mail.Kind = store.FromMachine
	}
	digest := mail.Sum()
	err = g.Do(ctx, identity.System, func(tx *Tx) (err error) {
		id = ""
		if err := tx.Store.Lock("desk " + in.Desk); err != nil {
			return err
		}
		for _, desk := range in.Formerly {
			if known, err := tx.Store.HasMail(g.key("mail", desk, key)); known || err != nil {
				return err
			}
		}
		due := tx.Now.Add(requeueAfter)
		if in.Sent {
			due = time.Time{}
			if ours, err := tx.sentAs(m.MessageID, strings.Trim(m.Header.Get("X-Microsoft-Original-Message-ID"), "<> ")); ours != "" || err != nil {
				return err
			}
		}
		if mail.Thread, err = tx.threadOf(mail, in.Formerly, slices.Concat(parents, bouncedIn(m), []string{m.MessageID})); err != nil {
			return err
		}
		mail.ReceivedAt = tx.Now
		if fresh, err := tx.Store.AddMail(mail, due); !fresh || err != nil {
			return err
		}
		id = mail.ID
		if err := tx.noteDoubt(id, in, m.Date); err != nil {
			return err
		}
		if err := tx.Log(audit.MailReceived, audit.Data{Mail: mail.ID, MailDigest: digest, Desk: in.Desk, Code: string(mail.Kind)}); err != nil {
			return err
		}
		return tx.noteMail(mail, m, parents)
	})
	return id, err
}

func (tx *Tx) noteMail(mail store.Mail, m *message.Mail, parents []string) (err error) {
	switch {
	case mail.Kind == store.FromColleague:
		return tx.answeredByColleague(mail, m, parents)
	case m.Bounce != nil && !m.Bounce.Delayed:
		err = tx.bounced(m.Bounce, mail.ID)
	case mail.Kind == store.FromCustomer && mail.Thread != mail.ID:
		err = tx.withdrawFor(mail, m.From.Address)
	}
	if err != nil {
		return err
	}
	return tx.Enqueue(Job{Queue: MailQueue, ID: mail.ID})
}

func (g *Gate) addressKey(address string) string { return g.key("address", strings.ToLower(address)) }

// parentsOf returns the ids of the mails that m answers, nearest first.
func parentsOf(m *message.Mail) []string {
	ids := append(slices.Clone(m.References), m.InReplyTo)
	slices.Reverse(ids)
	ids = slices.Compact(slices.DeleteFunc(ids, func(id string) bool { return id == "" }))
	return ids[:min(len(ids), threadDepth)]
}

// bouncedIn returns the ids of the mails that m returns. It quotes them, so it belongs in their thread.
func bouncedIn(m *message.Mail) []string {
	if m.Bounce == nil {
		return nil
	}
	return m.Bounce.MessageIDs[:min(len(m.Bounce.MessageIDs), threadDepth)]
}

// threadOf returns the first thread that any of the ids is in, or starts one
// with the mail. It puts the other ids in it too.
func (tx *Tx) threadOf(mail store.Mail, formerly, ids []string) (thread string, err error) {
	var unknown []string
	for _, id := range ids {
		if id == "" {
			continue
		}
		key := tx.g.key("thread", mail.Desk, id)
		found, err := tx.Store.Thread(key)
		for _, desk := range formerly {
			if found == "" && err == nil {
				found, err = tx.Store.Thread(tx.g.key("thread", desk, id))
			}
		}
		if err != nil {
			return "", err
		}
		if thread = cmp.Or(thread, found); found == "" {
			unknown = append(unknown, key)
		}
	}
	thread = cmp.Or(thread, mail.ID)
	for _, key := range unknown {
		if err := tx.Store.JoinThread(key, thread); err != nil {
			return "", err
		}
	}
	return thread, nil
}

// sentAs returns the proposal whose mail has one of those Message-IDs, or "".
func (tx *Tx) sentAs(ids ...string) (string, error) {
	for _, id := range ids {
		if p, _, err := tx.Store.Aliased(tx.g.key("sent", id)); p != "" || err != nil {
			return p, err
		}
	}
	return "", nil
}

func (tx *Tx) bounced(b *message.Bounce, mail string) error {
	id, err := tx.sentAs(b.MessageIDs...)
	if id == "" || err != nil {
		return err
	}
	h, err := tx.Lock(id)
	if err != nil || h.Bounced || h.Status.Open() || h.Status.Stopped() {
		return err
	}
	h.Bounced, h.Outcome.Message = true, "The reply bounced: "+b.Cause
	if h.Status != approval.Unknown {
		h.Place = approval.NeedsPerson
	}
	return tx.SaveOutcome(h, audit.Bounced, audit.Data{Mail: mail})
}

// requeueMails gives a new job to each mail that is still unhandled, in case its own was lost.
func (g *Gate) requeueMails(ctx context.Context, now time.Time) error {
	ids, err := g.store.Read(ctx).MailsDue(now, 500)
	if len(ids) == 0 || err != nil {
		return err
	}
	return g.store.Write(ctx, func(tx *store.Tx) error {
		for _, id := range ids {
			due, err := tx.PostponeMail(id, tx.Now.Add(requeueAfter))
			if due {
				err = tx.Enqueue(Job{Queue: MailQueue, ID: id}, 0)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
