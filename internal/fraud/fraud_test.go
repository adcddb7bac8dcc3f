package fraud_test

import (
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/fraud"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

const pat = "pat@buyer.example"

var sam, ana, admin = identity.Person("sam@shop.example"), identity.Person("ana@shop.example"), identity.Person("ida@shop.example")

// withHardStop runs a test on a desk that has stopped a mail of pat's.
func withHardStop(t *testing.T, test func(t *testing.T, r *gatetest.Rig, id string)) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		r := gatetest.New(t, map[string]string{"policy.yaml": gatetest.DeskPolicy}, database)
		test(t, r, r.Handle(gatetest.Letter{From: pat, ID: "a", Signal: "bank_detail_change"}).ID)
	})
}

func refused(t *testing.T, code string) func(any, error) {
	return func(_ any, err error) {
		t.Helper()
		if got := gate.CodeOf(err); got != code {
			t.Fatalf("refused as %q (%v), want %q", got, err, code)
		}
	}
}

func TestOnePersonCannotReopenAFraud(t *testing.T) {
	withHardStop(t, func(t *testing.T, r *gatetest.Rig, id string) {
		ctx := t.Context()
		refused(t, "not_asked")(fraud.Close(ctx, r.Gate, ana, id, ""))
		refused(t, "no_hard_stop")(fraud.Close(ctx, r.Gate, sam, r.Handle(gatetest.Letter{From: pat, ID: "b"}).ID, ""))
		if p := r.Must(fraud.Close(ctx, r.Gate, sam, id, "They never wrote this")); p.Place != "" {
			t.Errorf("it is still in %q", p.Place)
		}
		refused(t, "blocked")(r.Repropose(ctx, sam, id, "It is fine"))
		refused(t, "not_asked")(fraud.Reopen(ctx, r.Gate, ana, id, "It is fine"))
		refused(t, "reason_required")(fraud.Reopen(ctx, r.Gate, sam, id, " "))

		r.Must(fraud.Reopen(ctx, r.Gate, sam, id, "It is fine"))
		refused(t, "already_answered")(fraud.Reopen(ctx, r.Gate, sam, id, "It really is"))
		refused(t, "no_hard_stop")(fraud.Close(ctx, r.Gate, sam, id, ""))
		refused(t, "not_asked")(fraud.Reopen(ctx, r.Gate, admin, id, "It is fine"))
		refused(t, "blocked")(r.Repropose(ctx, sam, id, "It is fine"))

		if p := r.Must(fraud.Reopen(ctx, r.Gate, ana, id, "I rang them")); p.Place != approval.HardStops {
			t.Errorf("it is in %q", p.Place)
		}
		if p := r.Handle(gatetest.Letter{From: pat, ID: "c", Category: "enquiry"}); p.Status != approval.Approved {
			t.Errorf("their next mail is %s: %+v", p.Status, p.Revision.Decision.Reasons)
		}
		r.Must(r.Repropose(ctx, sam, id, "It is fine"))
		refused(t, "no_hard_stop")(fraud.Close(ctx, r.Gate, sam, id, ""))
	})
}

func TestTheSendersLaterMailCarriesTheWarning(t *testing.T) {
	withHardStop(t, func(t *testing.T, r *gatetest.Rig, id string) {
		r.Must(fraud.Close(t.Context(), r.Gate, sam, id, ""))
		if err := r.Do(t.Context(), identity.Operator, func(tx *gate.Tx) error {
			h, err := tx.Lock(id)
			if err != nil {
				return err
			}
			return tx.Erase(h, "retention")
		}); err != nil {
			t.Fatal(err)
		}
		for l, warned := range map[gatetest.Letter]bool{
			{From: "Pat+again@buyer.example", ID: "b"}:   true,
			{From: pat, ID: "c", Topic: "payment_terms"}: true,
			{From: "lee@buyer.example", ID: "d"}:         false,
		} {
			l.Category = "enquiry"
			p := r.Handle(l)
			if p.Revision.Decision.Has(fraud.CodeKnownFraud) != warned || (p.Status == approval.Pending) != warned || p.Interim != "" {
				t.Errorf("%s is %s: %+v", l.From, p.Status, p.Revision.Decision.Reasons)
			}
		}
	})
}

func TestAColleagueWhoForwardsAFraudIsNotMarked(t *testing.T) {
	withHardStop(t, func(t *testing.T, r *gatetest.Rig, _ string) {
		l := gatetest.Letter{From: "kim@shop.example", ID: "b", Signal: "bank_detail_change"}
		draft := l.Draft(r.Receive(mailroom.Inbound{Raw: l.Raw()}))
		draft.Facts.Forwarder = l.From
		r.Must(fraud.Close(t.Context(), r.Gate, sam, r.Must(mailroom.Reply(t.Context(), r.Gate, draft)).ID, ""))
		if p := r.Handle(gatetest.Letter{From: l.From, ID: "c"}); p.Revision.Decision.Has(fraud.CodeKnownFraud) {
			t.Error("their own mail carries the warning")
		}
	})
}
