package gate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
)

// sweepBatch is how many proposals are swept side by side, so that they share commits.
const sweepBatch = 64

// Sweep applies what time has brought: expiries, silent runs, reminders, backup
// owners, and mails whose job was lost. Any number of nodes may sweep at once.
// No promise rests on it, since every call checks the deadlines it depends on.
func (g *Gate) Sweep(ctx context.Context) error {
	rules, err := g.deciding(ctx)
	if err != nil {
		return err
	}
	now, err := g.Now(ctx)
	if err != nil {
		return err
	}
	for {
		due, err := g.store.Read(ctx).Due(now, sweepBatch)
		errs := make([]error, len(due))
		var wg sync.WaitGroup
		for i, id := range due {
			wg.Go(func() {
				if _, err := g.onProposalUnder(ctx, System, rules, id, (*op).nudge); err != nil {
					errs[i] = fmt.Errorf("sweeping %s: %w", id, err)
				}
			})
		}
		wg.Wait()
		if err = errors.Join(err, errors.Join(errs...)); err != nil || len(due) < sweepBatch {
			return errors.Join(err, g.requeueMails(ctx, now))
		}
	}
}

// catchUp ends a status that has outlived its deadline.
func (o *op) catchUp(h *locked) error {
	if !h.Overdue(o.tx.Now) {
		return nil
	}
	return o.as(System, func() error {
		switch h.Status {
		case approval.Pending:
			o.end(h, approval.Expired, approval.EndExpired)
			return o.save(h, audit.Expired, audit.Data{WaitedMS: h.ExpiresAt.Sub(h.CreatedAt).Milliseconds()})
		case approval.Approved:
			o.end(h, approval.Expired, approval.EndExpired)
			h.End.Lapsed = true
			return o.save(h, audit.Lapsed, audit.Data{})
		}
		for i, step := range h.Steps {
			if step.Status == approval.Executing {
				h.Steps[i].Status = approval.Unknown
			}
		}
		o.end(h, approval.Unknown, "")
		h.Outcome.Message = "It was started, and no result came."
		return o.saveOutcome(h, audit.Unknown, audit.Data{})
	})
}

// nudge reminds the owners of a waiting proposal, and later asks their backups.
func (o *op) nudge(h *locked) error {
	if h.Status != approval.Pending {
		return o.tx.Postpone(h.ID, h.Status, h.Deadline())
	}
	var silent []string
	backups := map[string]string{}
	for _, missing := range h.Missing(o.pol) {
		silent = append(silent, missing.Owner)
		if backup := o.pol.Backups[missing.Owner]; backup != "" && h.Backups[missing.Owner] == "" && len(h.Restricted) == 0 {
			backups[missing.Owner] = backup
		}
	}
	if !h.Reminded && !o.tx.Now.Before(h.RemindAt()) {
		h.Reminded = true
		if err := o.save(h, audit.Reminded, audit.Data{Owners: silent}); err != nil {
			return err
		}
	}
	if len(backups) > 0 && !o.tx.Now.Before(h.BackupAt()) {
		maps.Copy(backups, h.Backups)
		h.Backups = backups
		return o.save(h, audit.BackupAsked, audit.Data{Owners: silent})
	}
	return o.tx.Postpone(h.ID, h.Status, h.Due(o.tx.Now))
}
