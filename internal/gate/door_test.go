package gate_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

// noProposal lists the methods that neither read nor change a stored proposal.
var noProposal = []string{
	"Close", "Store", "Options", "Key", "PersonKey", "LastPolicy", "Now", "Policy", "Lineage", "Paused", "Executes", "Ready", "Changes", "RanForAnother",
}

func TestEveryCallOnAProposalNamesItsCaller(t *testing.T) {
	door := reflect.TypeFor[*gate.Gate]()
	for method := range door.Methods() {
		takesCaller := slices.Contains(slices.Collect(method.Type.Ins()), reflect.TypeFor[identity.Caller]())
		if takesCaller == slices.Contains(noProposal, method.Name) {
			t.Errorf("%s must either take a caller, or touch no proposal and be listed so", method.Name)
		}
	}
}

func TestOnlyTheServerRunsAndSweeps(t *testing.T) {
	s := openShop(t, gatetest.Executing("refund_charge"))
	p, ctx := s.Yes(s.ask(refund("ch_7", 100)), sam), t.Context()
	for _, c := range []gate.Caller{{}, s.bot, identity.Person(sam)} {
		refused(t, "not_operator")(s.Runnable(ctx, c, 1))
		refused(t, "not_operator")(s.Claim(ctx, c, p.ID))
		refused(t, "not_operator")(nil, s.Heartbeat(ctx, c, p.ID))
		refused(t, "not_operator")(s.Finish(ctx, c, p.ID, gate.Report{Status: approval.Executed}))
		refused(t, "not_operator")(nil, s.Sweep(ctx, c))
	}
	s.is(p, approval.Approved)
}

func TestAProjectsGateDoesNotOpenWithoutItsHooks(t *testing.T) {
	s := openShop(t)
	noFollow, noSeal := s.Options, s.Options
	noFollow.Follow, noSeal.Seal = nil, nil
	for _, o := range []gate.Options{noFollow, noSeal} {
		if _, err := gate.Open(t.Context(), o); err == nil || !strings.Contains(err.Error(), "hooks") {
			t.Errorf("opening gave %v", err)
		}
	}
}
