package gate_test

import (
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

// The log must also verify, without the stop that was pruned, when the test ends.
func TestASweepPrunesAStopThatHasEndedAndKeepsAFinalOne(t *testing.T) {
	inShop(t, func(s shop) {
		ctx := s.t.Context()
		s.No(s.ask(refund("ch_7", 100)), sam, "Not today.")
		final := s.Must(s.Decline(ctx, identity.Person(sam), s.ask(refund("ch_8", 100)).ID, gate.No{Final: true}))
		s.Advance(3 * 24 * time.Hour)
		refused(s.t, "")(nil, s.Sweep(ctx, identity.System))

		stored, err := store.Open(ctx, s.Options.Database, store.Options{})
		refused(s.t, "")(nil, err)
		defer stored.Close()
		if left, err := stored.Read(ctx).Stopping(time.Time{}); len(left) != 1 || left[0] != final.ID {
			s.t.Errorf("the stops left are those of %v: %v", left, err)
		}
		s.is(s.ask(refund("ch_8", 100)), approval.Blocked)
	})
}
