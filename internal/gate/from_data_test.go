package gate_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/proposal"
)

type tenants struct {
	*gatetest.Rig
	t     *testing.T
	agent gate.Caller
}

const (
	miaOfAcme, maxOfAcme, gusOfGlobex = "mia@acme.example", "max@acme.example", "gus@globex.example"
	kimOfAcme, leeOfGlobex            = "kim@acme.example", "lee@globex.example"
	opsOfHost, financeOfHost          = "olu@host.example", "ana@host.example"
)

func newTenants(t *testing.T, options ...gatetest.Option) tenants {
	r := gatetest.New(t, gatetest.Tenants(), options...)
	return tenants{r, t, r.Agent("assistant")}
}

func (r tenants) call(user, action, args string) *approval.Proposal {
	r.t.Helper()
	return r.Ask(r.agent, gatetest.TenantCall(user, action, args))
}

func (r tenants) credit(account string, cents int) *approval.Proposal {
	r.t.Helper()
	return r.call(kimOfAcme, "credit", fmt.Sprintf(`{"account":%q,"cents":%d}`, account, cents))
}

func (r tenants) manager(old, next string) {
	r.Write("accounts.csv", strings.Replace(gatetest.Tenants()["accounts.csv"], old, next, 1))
}

func (r tenants) waitsFor(p *approval.Proposal, approvers ...string) {
	r.t.Helper()
	got := r.Latest(p)
	if names := slices.Sorted(slices.Values(got.Revision.Decision.Owners())); got.Status != approval.Pending || !slices.Equal(names, approvers) {
		r.t.Fatalf("it is %s and asks %v, want %v", got.Status, names, approvers)
	}
}

func (r tenants) refused(want string, _ *approval.Proposal, err error) {
	r.t.Helper()
	if gate.CodeOf(err) != want {
		r.t.Fatalf("got %v (%q), want %s", err, gate.CodeOf(err), want)
	}
}

func (r tenants) cannotApprove(p *approval.Proposal, address, code string) {
	r.t.Helper()
	got, err := r.Approve(r.t.Context(), identity.Person(address), p.ID, gate.Yes{Digest: r.Latest(p).Digest})
	r.refused(code, got, err)
}

func (r tenants) edit(p *approval.Proposal, address, name, value string) (*approval.Proposal, error) {
	change := proposal.Change{Args: map[string]proposal.Value{name: proposal.Value(value)}}
	return r.Edit(r.t.Context(), identity.Person(address), p.ID, gate.Edit{Change: change, Digest: r.Latest(p).Digest})
}

func (r tenants) listed(address string, q gate.Query) (ids []string) {
	r.t.Helper()
	page, _, err := r.List(r.t.Context(), identity.Person(address), q)
	if err != nil {
		r.t.Fatal(err)
	}
	for _, p := range page {
		ids = append(ids, p.ID)
	}
	return ids
}

func (r tenants) redeem(p *approval.Proposal) (*approval.Proposal, error) {
	return r.Redeem(r.t.Context(), r.agent, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args(), NoResult: true})
}

func TestSomeoneFromDataSeesAndAnswersOnlyWhatAsksThem(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		r := newTenants(t, database)
		credit, theirs := r.credit("a1", 500), r.call(leeOfGlobex, "close", `{"account":"g1"}`)
		for _, stranger := range []string{gusOfGlobex, leeOfGlobex, maxOfAcme} {
			got, err := r.Get(t.Context(), identity.Person(stranger), credit.ID)
			r.refused("not_found", got, err)
			r.cannotApprove(credit, stranger, "not_found")
		}
		r.cannotApprove(credit, kimOfAcme, "not_asked")
		r.cannotApprove(credit, opsOfHost, "not_asked")
		if got := r.listed(miaOfAcme, gate.Query{}); !slices.Equal(got, []string{credit.ID}) {
			t.Errorf("the manager lists %v", got)
		}
		if got := slices.Concat(r.listed(miaOfAcme, gate.Query{Search: "g1"}), r.listed(gusOfGlobex, gate.Query{})); len(got) > 0 {
			t.Errorf("others find %v", got)
		}
		for address, want := range map[string]bool{miaOfAcme: true, gusOfGlobex: false} {
			if may, err := r.MaySignIn(t.Context(), address); may != want || err != nil {
				t.Errorf("%s may sign in: %v, %v", address, may, err)
			}
		}
		r.Yes(theirs, leeOfGlobex)
		r.Yes(credit, "MIA@acme.example")
		r.cannotApprove(credit, miaOfAcme, "approved")
		r.Restart()
		if by := r.Must(r.redeem(r.Latest(credit))).ApprovedBy(); !slices.Equal(by, []string{miaOfAcme}) {
			t.Errorf("approved by %v", by)
		}
	})
}

