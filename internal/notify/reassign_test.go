package notify

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
)

func TestWhoeverTakesAnOwnersPlaceIsAsked(t *testing.T) {
	t.Parallel()
	o := open(t, Config{})
	o.refund("ch_7", "")
	o.mailed(ana+": To approve", raj+": To approve")
	o.Write("policy.yaml", strings.NewReplacer("finance", "accounts", ana+", "+raj, kim).Replace(officePolicy))
	check(t, o.Sweep(t.Context(), identity.System))
	holds(t, o.mailed(kim + ": To approve")[0].Text, "It waits for accounts")
}

func TestSlackNamesWhomADeputyAnsweredFor(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	_, err := o.NameDeputy(t.Context(), identity.Person(raj), approval.Deputy{For: raj, Deputy: sam, From: o.Clock(), Until: o.Clock().Add(time.Hour)})
	check(t, err)
	p := o.refund("ch_7", "")
	o.pass(0, 3)
	o.Yes(p, sam)
	o.pass(0, 1)
	o.inert(o.chat(ana, 1), "Approved by "+sam+" (as deputy for "+raj+")")
}
