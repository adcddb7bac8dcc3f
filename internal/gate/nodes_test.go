package gate_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/testbed"
)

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

func TestQueuedWorkCommitsWithItsEvent(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.ask(refund("ch_7", 100))
		s.Restart()
		if job := firstJob(s.t, s.Gate, "tell"); job.ID != p.ID || job.Event != p.RevisionEvent {
			s.t.Fatalf("job: %+v", job)
		}
	}, gatetest.Queueing(func(e audit.Event, _ *approval.Proposal) []gate.Job {
		if e.Kind != audit.Proposed {
			return nil
		}
		return []gate.Job{{Queue: "tell", ID: e.Proposal, Event: e.Seq}}
	}))
}

func TestANodeWithAnOlderPolicyDoesNotLoosenTheNewerOne(t *testing.T) {
	url := testbed.Postgres(t)
	shared := func(o *gate.Options) { o.Database = url }
	behind, ahead := openShop(t, shared), openShop(t, shared)
	unspent := behind.is(behind.ask(credit("ch_7", 100)), approval.Approved)

	ahead.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2", "total: 3000", "total: 50").Replace(gatetest.ShopPolicy))
	refused(t, "")(nil, ahead.Sweep(t.Context(), identity.System))
	behind.is(behind.ask(credit("ch_8", 100)), approval.Pending, "finance")
	refused(t, "stale")(behind.redeem(unspent))
}

func TestEveryPolicyThatDecidedIsKept(t *testing.T) {
	inShop(t, func(s shop) {
		s.ask(credit("ch_7", 1))
		s.Write("policy.yaml", gatetest.ShopPolicy+"# the same number\n")
		s.ask(credit("ch_7", 2))
		s.Restart()
		s.ask(credit("ch_7", 3))
		if study, err := s.Study(s.t.Context(), identity.Operator, "", ""); err != nil || len(study.Versions) != 2 {
			s.t.Fatalf("%+v, %v", study, err)
		}
	})
}
