package ledger

import (
	"slices"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
)

// proposals checks every row against the log, and the guards against the rows.
func (v *verifier) proposals() error {
	var logged, guarded int64
	for after := ""; ; v.tell(v.last) {
		page, err := v.q.StoredPage(after)
		if err != nil {
			return err
		} else if len(page) == 0 {
			break
		}
		for _, row := range page {
			after, v.Proposals = row.ID, v.Proposals+1
			if row.Last != 0 {
				logged++
			}
			v.found(row.Check()...)
			n, err := v.guardsOf(row.Row)
			if err != nil {
				return err
			}
			guarded += n
		}
	}
	if logged != v.proposed || v.Proposals != v.rows.Proposals || len(v.Findings) > 0 {
		rowless, err := v.q.Rowless(MaxFindings)
		if err != nil {
			return err
		}
		for _, e := range rowless {
			v.found(e.Found(audit.ProposalChanged, "the proposal is in the log, and its row is missing"))
		}
	}
	if guarded == v.rows.Guards {
		return nil
	}
	return v.q.AllGuards(func(key string, stored store.Guard, row audit.Row) {
		if keys, g := gate.GuardOf(row); !slices.Contains(keys, key) || g.Kind != stored.Kind || !g.Until.Equal(stored.Until) {
			v.found(audit.Finding{Code: audit.StopChanged, Proposal: row.ID, Message: "a stop or wait is stored in its name that the log does not give it"})
		}
	})
}

// guardsOf checks that a proposal's guards are there unless they have ended, and returns how many are.
func (v *verifier) guardsOf(row audit.Row) (present int64, _ error) {
	keys, g := gate.GuardOf(row)
	for _, key := range keys {
		if has, err := v.q.HasGuard(key, g); err != nil {
			return 0, err
		} else if has {
			present++
		}
	}
	if mayBePruned := g.Kind != store.Waiting && g.Until.Before(v.now); present < int64(len(keys)) && !mayBePruned {
		v.found(audit.Finding{Code: audit.StopChanged, Proposal: row.ID, Message: "the stop or wait that the log gives it is missing or changed"})
	}
	return present, nil
}
