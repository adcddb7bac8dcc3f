// Package mailroom keeps a desk's mail in its threads, and files each reply at
// the gate. It drafts nothing.
package mailroom

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
	"github.com/countersign-project/countersign/internal/store"
)

// Queue gets a job, whose ID is the mail's, for each mail that needs a Reply.
const Queue = "mail"

// requeueAfter is how long a mail may go unhandled before it gets another job.
const requeueAfter = 30 * time.Minute

// Inbound is a mail found in a desk's mailbox.
type Inbound struct {
	Desk string
	// Formerly lists names that the desk may have had. Their mails and threads count as its own.
	Formerly []string
	// Addresses are the desk's own. One of them may be a Google Group.
	Addresses []string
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

// Receive stores a mail once, and returns its id; "" if it was known already or
// is nothing to keep. In the same commit it withdraws the drafts that the mail
// overtakes, and ties a bounce to its reply.
func Receive(ctx context.Context, g *gate.Gate, in Inbound) (id string, err error) {
	m, _ := message.Parse(in.Raw) // the desk reports what is wrong with it
	m, _ = screen.AsWritten(m, in.Addresses)
	_, automated := screen.Automated(m)
	parents := parentsOf(m)
	key := cmp.Or(in.Key, audit.Sum(in.Problem, in.Raw))
	mail := Mail{ID: gate.NewID("m"), Desk: in.Desk, Kind: store.FromCustomer, Problem: in.Problem, Salt: rand.Text(), Raw: in.Raw}
	switch {
	case in.Sent && (automated || len(parents) == 0):
		return "", nil
	case in.Sent:
		mail.Kind = store.FromColleague
	case automated:
		mail.Kind = store.FromMachine
	}
	digest, words := mail.Sum(), wordsOf(m)
	err = g.Do(ctx, identity.System, func(tx *gate.Tx) (err error) {
		id = ""
		if err := tx.Store.Lock(store.DeskLock(in.Desk)); err != nil {
			return err
		}
		for _, desk := range in.Formerly {
			if known, err := tx.Store.HasMail(tx.Key("mail", desk, key)); known || err != nil {
				return err
			}
		}
		due := tx.Now.Add(requeueAfter)
		if in.Sent {
			due = time.Time{}
			if ours, err := sentAs(tx, m.MessageID, strings.Trim(m.Header.Get("X-Microsoft-Original-Message-ID"), "<> ")); ours != "" || err != nil {
				return err
			}
		}
		if mail.Thread, err = joinThread(tx, mail, in.Formerly, slices.Concat(parents, bouncedIn(m), []string{m.MessageID})); err != nil {
			return err
		}
		mail.Key, mail.Sender, mail.ReceivedAt = tx.Key("mail", in.Desk, key), tx.Key("address", strings.ToLower(m.From.Address)), tx.Now
		if fresh, err := tx.Store.AddMail(mail, due); !fresh || err != nil {
			return err
		}
		id = mail.ID
		if !in.Sent {
			if err := tx.Store.AddMailWords(id, words); err != nil {
				return err
			}
		}
		if err := noteDoubt(tx, id, in, m.Date); err != nil {
			return err
		}
		if err := tx.Log(audit.MailReceived, audit.Data{Mail: mail.ID, MailDigest: digest, Desk: in.Desk, Code: string(mail.Kind)}); err != nil {
			return err
		}
		return route(tx, mail, m, parents)
	})
	return id, err
}

// route applies a new mail to the replies in its thread, and queues it unless a colleague wrote it.
func route(tx *gate.Tx, mail Mail, m *message.Mail, parents []string) (err error) {
	switch {
	case mail.Kind == store.FromColleague:
		return answeredByColleague(tx, mail, m, parents)
	case m.Bounce != nil && !m.Bounce.Delayed:
		err = bounced(tx, m.Bounce, mail.ID)
	case mail.Kind == store.FromCustomer && mail.Thread != mail.ID:
		err = withdrawFor(tx, mail, m.From.Address)
	}
	if err != nil {
		return err
	}
	return tx.Enqueue(store.Job{Queue: Queue, ID: mail.ID})
}

func bounced(tx *gate.Tx, b *message.Bounce, mail string) error {
	id, err := sentAs(tx, b.MessageIDs...)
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

// Requeue gives a new job to each mail that is still unhandled, in case its own
// was lost. Any number of nodes may do so at once.
func Requeue(ctx context.Context, g *gate.Gate) error {
	now, err := g.Now(ctx)
	if err != nil {
		return err
	}
	ids, err := g.Store().Read(ctx).MailsDue(now, 500)
	if len(ids) == 0 || err != nil {
		return err
	}
	return g.Store().Write(ctx, func(tx *store.Tx) error {
		for _, id := range ids {
			due, err := tx.PostponeMail(id, tx.Now.Add(requeueAfter))
			if due {
				err = tx.Enqueue(store.Job{Queue: Queue, ID: id}, 0)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
