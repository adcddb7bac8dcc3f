package mailroom_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

const (
	sam = "sam@shop.example"
	ana = "ana@shop.example"
	raj = "raj@shop.example"
	ida = "ida@shop.example"
	pat = "pat@buyer.example"
)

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

func (d desk) send(p *approval.Proposal) {
	d.t.Helper()
	d.Must(d.Claim(d.t.Context(), identity.System, p.ID))
	d.Must(d.Finish(d.t.Context(), identity.System, p.ID, gate.Report{Status: approval.Executed}))
}

func (d desk) placed(p *approval.Proposal, status approval.Status, place approval.Place) {
	d.t.Helper()
	if p = is(d.t, d.Latest(p), status); p.Place != place {
		d.t.Fatalf("it is in %q, want %q", p.Place, place)
	}
}

func is(t *testing.T, p *approval.Proposal, status approval.Status, owners ...string) *approval.Proposal {
	t.Helper()
	asked := p.Revision.Decision.Owners()
	slices.Sort(asked)
	if p.Status != status || owners != nil && !slices.Equal(asked, owners) {
		t.Fatalf("it is %s for %v, want %s for %v\nreasons: %+v\noutcome: %+v", p.Status, asked, status, owners, p.Revision.Decision.Reasons, p.Outcome)
	}
	return p
}

// refused returns a check that a call was refused with that code, or with "" that it succeeded.
func refused(t *testing.T, code string) func(any, error) {
	return func(_ any, err error) {
		t.Helper()
		if got := gate.CodeOf(err); got != code || code == "" && err != nil {
			t.Fatalf("refused as %q (%v), want %q", got, err, code)
		}
	}
}

// firstJob works a queue until it has had one job.
func firstJob(t *testing.T, g *gate.Gate, queue string) (job gate.Job) {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	refused(t, "")(nil, g.Store().Work(ctx, map[string]store.Handler{queue: {Do: func(_ context.Context, j gate.Job) error {
		if ctx.Err() == nil {
			job = j
		}
		stop()
		return nil
	}}}))
	return job
}
