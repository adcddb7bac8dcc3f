package report_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy/load"
)

func TestAReportAndAReplayFollowApproversFromData(t *testing.T) {
	files := gatetest.Tenants()
	r := gatetest.New(t, files)
	bot := r.Agent("assistant")
	call := func(action, args string) string { return gatetest.TenantCall("kim@acme.example", action, args) }
	r.Yes(r.Ask(bot, call("close", `{"account":"a1"}`)), "kim@acme.example")
	r.Yes(r.Ask(bot, call("credit", `{"account":"a2","cents":5}`)), "max@acme.example")
	moved := r.Ask(bot, call("credit", `{"account":"a1","cents":5}`))
	r.Write("accounts.csv", strings.Replace(files["accounts.csv"], "Mia@Acme.example", "", 1))
	r.Yes(r.Must(r.Get(t.Context(), identity.Person("olu@host.example"), moved.ID)), "olu@host.example")
	r.Advance(time.Minute)

	study, err := r.Study(t.Context(), identity.Operator, "", "")
	if err != nil {
		t.Fatal(err)
	}
	report, err := study.Report(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var owners, people []string
	for _, o := range report.Owners {
		owners = append(owners, o.Name)
	}
	for _, p := range report.People {
		people = append(people, p.Address)
	}
	if got := fmt.Sprint(owners, people); got != "[ops records.accounts.manager requester] [olu@host.example records.accounts.manager requester]" {
		t.Errorf("the report has %s", got)
	}
	for approver, others := range map[string]int{"requester": 0, "finance": 1} {
		pol, err := load.Policy("policy.yaml", []byte(strings.Replace(files["policy.yaml"], "approver: requester", "approver: "+approver, 1)))
		if err != nil {
			t.Fatal(err)
		}
		if replay, err := study.Replay(t.Context(), pol); err != nil || replay.Total != 3 || replay.Same != 3 || replay.OtherOwners != others {
			t.Errorf("with %s: %+v, %v", approver, replay, err)
		}
	}
}
