package colleagues_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/colleagues"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestAskingAddsAnApproverAndRemovesNone(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		o := open(t, database)
		p := o.waitsFor(o.Must(o.invite(o.refund("ch_1", kim), sam, "finance")), "finance", "sales")
		o.waitsFor(o.Yes(p, ana), "sales")
		o.waitsFor(o.Must(o.invite(p, sam, "relations")), "relations", "sales") // the yes of finance stands
		o.waitsFor(o.Yes(p, sam), "relations")
		p = o.Yes(p, raj)
		o.Must(o.Redeem(t.Context(), o.bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args()}))
	})
}

func TestNothingShakesOffAnOwnerWhoWasAsked(t *testing.T) {
	o, ctx := open(t), t.Context()
	p := o.Must(o.invite(o.refund("ch_1", kim), sam, "finance"))
	change := proposal.Change{Args: map[string]proposal.Value{"reason": `"late"`}}
	p = o.waitsFor(o.Must(o.Edit(ctx, identity.Person(sam), p.ID, gate.Edit{Digest: p.Digest, Change: change})), "finance", "sales")

	p = o.waitsFor(o.Ask(o.bot, `{"action": "refund", "args": {"charge": "ch_1", "reason": "lost"},
		"supersedes": {"id": "`+o.Must(o.Cancel(ctx, o.bot, p.ID)).ID+`", "reason": "A better reason."}}`), "finance", "sales")

	p = o.waitsFor(o.Must(o.Repropose(ctx, identity.Person(sam), o.No(p, sam, "").ID, "")), "finance", "sales")

	o.Write("policy.yaml", strings.NewReplacer("finance", "accounts", "version: 1", "version: 2").Replace(officePolicy))
	p = o.Must(o.Edit(ctx, identity.Person(sam), p.ID, gate.Edit{Digest: p.Digest, Change: change}))
	o.waitsFor(p, "accounts", "sales")
}

func TestAskingIsRefused(t *testing.T) {
	o := open(t)
	p := o.refund("ch_1", olu)
	o.refused("not_asked")(o.invite(p, ana, "finance")) // nobody gives themselves a say
	o.refused("not_asked")(o.invite(p, olu, "finance"))
	o.refused("wrong_key")(colleagues.Invite(t.Context(), o.Gate, o.bot, p.ID, "finance", ""))
	o.refused("unknown_owner")(o.invite(p, sam, "nobody"))
	o.refused("cannot_ask")(o.invite(p, sam, "sales"))
	o.refused("cannot_ask")(o.invite(p, sam, "floor")) // his own yes would do
	o.refused("cannot_ask")(o.invite(p, sam, "ops"))   // its only member asked for it, so it could never be approved
	o.refused("too_long")(colleagues.Invite(t.Context(), o.Gate, identity.Person(sam), p.ID, "finance", strings.Repeat("x", gate.MaxNote+1)))
	o.refused("not_waiting")(o.invite(o.Yes(o.waitsFor(p, "sales"), sam), sam, "finance"))

	complaint := o.Handle(gatetest.Letter{From: "pat@x.example", ID: "a", Category: "grievance"})
	o.refused("cannot_ask")(o.invite(complaint, raj, "finance"))
	o.refused("not_found")(o.Get(t.Context(), identity.Person(ana), complaint.ID))
}

func TestAHandOverKeepsThePolicysOwnerAndWhoeverWasAsked(t *testing.T) {
	o, ctx := open(t), t.Context()
	mail := o.Handle(gatetest.Letter{From: "pat@x.example", ID: "a", Category: "enquiry", Topic: "payment_terms"})
	o.Must(o.invite(mail, ana, "relations"))
	moved, err := mailroom.HandOver(ctx, o.Gate, identity.Person(ana), mail.ID, "ops")
	if err != nil {
		t.Fatal(err)
	}
	handed := o.waitsFor(&approval.Proposal{ID: moved.ID}, "finance", "ops", "relations")

	if _, err := mailroom.Restrict(ctx, o.Gate, identity.Person(olu), handed.ID); err != nil {
		t.Fatal(err)
	}
	restricted := o.Latest(&approval.Proposal{ID: o.Latest(handed).Next})
	if !slices.Contains(restricted.Revision.Decision.Owners(), "finance") {
		t.Errorf("finance is no longer asked: %v", restricted.Approvers)
	}
}

func TestARestrictionDoesNotOpenAMailToWhoeverWasAsked(t *testing.T) {
	o := open(t)
	mail := o.Handle(gatetest.Letter{From: "pat@x.example", ID: "a", Category: "enquiry", Topic: "payment_terms"})
	o.Must(o.invite(mail, ana, "ops"))
	if _, err := mailroom.Restrict(t.Context(), o.Gate, identity.Person(ana), mail.ID); err != nil {
		t.Fatal(err)
	}
	o.refused("not_found")(o.Get(t.Context(), identity.Person(olu), o.Latest(mail).Next))
}

func TestViewersAreSeenFromAnotherNodeAndNeverLogged(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		o, ctx := open(t, database), t.Context()
		p, second := o.refund("ch_1", kim), o.Gate
		if o.Store().Shared() {
			var err error
			if second, err = gate.Open(ctx, o.Options); err != nil {
				t.Fatal(err)
			}
			defer second.Close()
		}
		view := func(address string, open bool) (*approval.Proposal, error) {
			return nil, colleagues.SetViewing(ctx, o.Gate, identity.Person(address), p.ID, open)
		}
		sees := func(want ...string) {
			t.Helper()
			if got, err := colleagues.OtherViewers(ctx, second, identity.Person(sam), p); err != nil || !slices.Equal(got, want) {
				t.Fatalf("the viewers are %v, want %v: %v", got, want, err)
			}
		}
		before, _ := o.Store().Read(ctx).LastEvent()
		o.Must(view(sam, true))
		o.Must(view(ana, true))
		o.Must(view(raj, true))
		o.refused("not_asked")(view(kim, true))
		sees(ana, raj)
		o.Must(view(raj, false))
		sees(ana)
		o.Advance(time.Minute)
		sees()
		if after, err := o.Store().Read(ctx).LastEvent(); err != nil || after != before || before == 0 {
			t.Errorf("the log went from %d to %d events: %v", before, after, err)
		}
	})
}
