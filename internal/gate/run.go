package gate

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// Lease is how long a claimed run may give no sign of life before it is unknown.
const Lease = 15 * time.Second

// Ready receives when this gate has committed something for an executor to
// run. Another process's commits, and a restart, need a look at Runnable now and then.
func (g *Gate) Ready() <-chan struct{} { return g.ready }

// Runnable returns the ids of approved proposals that wait for an executor,
// oldest first. There are none during a pause.
func (g *Gate) Runnable(ctx context.Context, c Caller, limit int) ([]string, error) {
	if err := MustOperate(c); err != nil {
		return nil, err
	}
	q := g.store.Read(ctx)
	if paused, err := isPaused(q); paused || err != nil {
		return nil, err
	}
	return q.Runnable(limit)
}

// Claim looks at an approved proposal again and commits it as executing. Only a
// caller who gets no error may run it, and at most one ever does. A Conflict
// means that there is nothing to run.
func (g *Gate) Claim(ctx context.Context, c Caller, id string) (*approval.Proposal, error) {
	if err := MustOperate(c); err != nil {
		return nil, err
	}
	return g.beforeRun(ctx, c, id, func(tx *Tx, h *Locked, look lastLook) error {
		if h.Status != approval.Approved || !h.Executor {
			return commitAnyway(tooLate(h.Proposal))
		}
		if err := tx.mustNotBePaused(h); err != nil {
			return err
		}
		if err := tx.mustBeRunnable(h, look); err != nil {
			return err
		}
		h.Status, h.ResultBy = approval.Executing, tx.Now.Add(Lease)
		if len(h.Steps) > 0 {
			h.Steps[0].Status = approval.Executing
		}
		return tx.Save(h, audit.Started, audit.Data{})
	})
}

// Heartbeat renews the lease of runs that are still going.
func (g *Gate) Heartbeat(ctx context.Context, c Caller, ids ...string) error {
	if err := MustOperate(c); err != nil {
		return err
	}
	return g.store.Write(ctx, func(tx *store.Tx) error {
		for _, id := range ids {
			if err := (store.ProposalTx{Tx: tx}).Postpone(id, approval.Executing, tx.Now.Add(Lease)); err != nil {
				return err
			}
		}
		return nil
	})
}

// Report is what came of one step of a claimed proposal. A plain action is its own step 0.
type Report struct {
	Step int
	// Status is Executed, Failed (it surely did not happen) or Unknown.
	Status approval.Status
	Output proposal.Value
	Cause  string
}

// Finish records a Report, and may be repeated. The next step may run only if
// the proposal comes back as executing.
func (g *Gate) Finish(ctx context.Context, c Caller, id string, r Report) (*approval.Proposal, error) {
	if err := MustOperate(c); err != nil {
		return nil, err
	}
	kind, valid := map[approval.Status]audit.Kind{approval.Executed: audit.Executed, approval.Failed: audit.Failed, approval.Unknown: audit.Unknown}[r.Status]
	if !valid {
		return nil, fmt.Errorf("a run cannot end as %q", r.Status)
	}
	if r.Output != "" && (!json.Valid([]byte(r.Output)) || !utf8.ValidString(string(r.Output))) {
		r.Output = proposal.Text(string(r.Output))
	}
	return g.OnProposal(ctx, c, id, func(tx *Tx, h *Locked) error {
		if !h.Executor || h.Status != approval.Executing && h.Status != approval.Unknown {
			return nil
		}
		status, kind, output := r.Status, kind, r.Output
		h.Outcome.Message = r.Cause
		if len(h.Steps) > 0 {
			if r.Step < 0 || r.Step >= len(h.Steps) || h.Steps[r.Step].Status != h.Status {
				return nil
			}
			h.Steps[r.Step].Status = r.Status
			output = withMember(h.Outcome.Output, h.Steps[r.Step].Name, r.Output)
		}
		if err := tx.noteReturned(h.Proposal, r); err != nil {
			return err
		}
		h.Outcome.Output = output
		more := status == approval.Executed && r.Step+1 < len(h.Steps)
		if more && h.Status == approval.Executing {
			if revoked, err := tx.proposedByRevoked(h.Proposal); err != nil {
				return err
			} else if revoked {
				tx.end(h, approval.Failed, approval.EndRevoked)
				h.Outcome.Message = proposerRevoked + " Its later steps did not start."
				return tx.SaveOutcome(h, audit.Failed, audit.Data{Code: approval.EndRevoked})
			}
			h.Steps[r.Step+1].Status, h.ResultBy = approval.Executing, tx.Now.Add(Lease)
			return tx.SaveOutcome(h, audit.StepRan, audit.Data{Subject: h.Steps[r.Step].Name})
		} else if more {
			status, kind, h.Outcome.Message = approval.Failed, audit.Failed, "The run was given up for lost, so its later steps did not start."
		}
		tx.end(h, status, "")
		return tx.SaveOutcome(h, kind, audit.Data{})
	})
}

func withMember(object proposal.Value, name string, value proposal.Value) proposal.Value {
	if value == "" {
		return object
	}
	members := object.Members()
	if members == nil {
		members = map[string]proposal.Value{}
	}
	members[name] = value
	return proposal.Value(proposal.Encode(members))
}
