package gate_test

import (
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
)

const pat = "pat@buyer.example"

type desk struct {
	*gatetest.Rig
	t *testing.T
}

func atDesk(t *testing.T, test func(d desk)) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		test(desk{gatetest.New(t, map[string]string{"policy.yaml": gatetest.DeskPolicy}, database), t})
	})
}

func (d desk) placed(p *approval.Proposal, status approval.Status, place approval.Place) {
	d.t.Helper()
	if p = is(d.t, d.Latest(p), status); p.Place != place {
		d.t.Fatalf("it is in %q, want %q", p.Place, place)
	}
}

func (d desk) send(p *approval.Proposal) {
	d.t.Helper()
	d.Must(d.Claim(d.t.Context(), p.ID))
	d.Must(d.Finish(d.t.Context(), p.ID, gate.Report{Status: approval.Executed}))
}