func TestAWaitingProposalFollowsItsRecord(t *testing.T) {
	r := newTenants(t)
	p := r.credit("a1", 30000)
	r.Yes(p, financeOfHost)
	r.manager("Mia@Acme.example", maxOfAcme)
	r.cannotApprove(p, miaOfAcme, "not_found")
	if now := r.Latest(p); now.Digest == p.Digest || len(now.Answers) > 0 || len(r.listed(miaOfAcme, gate.Query{})) > 0 {
		t.Fatalf("the old revision or its readers still count: %+v", now.State)
	}

	r.manager("Mia@Acme.example", "")
	if err := r.Sweep(t.Context(), identity.System); err != nil {
		t.Fatal(err)
	}
	r.waitsFor(p, "finance", "ops")

	r.manager("Mia@Acme.example", maxOfAcme)
	p = r.Yes(r.Yes(r.Must(r.Get(t.Context(), identity.Person(maxOfAcme), p.ID)), maxOfAcme), financeOfHost)
	r.manager("", "")
	got, err := r.redeem(p)
	if r.refused(approval.EndStale, got, err); !strings.Contains(err.Error(), "Propose it again") {
		t.Errorf("the agent is told %q", err)
	}
	again := r.credit("a1", 30000)
	r.waitsFor(again, "finance", "records.accounts.manager")
	r.Yes(again, miaOfAcme)
}

func TestAnAnswerWaitsForAFileThatHasJustChanged(t *testing.T) {
	r := newTenants(t)
	p := r.credit("a1", 500)
	changed := strings.Replace(gatetest.Tenants()["accounts.csv"], "Mia@Acme.example", "Max <max@acme.example>", 1)
	if err := os.WriteFile(filepath.Join(r.Dir, "accounts.csv"), []byte(changed), 0o600); err != nil { // and nothing reloads it
		t.Fatal(err)
	}
	r.cannotApprove(p, miaOfAcme, "not_found")
	r.Must(r.redeem(r.Yes(r.Latest(p), maxOfAcme)))
}

func TestAWaitingProposalFollowsThePolicyToAndFromData(t *testing.T) {
	r := newTenants(t)
	p := r.call(kimOfAcme, "close", `{"account":"a1"}`)
	change := func(version, approver string) {
		text := strings.Replace(gatetest.Tenants()["policy.yaml"], "approver: requester", "approver: "+approver, 1)
		r.Write("policy.yaml", strings.Replace(text, "version: 1", "version: "+version, 1))
	}
	change("2", "finance")
	r.cannotApprove(p, kimOfAcme, "not_asked")
	r.waitsFor(p, "finance")
	change("3", "requester")
	r.cannotApprove(p, financeOfHost, "not_asked")
	r.Yes(r.Latest(p), kimOfAcme)
}

func TestAnEditGivesSomeoneFromDataNoWiderRight(t *testing.T) {
	r := newTenants(t)
	p := r.credit("a1", 500)
	for name, value := range map[string]string{"account": `"g1"`, "ledger": `"other"`} {
		got, err := r.edit(p, miaOfAcme, name, value)
		r.refused("not_yours", got, err)
	}
	r.Must(r.edit(p, miaOfAcme, "cents", "30000"))
	r.waitsFor(p, "finance", "records.accounts.manager")

	r.Must(r.edit(p, miaOfAcme, "reason", `"off the menu"`))
	r.cannotApprove(p, opsOfHost, "must_write")
	r.Must(r.edit(p, opsOfHost, "reason", `"goodwill"`))
	r.Yes(r.Latest(p), miaOfAcme)
}

func TestAnEditToAnotherRecordAsksThatRecordsApprover(t *testing.T) {
	r := newTenants(t)
	p := r.credit("a4", 500) // the manager is one of the policy's owners
	if got := r.listed(financeOfHost, gate.Query{Place: approval.Queue, Mine: true}); !slices.Equal(got, []string{p.ID}) {
		t.Fatalf("their queue has %v", got)
	}
	r.Must(r.edit(p, financeOfHost, "account", `"a1"`))
	r.waitsFor(p, "records.accounts.manager")
	r.cannotApprove(p, financeOfHost, "not_asked")
	r.Yes(r.Latest(p), miaOfAcme)
}

