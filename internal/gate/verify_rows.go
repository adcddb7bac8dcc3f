package gate

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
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
			v.found(checkRow(row)...)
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
		if keys, g := guardOf(row); !slices.Contains(keys, key) || g.Kind != stored.Kind || !g.Until.Equal(stored.Until) {
			v.found(audit.Finding{Code: audit.StopChanged, Proposal: row.ID, Message: "a stop or wait is stored in its name that the log does not give it"})
		}
	})
}

// checkRow compares a proposal's row with what its events committed to.
func checkRow(s store.Stored) []audit.Finding {
	wrong := func(event int64, message string) []audit.Finding {
		return []audit.Finding{{Code: audit.ProposalChanged, Event: event, Proposal: s.ID, Message: message}}
	}
	if s.Last == 0 {
		return wrong(0, "it is stored, and the log has no event of it")
	}
	row := s.Row
	if row.Revision == s.Last {
		row.Revision = audit.ThisEvent
	} else if row.Outcome == s.Last {
		row.Outcome = audit.ThisEvent
	}
	switch {
	case s.Revision < 0 || s.Outcome < 0 || row.Sum() != audit.Member(s.LastData, "state"):
		return wrong(s.Last, "the stored proposal differs from what its last event says")
	case s.Salt == "" && len(s.Search) > 0, s.Salt != "" && audit.Sum(s.Salt, s.Search) != audit.Member(s.RevisionData, "search"):
		return wrong(s.Revision, "the copy of its payload that search reads differs from the log")
	}
	return nil
}

// guardsOf checks that a proposal's guards are there, and returns how many are.
func (v *verifier) guardsOf(row audit.Row) (present int64, _ error) {
	keys, g := guardOf(row)
	for _, key := range keys {
		if has, err := v.q.HasGuard(key, g); err != nil {
			return 0, err
		} else if has {
			present++
		}
	}
	if present < int64(len(keys)) {
		v.found(audit.Finding{Code: audit.StopChanged, Proposal: row.ID, Message: "the stop or wait that the log gives it is missing or changed"})
	}
	return present, nil
}

// guardOf returns the guard that moveGuards has left for a row, and the keys that it is on.
func guardOf(row audit.Row) ([]string, store.Guard) {
	p := &approval.Proposal{ID: row.ID, Status: approval.Status(row.Status), ExpiresAt: time.UnixMicro(row.ExpiresAt)}
	switch {
	case p.Status != approval.Pending && !p.Status.Stopped(), json.Unmarshal(row.State, &p.State) != nil:
	case p.Status == approval.Pending:
		return p.Guards, waitingGuard(p)
	case p.LeavesStop():
		return p.Guards, stopGuard(p)
	case p.End.Guarded, p.End.Code == approval.EndCancelled && p.End.By == "" && policy.Verdict(row.Verdict) != policy.Send: // as format 1 says it
		return p.Guards, cancelledGuard(p)
	}
	return nil, store.Guard{}
}
