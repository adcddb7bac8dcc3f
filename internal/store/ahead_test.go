package store

import (
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
)

func TestARevisionDecodedAheadServesOnceAndOnlyForTheStoredBytes(t *testing.T) {
	for change, want := range map[string]struct {
		rationale, cents string
		used, tampered   bool
	}{
		`salt = salt`:    {"late", "18.00", true, false},
		`salt = 'other'`: {"late", "18.00", true, true},
		`content = replace(content, 'late', 'lost')`: {"lost", "18.00", false, false},
		`payload = replace(payload, '18', '99')`:     {"late", "99.00", false, true},
		`salt = '', payload = '', content = ''`:      {"", "", false, false},
	} {
		r := onSQLite(t)
		r.file(approval.Proposal{ID: "p_1", Revision: approval.Revision{Rationale: "late"}})
		ahead := r.DecodeAhead("p_1")
		r.write(func(tx ProposalTx) error { return tx.do(`UPDATE events SET ` + change) })
		for _, mayUse := range []bool{true, false} {
			var p *approval.Proposal
			r.write(func(tx ProposalTx) (err error) {
				p, err = tx.LockProposal("p_1", ahead)
				return err
			})
			same(t, change, []any{p.Revision.Rationale, string(p.Payload.Fields["cents"].Value), ahead.Became(p), p.Tampered},
				any(want.rationale), any(want.cents), any(want.used && mayUse), any(want.tampered))
			clear(p.Payload.Fields)
		}
	}
}