func TestNeitherADeputyNorAStandingGrantAnswersForSomeoneFromData(t *testing.T) {
	r := newTenants(t)
	ana, until := identity.Person(financeOfHost), r.Clock().Add(time.Hour)
	if _, err := r.NameDeputy(t.Context(), ana, approval.Deputy{For: financeOfHost, Deputy: opsOfHost, From: r.Clock(), Until: until}); err != nil {
		t.Fatal(err)
	}
	r.cannotApprove(r.credit("a4", 500), opsOfHost, "not_asked")

	grant := approval.Standing{Agent: "assistant", Action: "label", Tenant: "host", Scope: map[string][]string{"account": {"a4"}}, Until: until}
	if _, err := r.GrantStanding(t.Context(), ana, grant); err != nil {
		t.Fatal(err)
	}
	r.waitsFor(r.call(financeOfHost, "label", `{"account":"a4","colour":"red"}`), "finance", "requester")

	_, err := r.NameDeputy(t.Context(), identity.Person(miaOfAcme), approval.Deputy{For: miaOfAcme, Deputy: opsOfHost, From: r.Clock(), Until: until})
	r.refused("not_admin", nil, err)
}

func TestTheNoOfSomeoneFromDataHoldsAndIsTheOwnersToLift(t *testing.T) {
	r := newTenants(t)
	p := r.credit("a1", 500)
	got, err := r.Decline(t.Context(), identity.Person(miaOfAcme), p.ID, gate.No{Reason: "no", Final: true})
	r.refused("not_yours", got, err)
	r.No(p, miaOfAcme, "too much")
	correct := func(action string, cents int) *approval.Proposal {
		call := gatetest.TenantCall(kimOfAcme, action, fmt.Sprintf(`{"account":"a1","cents":%d}`, cents))
		return r.Ask(r.agent, call[:len(call)-1]+`,"supersedes":{"id":"`+p.ID+`","reason":"less"}}`)
	}
	r.waitsFor(correct("own_credit", 400), "ops", "records.accounts.manager", "requester")
	got, err = r.LiftStop(t.Context(), identity.Person(miaOfAcme), p.ID)
	r.refused("not_asked", got, err)
	got, err = r.Repropose(t.Context(), identity.Person(miaOfAcme), p.ID, "")
	r.refused("not_asked", got, err)
	r.Must(r.LiftStop(t.Context(), identity.Person(opsOfHost), p.ID))
}

func TestAnotherUserCannotApproveAroundARequestersNo(t *testing.T) {
	r := newTenants(t)
	p := r.No(r.call(kimOfAcme, "close", `{"account":"a1"}`), kimOfAcme, "not that one")
	call := gatetest.TenantCall(maxOfAcme, "close", `{"account":"a1"}`)
	r.waitsFor(r.Ask(r.agent, call[:len(call)-1]+`,"supersedes":{"id":"`+p.ID+`","reason":"again"}}`), "ops", "requester")
}

func TestTheLogNamesSomeoneFromDataUntilTheyAreErased(t *testing.T) {
	r := newTenants(t)
	key := r.Key(identity.Key{Name: miaOfAcme, Reviewer: miaOfAcme})
	yes := r.credit("a1", 500)
	r.Must(r.redeem(r.Yes(r.Must(r.edit(yes, miaOfAcme, "cents", "400")), miaOfAcme)))
	no := r.No(r.credit("a2", 700), miaOfAcme, "no")
	if by := r.Latest(no).End.By; by != miaOfAcme {
		t.Errorf("declined by %q", by)
	}
	record, err := r.Record(t.Context(), identity.Operator, yes.ID)
	if text := record.Text(time.UTC); err != nil || !strings.Contains(text, "the very payload that "+miaOfAcme+" approved") {
		t.Fatalf("%v\n%s", err, text)
	}

	selection, err := r.Concerning(t.Context(), identity.Operator, miaOfAcme, nil)
	if err == nil {
		_, err = r.Erase(t.Context(), identity.Operator, selection)
	}
	if err != nil {
		t.Fatal(err)
	}
	keys, _ := r.Keys(t.Context(), identity.Operator)
	stored := []any{r.Latest(yes).State, r.Latest(no).State, keys}
	if err := r.ReadLog(t.Context(), identity.Operator, ledger.Reading{Content: true}, func(e audit.Event) error {
		stored = append(stored, e.Line())
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	if all, _ := json.Marshal(stored); strings.Contains(strings.ToLower(string(all)), "mia@") {
		t.Errorf("the address is still stored: %s", all)
	}
	if _, err := r.Authenticate(t.Context(), key); err == nil {
		t.Error("their key still works")
	}
}
