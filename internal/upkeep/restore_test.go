package upkeep_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
)

// warned fails unless p waits for a person, and its card tells of the restore.
func warned(t *testing.T, r *gatetest.Rig, p *approval.Proposal) *approval.Proposal {
	t.Helper()
	p = is(t, r.Latest(p), approval.Pending)
	reasons := card.Of(p, r.Options.Project.Rules().Policy).Reasons
	if !slices.ContainsFunc(reasons, func(reason string) bool { return strings.Contains(reason, "restored from a backup") }) {
		t.Fatalf("its card says only %q", reasons)
	}
	return p
}

func TestWhatMayHaveRunSinceABackupSaysSoOnItsCard(t *testing.T) {
	inShop(t, func(s shop) {
		ctx := s.t.Context()
		waiting, edited, overdue := s.ask(refund("ch_7", 100)), s.ask(email(pat, "one")), s.ask(email("lee@buyer.example", "two"))
		dead := s.Must(s.Cancel(ctx, s.bot, s.ask(refund("ch_8", 100)).ID))
		withdrawn := s.ask(refund("ch_9", 100))
		lost := s.Rig
		s.Rig = restoreInto(s.t, s.Rig, func() { s.run(s.Yes(waiting, sam), "") })
		refused(s.t, "")(nil, s.Resume(ctx, identity.Operator))
		lost.Advance(time.Second) // the two share a clock

		if _, err := s.approve(waiting, sam); err == nil {
			s.t.Fatal("a card from before the restore approved it")
		}
		s.is(s.run(s.Yes(warned(s.t, s.Rig, waiting), sam), ""), approval.Executed)
		s.reads(waiting, "restored from a backup as revision 2")
		warned(s.t, s.Rig, s.Must(s.edit(s.Latest(edited), sam, "body", `"other"`)))
		warned(s.t, s.Rig, s.Must(s.Repropose(ctx, identity.Person(sam), dead.ID, "")))
		s.Must(s.Cancel(ctx, s.bot, withdrawn.ID))
		warned(s.t, s.Rig, s.ask(credit("ch_9", 1)))
		if fresh := s.ask(email("new@buyer.example", "three")); fresh.Revision.Decision.Has(gate.CodeRestored) {
			s.t.Error("a new request is warned of")
		}
		lost.Advance(90 * 24 * time.Hour)
		warned(s.t, s.Rig, s.Must(s.Repropose(ctx, identity.Person(sam), overdue.ID, "")))
	})
}

func TestMailThatIsReadAgainWaitsWhateverItsDateSays(t *testing.T) {
	atDesk(t, func(d desk) {
		unhandled := gatetest.Letter{From: "first@buyer.example", ID: "z", Category: "enquiry"}
		id, lost := d.Receive(mailroom.Inbound{Raw: unhandled.Raw()}), d.Rig
		d.Rig = restoreInto(d.t, d.Rig, func() {})
		lost.Advance(60 * 24 * time.Hour)
		warned(d.t, d.Rig, d.Must(mailroom.Reply(d.t.Context(), d.Gate, unhandled.Draft(id))))
		reply := func(name string, in mailroom.Inbound) *approval.Proposal {
			l := gatetest.Letter{From: name + "@buyer.example", ID: name, Category: "enquiry"}
			in.Raw = append([]byte("Date: "+lost.Clock().Format(time.RFC1123Z)+"\r\n"), l.Raw()...)
			return d.Must(mailroom.Reply(d.t.Context(), d.Gate, l.Draft(d.Receive(in))))
		}
		warned(d.t, d.Rig, reply("ahead", mailroom.Inbound{At: gatetest.Start.Add(-time.Minute)}))
		is(d.t, reply("new", mailroom.Inbound{At: lost.Clock()}), approval.Approved)
		late := is(d.t, reply("late", mailroom.Inbound{At: lost.Clock(), Doubt: "It was found late."}), approval.Pending)
		if !slices.ContainsFunc(late.Revision.Decision.Reasons, func(r policy.Reason) bool { return r.Code == mailroom.CodeFoundLate }) {
			d.t.Error(late.Revision.Decision.Reasons)
		}
	})
}
