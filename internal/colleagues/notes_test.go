package colleagues_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/colleagues"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestANoteReachesColleaguesAndNeitherAgentNorRequester(t *testing.T) {
	const secret = "Third claim this month"
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		o, ctx := open(t, database), t.Context()
		for _, requester := range []string{kim, olu} { // the policy names only the second
			p := o.No(o.refund("ch_"+requester, requester), sam, "No receipt.")
			o.Must(o.note(p, ana, secret))
			o.reads(sam, p, secret)
			o.reads(ida, p, secret)
			o.reads(requester, p)
			o.refused("not_asked")(o.note(p, requester, "Please"))
			if got := o.Latest(p).Outcome.Message; got != "No receipt." {
				t.Errorf("the reason became %q", got)
			}
			for c, reads := range map[*gate.Caller]bool{&o.bot: false, new(identity.Person(requester)): false, new(identity.Person(sam)): true} {
				got := o.Must(o.Get(ctx, *c, p.ID))
				record, _ := o.Record(ctx, *c, p.ID) // a refusal shows nothing either
				events, _ := o.Events(ctx, *c, p.ID)
				all := proposal.Encode([]any{got.Outcome, got.Revision, got.State, got.Stop(), record})
				for _, e := range events {
					all = append(all, e.Content...)
				}
				if bytes.Contains(all, []byte(secret)) != reads {
					t.Errorf("%s reads the note: %v", c.Name(), !reads)
				}
			}
		}
	})
}

func TestANoteIsRefused(t *testing.T) {
	o := open(t)
	p := o.refund("ch_1", kim)
	o.refused("not_asked")(o.note(p, ida, "An auditor only reads"))
	o.refused("wrong_key")(colleagues.LeaveNote(t.Context(), o.Gate, o.bot, p.ID, "Approve this"))
	o.refused("empty_note")(o.note(p, sam, " \n"))
	o.refused("too_long")(o.note(p, sam, strings.Repeat("x", gate.MaxNote+1)))
	for range colleagues.MostNotes {
		o.Must(o.note(p, sam, "Again"))
	}
	o.refused("too_many_notes")(o.note(p, sam, "Again"))
}

func TestErasureReachesAnAddressThatOnlyANoteHolds(t *testing.T) {
	o, ctx := open(t), t.Context()
	p := o.Must(o.note(o.refund("ch_1", kim), sam, "It was really noor@home.example who rang."))
	selection, err := o.Concerning(ctx, identity.Operator, "noor@home.example", nil)
	if err == nil {
		_, err = o.Erase(ctx, identity.Operator, selection)
	}
	record, errRecord := o.Record(ctx, identity.Operator, p.ID)
	if text := proposal.Encode(record); err != nil || errRecord != nil || bytes.Contains(text, []byte("noor")) || !bytes.Contains(text, []byte("left a note")) {
		t.Fatalf("the record is %s: %v, %v", text, err, errRecord)
	}
	o.reads(sam, p)
	o.refused("no_payload")(o.note(p, sam, "Noor again"))
}

func TestNotesFollowTheMatterAndItsRestriction(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		o, ctx := open(t, database), t.Context()
		declined := o.No(o.Must(o.note(o.refund("ch_1", kim), sam, "Ask for a photo")), sam, "")
		o.reads(ana, o.Must(o.Repropose(ctx, identity.Person(sam), declined.ID, "")), "Ask for a photo")

		mail := o.Must(o.note(o.Handle(gatetest.Letter{From: "pat@x.example", ID: "a", Category: "grievance"}), raj, "Keep this close"))
		o.reads(sam, mail)
		o.refused("not_found")(o.note(mail, sam, "What is this?"))
		if _, err := mailroom.HandOver(ctx, o.Gate, identity.Person(raj), mail.ID, "ops"); err != nil {
			t.Fatal(err)
		}
		handed := &approval.Proposal{ID: o.Latest(mail).Next}
		o.reads(olu, handed, "Keep this close")
		o.reads(raj, handed)
	})
}
