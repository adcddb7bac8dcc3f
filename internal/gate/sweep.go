package gate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
)

// sweepBatch is how many proposals are swept side by side, so that they share commits.
const sweepBatch = 64

// Sweep applies what time has brought: expiries, silent runs, reminders and
// backup owners. Any number of nodes may sweep at once.
// No promise rests on it, since every call checks the deadlines it depends on.
func (g *Gate) Sweep(ctx context.Context, c Caller) error {
	if err := MustOperate(c); err != nil {
		return err
	}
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
				unfollowed := g.followRecords(ctx, rules, id) // a live source tells nobody when it changes
				_, err := g.onProposalUnder(ctx, c, rules, id, (*Tx).nudge)
				if err = errors.Join(err, unfollowed); err != nil {
					errs[i] = fmt.Errorf("sweeping %s: %w", id, err)
				}
			})
		}
		wg.Wait()
		if err = errors.Join(err, errors.Join(errs...)); err != nil || len(due) < sweepBatch {
			return errors.Join(err, g.followAllRecords(ctx, rules), g.pruneDaily(ctx, rules.Policy, now))
		}
	}
}

// catchUp ends a status that has outlived its deadline.
func (tx *Tx) catchUp(h *Locked) error {
	if !h.Overdue(tx.Now) {
		return nil
	}
	return tx.as(identity.System, func() error {
		switch h.Status {
		case approval.Pending:
			tx.end(h, approval.Expired, approval.EndExpired)
			return tx.Save(h, audit.Expired, audit.Data{WaitedMS: h.ExpiresAt.Sub(h.CreatedAt).Milliseconds()})
		case approval.Approved:
			tx.end(h, approval.Expired, approval.EndExpired)
			h.End.Lapsed = true
			return tx.Save(h, audit.Lapsed, audit.Data{})
		}
		for i, step := range h.Steps {
			if step.Status == approval.Executing {
				h.Steps[i].Status = approval.Unknown
			}
		}
		tx.end(h, approval.Unknown, "")
		h.Outcome.Message = "It was started, and no result came."
		return tx.SaveOutcome(h, audit.Unknown, audit.Data{})
	})
}

// nudge reminds the owners of a waiting proposal, and later asks their backups.
func (tx *Tx) nudge(h *Locked) error {
	if h.Status != approval.Pending {
		return tx.rows.Postpone(h.ID, h.Status, h.Deadline())
	}
	var silent []string
	backups := map[string]string{}
	for _, missing := range h.Missing(tx.Policy) {
		silent = append(silent, missing.Owner)
		if backup := tx.Policy.Backups[missing.Owner]; backup != "" && h.Backups[missing.Owner] == "" && len(h.Restricted) == 0 {
			backups[missing.Owner] = backup
		}
	}
	if !h.Reminded && !tx.Now.Before(h.RemindAt()) {
		h.Reminded = true
		if err := tx.Save(h, audit.Reminded, audit.Data{Owners: silent}); err != nil {
			return err
		}
	}
	if len(backups) > 0 && !tx.Now.Before(h.BackupAt()) {
		maps.Copy(backups, h.Backups)
		h.Backups = backups
		return tx.Save(h, audit.BackupAsked, audit.Data{Owners: silent})
	}
	return tx.rows.Postpone(h.ID, h.Status, h.Due(tx.Now))
}
