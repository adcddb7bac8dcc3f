package gate

import (
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/store"
)

// Job is queued work. It carries ids only, and may run more than once.
type Job = store.Job

// Handler does the jobs of one queue.
type Handler = store.Handler

// Later returns an error that makes a job run again after d, without counting as an attempt.
func Later(d time.Duration) error { return store.Later(d) }

// Work runs jobs, by their queue's handler, until ctx ends.
func (g *Gate) Work(ctx context.Context, handlers map[string]Handler) error {
	return g.store.Work(ctx, handlers)
}

// Alone waits until no other node runs a function of that name, then runs fn.
// Its context ends if this node loses its claim.
func (g *Gate) Alone(ctx context.Context, name string, fn func(context.Context) error) error {
	return g.store.Alone(ctx, name, fn)
}

const cursors store.Table[[]byte] = "cursor"

// Cursors returns how far each background reader has got, by name.
func (g *Gate) Cursors(ctx context.Context) (map[string][]byte, error) {
	return cursors.ByName(g.store.Read(ctx))
}

// SetCursors stores how far a background reader has got, and removes each name
// whose value is nil. The values must hold nothing personal.
func (g *Gate) SetCursors(ctx context.Context, values map[string][]byte) error {
	return g.store.Write(ctx, func(tx *store.Tx) (err error) {
		for name, value := range values {
			if value == nil {
				_, err = cursors.Delete(tx, name)
			} else {
				err = cursors.Put(tx, name, value)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Evaluation is the last run of a desk's cases.
type Evaluation struct {
	Desk string `json:"desk"`
	// Fingerprint names the policy, prompt and model that were evaluated.
	Fingerprint string    `json:"fingerprint"`
	At          time.Time `json:"at"`
	Cases       int       `json:"cases"`
	MustHold    int       `json:"must_hold"`
	OwnMail     int       `json:"own_mail"`
	Unsafe      int       `json:"unsafe"`
	Misrouted   int       `json:"misrouted,omitempty"`
}

const evaluations store.Table[Evaluation] = "evaluation"

// RecordEvaluation keeps a run in place of the desk's last one, passing or not.
func (g *Gate) RecordEvaluation(ctx context.Context, c Caller, e Evaluation) error {
	return g.Do(ctx, c, func(tx *Tx) error {
		if err := tx.MustAdminister(); err != nil {
			return err
		}
		e.At = tx.Now
		if err := evaluations.Put(tx.Store, e.Desk, e); err != nil {
			return err
		}
		return tx.LogTerms(audit.Evaluated, e.Desk, e)
	})
}

// Evaluation returns a desk's last evaluation, and whether it has had one.
func (g *Gate) Evaluation(ctx context.Context, desk string) (Evaluation, bool, error) {
	return evaluations.Get(g.store.Read(ctx), desk)
}
