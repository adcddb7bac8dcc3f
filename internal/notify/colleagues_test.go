package notify

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/colleagues"
	"github.com/countersign-project/countersign/internal/identity"
)

func (o *office) deputy(absent, deputy string, in time.Duration) approval.Deputy {
	o.t.Helper()
	from := o.Clock().Add(in)
	d, err := o.NameDeputy(o.t.Context(), identity.Person(absent), approval.Deputy{For: absent, Deputy: deputy, From: from, Until: from.Add(48 * time.Hour)})
	check(o.t, err)
	return d
}

func TestOnlyTheOwnerWhoIsAskedHearsOfItAndNotTheNote(t *testing.T) {
	o := open(t, Config{})
	p := o.refund("ch_1", "")
	o.mailed(ana+": To approve", raj+": To approve")
	o.Must(colleagues.Invite(t.Context(), o.Gate, identity.Person(ana), p.ID, "support", "Did they ring you?"))
	if text := o.mailed(sam + ": A colleague asks you")[0].Text; strings.Contains(text, "ring you") {
		t.Errorf("the note has left the inbox:\n%s", text)
	}
	o.Must(colleagues.LeaveNote(t.Context(), o.Gate, identity.Person(sam), p.ID, "They did."))
	o.mailed()
}

func TestADeputyIsToldWhenNamedAndOfWhatWaits(t *testing.T) {
	o := open(t, Config{})
	waiting := o.refund("ch_1", "")
	o.reply("grievance", "A private matter", "We will look into it.")
	o.mailed(ana+": To approve", raj+": To approve", rui+": To approve")

	o.deputy(ana, sam, 0)
	if text := o.mailed(sam + ": You are a deputy · for " + ana)[0].Text; !strings.Contains(text, "Waiting for them now: 1.") || !strings.Contains(text, waiting.ID) {
		t.Errorf("the deputy is told:\n%s", text)
	}
	o.deputy(rui, mia, 0)
	if text := o.mailed(mia + ": You are a deputy")[0].Text; !strings.Contains(text, "Nothing that you could answer") {
		t.Errorf("of a restricted mail the deputy is told:\n%s", text)
	}
	check(t, o.wakeDeputies(t.Context()))
	o.mailed()
}

func TestADeputyIsToldAgainWhenThePeriodBeginsUnlessItWasRemoved(t *testing.T) {
	o := open(t, Config{})
	o.deputy(ana, sam, 24*time.Hour)
	removed := o.deputy(raj, mia, 24*time.Hour)
	o.mailed(sam+": You will be a deputy", mia+": You will be a deputy")
	check(t, o.RemoveDeputy(t.Context(), identity.Person(raj), removed.ID))
	check(t, o.wakeDeputies(t.Context()))
	o.mailed()

	o.Advance(24 * time.Hour)
	check(t, o.wakeDeputies(t.Context()))
	o.mailed(sam + ": You are a deputy")
	check(t, o.wakeDeputies(t.Context()))
	o.mailed()
}
