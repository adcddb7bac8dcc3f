package gate_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/preview"
	"github.com/countersign-project/countersign/internal/view"
)

const doubtingPolicy = `version: 1
owners: { ops: olu@host.example, finance: ana@host.example }
hard_stops: []
sources:
  accounts: { file: accounts.csv, key: account }
actions:
  mine:
    tier: review
    approver: requester
    target: account
    amount: cents
    fields:
      account: { source: accounts, by: account }
      plan:    { diff: accounts.plan }
      cents:   { type: integer, currency: USD, minor_units: true, required: false }
      seats:   {}
      note:    {}
    rules:
      - { when: "records.accounts.tenant != scope", tier: never }
      - { when: "args.seats > 100", tier: review }
    limits: [{ per: target, within: 1h, total: 900000, tier: review }]
    preview: { http: orders }
`

// A doubtful call is one request, and the row of its account.
type doubtful struct {
	key, row, cents, seats, note, extra, rest string
	declined                                  bool
}

var doubts = map[string]func(*doubtful){
	"a key that the source lacks": func(c *doubtful) { c.key += "/" },
	"a key that stands twice":     func(c *doubtful) { c.row += strings.Replace(c.row, "SECRET", "SECRET2", 1) },
	"a rule that fails":           func(c *doubtful) { c.seats = `"many"` },
	"a limit with no amount":      func(c *doubtful) { c.cents = "" },
	"an unknown field":            func(c *doubtful) { c.extra = `,"force":true` },
	"a failed preview":            func(c *doubtful) { c.note = "unreachable" },
	"a signal":                    func(c *doubtful) { c.rest += `,"signals":["urgency"]` },
	"an earlier no":               func(c *doubtful) { c.declined = true },
}

func TestNobodyFromDataSettlesADoubtOrReadsBeforeAnOwnerHas(t *testing.T) {
	names := slices.Sorted(maps.Keys(doubts))
	const header = "account,tenant,manager,plan\n"
	for approver, person := range map[string]string{"requester": kimOfAcme, "records.accounts.manager": miaOfAcme} {
		files := map[string]string{"policy.yaml": strings.Replace(doubtingPolicy, "requester", approver, 1), "accounts.csv": header + "a,acme,,\n"}
		rig := gatetest.New(t, files, func(o *gate.Options) {
			o.Preview = func(_ context.Context, call preview.Call) preview.Answer {
				if call.Payload.Fields["note"].Value.String() == "unreachable" {
					return preview.Answer{Failure: "SECRET failure"}
				}
				return preview.Answer{Text: "SECRET orders"}
			}
		})
		r := tenants{rig, t, rig.Agent("assistant")}
		random := rand.New(rand.NewPCG(16, uint64(len(approver))))
		for i := range 30 {
			c := doubtful{key: fmt.Sprintf("a%03d", i), cents: `,"cents":500`, seats: fmt.Sprint(random.IntN(200)), note: "hello"}
			c.row = c.key + ",acme," + miaOfAcme + ",SECRET plan\n"
			var chosen []string // each alone, then none, then any mixture
			for j, name := range names {
				if i == j || i > len(names) && random.IntN(5) == 0 {
					chosen = append(chosen, name)
					doubts[name](&c)
				}
			}
			t.Run(approver+" "+strings.Join(chosen, ", "), func(t *testing.T) {
				if err := os.WriteFile(filepath.Join(r.Dir, "accounts.csv"), []byte(header+c.row), 0o600); err != nil {
					t.Fatal(err)
				}
				r.Options.Project.Reload() // Write would refuse a broken file
				tenants{rig, t, r.agent}.checkDoubt(c, person, len(chosen) > 0)
			})
		}
	}
}

func (r tenants) checkDoubt(c doubtful, person string, inDoubt bool) {
	ask := func(plan, rest string) *approval.Proposal {
		call := gatetest.TenantCall(kimOfAcme, "mine", fmt.Sprintf(`{"account":%q,"plan":%q,"seats":%s,"note":%q%s%s}`, c.key, plan, c.seats, c.note, c.cents, c.extra))
		return r.Ask(r.agent, call[:len(call)-1]+rest+"}")
	}
	if c.declined {
		first := ask("first", "")
		if _, err := r.Decline(r.t.Context(), identity.Person(person), first.ID, gate.No{Reason: "no"}); err != nil {
			r.No(first, opsOfHost, "no")
		}
		c.rest += `,"supersedes":{"id":"` + first.ID + `","reason":"again"}`
	}
	p := ask("basic", c.rest)
	if p.Status != approval.Pending || slices.Contains(p.Revision.Decision.Owners(), "ops") != inDoubt {
		r.t.Fatalf("it is %s and asks %v: %+v", p.Status, p.Approvers, p.Revision.Decision.Reasons)
	}
	if inDoubt {
		for _, address := range []string{kimOfAcme, miaOfAcme} {
			if read := r.readBy(p, address); strings.Contains(read, "SECRET") || strings.Contains(read, miaOfAcme) {
				r.t.Errorf("%s reads %s", address, read)
			}
			if _, err := r.Approve(r.t.Context(), identity.Person(address), p.ID, gate.Yes{Digest: p.Digest}); err == nil {
				r.t.Errorf("%s approves before the owner", address)
			}
			if _, err := r.edit(p, address, "seats", "1"); err == nil || slices.Contains(r.listed(address, gate.Query{Mine: true}), p.ID) {
				r.t.Errorf("%s is asked, or edits, before the owner", address)
			}
		}
		if p.Revision.Decision.MustWrite() {
			return
		}
		if p = r.Yes(p, opsOfHost); len(p.People().All()) == 0 {
			return
		}
	}
	if !strings.Contains(r.readBy(p, person), "SECRET") || !slices.Contains(r.listed(person, gate.Query{Mine: true}), p.ID) {
		r.t.Errorf("%s is not asked, or sees no preview", person)
	}
	if p = r.Yes(p, person); p.Status != approval.Approved {
		r.t.Errorf("it is %s", p.Status)
	}
}

// readBy is all that a person is given of a proposal.
func (r tenants) readBy(p *approval.Proposal, address string) string {
	shown, err := r.Get(r.t.Context(), identity.Person(address), p.ID)
	if err != nil {
		return ""
	}
	pol := r.LastPolicy()
	all, _ := json.Marshal([]any{shown.Revision, card.Of(shown, pol).Text(), view.Of(shown, pol, "")})
	return string(all)
}

func TestTheRequesterReadsNothingOfAnotherTenantsRecordOnABlockedProposal(t *testing.T) {
	rig := gatetest.New(t, map[string]string{"policy.yaml": doubtingPolicy, "accounts.csv": "account,tenant,plan\ng1,globex,SECRET\n"})
	r := tenants{rig, t, rig.Agent("assistant")}
	p := r.call(kimOfAcme, "mine", `{"account":"g1","plan":"basic","seats":1,"cents":5}`)
	if read := r.readBy(p, kimOfAcme); p.Status != approval.Blocked || read == "" || strings.Contains(read, "SECRET") {
		t.Errorf("it is %s, and the requester reads %s", p.Status, read)
	}
}
