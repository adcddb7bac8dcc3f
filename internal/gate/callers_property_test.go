package gate_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

const fleetPolicy = `
version: VERSION
owners: { lead: sam@shop.example }
actions:
  ACTION:
    tier: auto
    effect: EFFECT
    target: service
    stop_for: 5m
    fields: { service: { from: any }, size: {} }
    rules: [{ when: "args.size > 1", tier: review }]
`

// A fleetCall is one call of a host's function, which it may send any number of times.
type fleetCall struct {
	id                 int
	agent              gate.Caller
	user, scope, key   string
	service            string
	request            proposal.Request
	runs, reportedDone int
}

type fleet struct {
	shop
	rand    *rand.Rand
	agents  []gate.Caller
	action  string
	version int
	calls   []*fleetCall
	ran     map[string]bool // by proposal
	finals  [][2]string     // scope and service
}

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func (f *fleet) editPolicy() {
	f.version++
	f.action = pick(f.rand, "scale", "scale", "resize")
	f.Write("policy.yaml", strings.NewReplacer("VERSION", fmt.Sprint(f.version+1), "ACTION", f.action, "EFFECT", pick(f.rand, "size", "capacity")).Replace(fleetPolicy))
}

func (f *fleet) newCall() *fleetCall {
	c := &fleetCall{
		id: len(f.calls), agent: pick(f.rand, f.agents...), user: pick(f.rand, "", "kim", "lee"),
		scope: pick(f.rand, "", "acme", "acme", "globex"), service: pick(f.rand, "web", "web", "db", "mail", "queue"),
	}
	size := 1 + f.rand.IntN(2)
	if len(f.calls) > 0 && f.rand.IntN(2) == 0 { // the last one over again, or another user's equal one
		last := f.calls[len(f.calls)-1]
		c.agent, c.user, c.scope, c.service, size = last.agent, pick(f.rand, last.user, c.user), last.scope, last.service, 2
	}
	own := 0 // callers number their keys alike, so keys collide across users and scopes
	for _, other := range f.calls {
		if other.agent.Name() == c.agent.Name() && other.user == c.user && other.scope == c.scope {
			own++
		}
	}
	c.key = fmt.Sprint("call-", own)
	c.request = gatetest.Request(f.t, from(c.user, c.scope, fmt.Sprintf(`{"action":%q,"args":{"service":%q,"size":%d}}`, f.action, c.service, size)))
	f.calls = append(f.calls, c)
	return c
}

// attempt does what an SDK does, and may die at any step.
func (f *fleet) attempt(c *fleetCall) {
	filed, err := f.Propose(f.t.Context(), c.agent, gate.Submission{Request: c.request, IdempotencyKey: c.key})
	p := f.Must(filed.Proposal, err)
	if p.Agent != c.agent.Name() || p.Requester() != c.user || p.Scope() != c.scope {
		f.t.Fatalf("%+v got the proposal of %s, %q and %q", c, p.Agent, p.Requester(), p.Scope())
	}
	if p.Status == approval.Pending && f.rand.IntN(3) > 0 {
		p = f.answer(p, c)
	}
	mine := proposal.Value(fmt.Sprint(c.id))
	if p.Status == approval.Approved && f.rand.IntN(5) > 0 {
		_, err := f.Redeem(f.t.Context(), c.agent, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args(), IdempotencyKey: c.key})
		if gate.CodeOf(err) == approval.EndStale {
			return
		}
		f.Must(p, err)
		f.noteRun(c, p)
		if f.rand.IntN(8) > 0 {
			p = f.Must(f.Result(f.t.Context(), c.agent, p.ID, true, mine))
		}
	}
	if p.Status == approval.Executed && !f.RanForAnother(p, c.key) {
		if c.reportedDone++; c.runs != 1 || p.Outcome.Output != mine {
			f.t.Fatalf("%+v is reported done with the result %s", c, p.Outcome.Output)
		}
	}
}

func (f *fleet) answer(p *approval.Proposal, c *fleetCall) *approval.Proposal {
	if f.rand.IntN(10) > 0 {
		return f.Yes(p, sam)
	}
	final := c.service != "web"
	if final {
		f.finals = append(f.finals, [2]string{c.scope, c.service})
	}
	return f.Must(f.Decline(f.t.Context(), identity.Person(sam), p.ID, gate.No{Final: final}))
}

func (f *fleet) noteRun(c *fleetCall, p *approval.Proposal) {
	if c.runs++; c.runs > 1 || f.ran[p.ID] {
		f.t.Fatalf("%+v or %s ran twice", c, p.ID)
	}
	f.ran[p.ID] = true
	for _, no := range f.finals {
		if no[1] == c.service && (no[0] == c.scope || no[0] == "" || c.scope == "") {
			f.t.Fatalf("%+v ran after a final no to %v", c, no)
		}
	}
}

func TestEveryCallIsItsCallersOwnAndRunsAtMostOnce(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			inShop(t, func(s shop) {
				f := &fleet{shop: s, rand: rand.New(rand.NewPCG(seed, 12)), agents: []gate.Caller{s.bot, s.Agent("other")}, ran: map[string]bool{}}
				f.editPolicy()
				for range 250 {
					switch n := f.rand.IntN(40); {
					case n == 0:
						f.editPolicy()
					case n < 4:
						f.Advance(3 * time.Minute)
					case n < 22 || len(f.calls) == 0:
						f.attempt(f.newCall())
					default:
						f.attempt(pick(f.rand, f.calls[max(0, len(f.calls)-8):]...))
					}
				}
				retried := 0
				for _, c := range f.calls {
					retried += max(c.reportedDone-1, 0)
				}
				if len(f.ran) < 20 || retried < 5 {
					s.t.Fatalf("only %d calls ran, and %d retries got a result", len(f.ran), retried)
				}
			})
		})
	}
}
