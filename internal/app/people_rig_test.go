package app_test

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/doctor"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
)

const (
	theOwner     = "sam@shop.test"
	theUnasked   = "ana@shop.test"
	theDeputy    = "dee@shop.test"
	theAuditor   = "aud@shop.test"
	theAdmin     = "ida@shop.test"
	theRequester = "kim@shop.test"
	theStranger  = "eve@shop.test"
)

const officePolicy = `version: 1
owners: { lead: sam@shop.test, finance: ana@shop.test, stores: dee@shop.test }
admins: [ida@shop.test]
auditors: [aud@shop.test]
hard_stops: [bank_detail_change]
max_waiting: 10000
calendar: { zone: Europe/Berlin }
fields:
  moq: { tier: auto, source: catalogue, approver: lead }
categories:
  enquiry: { approver: lead }
  grievance: { approver: lead, restricted: true }
actions:
  lookup: { tier: auto, fields: { order: {} } }
  refund: { tier: review, approver: lead, target: charge, fields: { charge: {}, note: {} } }
  credit:
    tier: review
    approver: lead
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    target: account
    amount: cents
    fields: { account: {}, cents: { type: integer, currency: USD, minor_units: true } }
`

// An office is a running server with one of each kind of person, and a clock that the test moves.
type office struct {
	*app.Server
	t       *testing.T
	stop    func()
	elapsed atomic.Int64
	serial  atomic.Int64
	bot     gate.Caller
	botKey  string
}

func openOffice(t *testing.T, settings string) *office {
	t.Helper()
	return officeOn(t, projectOf(t, officePolicy, settings))
}

func officeOn(t *testing.T, c *config.Config, before ...func(*app.Server)) *office {
	t.Helper()
	o := &office{t: t}
	var err error
	o.Server, err = app.Listen(t.Context(), c, app.Options{Now: o.now, Checklist: doctor.Attend})
	check(t, err)
	for _, change := range before {
		change(o.Server)
	}
	o.stop = serveUntilStopped(t, o.Server)
	o.botKey, _ = o.key(identity.Key{Name: "bot", Intent: true})
	o.bot, err = rights.Of(o.Gate).Authenticate(t.Context(), o.botKey)
	check(t, err)
	return o
}

func (o *office) now() time.Time { return gatetest.Start.Add(time.Duration(o.elapsed.Load())) }

func (o *office) advance(d time.Duration) {
	o.elapsed.Add(int64(d))
	check(o.t, o.Gate.Sweep(o.t.Context(), identity.System))
}

func (o *office) key(k identity.Key) (secret, id string) {
	secret, k, err := rights.Of(o.Gate).CreateKey(o.t.Context(), identity.Operator, k)
	check(o.t, err)
	return secret, k.ID
}

func (o *office) visitor() *testbed.Visitor {
	return testbed.NewVisitor(o.t, "http://"+o.Listener().Addr().String())
}

func (o *office) link(address string) string {
	link, err := o.SignInLink(o.t.Context(), address)
	check(o.t, err)
	return link
}

func (o *office) as(address string) *testbed.Visitor {
	o.t.Helper()
	v := o.visitor()
	expect(o.t, v.Spend(o.link(address)), http.StatusSeeOther)
	return v
}

func (o *office) propose(json string) *approval.Proposal {
	o.t.Helper()
	filed, err := o.Gate.Propose(o.t.Context(), o.bot, gate.Submission{Request: gatetest.Request(o.t, json)})
	check(o.t, err)
	return filed.Proposal
}

// refundFor proposes a refund that waits for theOwner.
func (o *office) refundFor(requester string) *approval.Proposal {
	o.t.Helper()
	return o.propose(fmt.Sprintf(`{"action":"refund","args":{"charge":"ch_%d"},"intent":{"user":%q,"text":"refund it"}}`, o.serial.Add(1), requester))
}

// revise changes the policy's text, and waits until that is in force.
func (o *office) revise(old, replacement string) {
	o.t.Helper()
	text := strings.NewReplacer("version: 1", "version: 2", old, replacement).Replace(officePolicy)
	check(o.t, os.WriteFile(o.Config.Path(config.PolicyFile), []byte(text), 0o644))
	testbed.Eventually(o.t, "the new policy", func() bool { return o.Project.Rules().Policy.Text == text })
}

func expect(t *testing.T, a testbed.Answer, status int, says ...string) testbed.Answer {
	t.Helper()
	if a.Status != status {
		t.Fatalf("got %d, want %d: %s %s", a.Status, status, a.Location, a.Body)
	}
	for _, words := range says {
		if !strings.Contains(a.Body, words) {
			t.Fatalf("the page does not say %q: %s", words, a.Body)
		}
	}
	return a
}

var accountHeading = regexp.MustCompile(`<h2 id="you">([^<]+)`)

// expectSignedIn checks whose account a visitor sees; "" for nobody's.
func expectSignedIn(t *testing.T, v *testbed.Visitor, want string) {
	t.Helper()
	var got string
	if found := accountHeading.FindStringSubmatch(v.Get("/account").Body); found != nil {
		got = found[1]
	}
	if got != want {
		t.Fatalf("signed in as %q, want %q", got, want)
	}
}
