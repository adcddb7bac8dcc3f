package desk

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
)

const (
	// Patience is how long after its arrival a mail waits for a model that is down.
	Patience = 15 * time.Minute
	// A mail tries again after half the time it has waited, and no sooner than this.
	shortestWait = 10 * time.Second
	// turnWait is how soon a mail looks again whether the one before it has its reply.
	turnWait = 2 * time.Second
	// mostDrafts is how often one job drafts a mail whose thread keeps changing.
	mostDrafts = 3
	// Each worker may hold a mail of the largest size in memory, and a call to the model.
	workers = 4
)

// Answer is what became of a stored mail.
type Answer struct {
	// Proposal is nil if the mail had been answered or erased before.
	Proposal *approval.Proposal
	Tokens   model.Usage
	// Outage is the failure of a model, for which the mail went to a person.
	Outage error
}

// Handler does the jobs of mailroom.Queue. While the model is down a job asks
// to run again later; past Patience, its mail goes to a person.
func (d *Desk) Handler() store.Handler {
	return store.Handler{Workers: workers, Do: func(ctx context.Context, job gate.Job) error {
		_, err := d.answer(ctx, job.ID, Patience)
		return err
	}}
}

// Answer makes the proposal for one stored mail now, waiting for no model.
func (d *Desk) Answer(ctx context.Context, mailID string) (Answer, error) {
	return d.answer(ctx, mailID, 0)
}

func (d *Desk) answer(ctx context.Context, id string, patience time.Duration) (a Answer, err error) {
	for range mostDrafts {
		if a, err = d.draftAndFile(ctx, id, patience); !errors.Is(err, mailroom.ErrOvertaken) {
			break
		}
	}
	return a, err
}

func (d *Desk) draftAndFile(ctx context.Context, id string, patience time.Duration) (Answer, error) {
	mail, earlier, err := mailroom.Unanswered(ctx, d.o.Gate, id)
	if mail == nil || err != nil {
		return Answer{}, err
	}
	waited := func() time.Duration { return max(d.o.Now().Sub(mail.ReceivedAt), 0) }
	// Its draft starts from the reply to the sender's last mail.
	if waited() < patience && slices.ContainsFunc(earlier, func(l mailroom.Letter) bool { return l.Unhandled }) {
		return Answer{}, store.Later(turnWait)
	}
	p := d.prepare(ctx, inbound{desk: mail.Desk, raw: mail.Raw, problem: mail.Problem, earlier: earlier})
	if err := ctx.Err(); err != nil {
		return Answer{}, err // a shutdown is no outage: the job runs again
	}
	if p.outage == nil && p.consulted {
		d.outage.Store(nil)
	}
	if p.outage != nil {
		d.outage.Store(new(p.outage.Error()))
		if waited := waited(); waited < patience && errors.Is(p.outage, model.ErrTemporary) {
			d.o.Log.Warn("a mail waits for the model", "desk", mail.Desk, "mail", id, "cause", p.outage)
			return Answer{}, store.Later(max(min(waited/2, patience-waited), shortestWait))
		}
		d.o.Log.Error("the model gave no answer, so a mail goes to a person", "desk", mail.Desk, "mail", id, "cause", p.outage)
	}
	p.draft.Mail, p.draft.Earlier, p.draft.Facts.Unevaluated = id, earlier, d.Unevaluated(ctx, mail.Desk)
	made, err := mailroom.Reply(ctx, d.o.Gate, p.draft)
	return Answer{Proposal: made, Tokens: p.tokens, Outage: p.outage}, err
}
