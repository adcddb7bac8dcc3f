package targets_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/targets"
	"github.com/countersign-project/countersign/internal/upkeep"
)

const sam, raj, kim = "sam@shop.example", "raj@shop.example", "kim@shop.example"

const shopPolicy = `version: 1
owners: { support: sam@shop.example }
actions:
  refund: { tier: review, effect: pay_back, target: charge, amount: cents, fields: { charge: {}, cents: { type: integer } } }
  credit: { tier: auto, effect: pay_back, target: charge, amount: cents, fields: { charge: { from: any }, cents: { type: integer, from: any } } }
  dispute: { tier: review, target: charge, fields: { charge: {}, cents: {} } }
  ban: { tier: review, target: user, fields: { user: {} } }
  look_up:
    risk: { reversible: true, blast_radius: one, cost: none, external: false }
    target: charge
    fields: { charge: { from: any }, cents: { from: any } }
`

type shop struct {
	*gatetest.Rig
	t   testing.TB
	bot gate.Caller
}

func open(t testing.TB, policy string, options ...gatetest.Option) shop {
	r := gatetest.New(t, map[string]string{"policy.yaml": policy}, options...)
	return shop{r, t, r.Agent("bot")}
}

func (s shop) ask(action, charge string, cents int, more ...string) *approval.Proposal {
	s.t.Helper()
	return s.Ask(s.bot, fmt.Sprintf(`{"action": %q, "args": {"charge": %q, "cents": %d}%s}`, action, charge, cents, strings.Join(more, "")))
}

func in(scope string) string { return `, "scope": "` + scope + `"` }

func citing(p *approval.Proposal) string {
	return `, "supersedes": {"id": "` + p.ID + `", "reason": "The amount is right now."}`
}

func (s shop) start(p *approval.Proposal, noResult bool) *approval.Proposal {
	s.t.Helper()
	if p.Status == approval.Pending {
		p = s.Yes(p, sam)
	}
	return s.Must(s.Redeem(s.t.Context(), s.bot, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args(), NoResult: noResult}))
}

func (s shop) run(p *approval.Proposal) *approval.Proposal { return s.start(p, true) }

func (s shop) pass(d time.Duration) {
	s.t.Helper()
	s.Advance(d)
	if err := s.Sweep(s.t.Context(), identity.System); err != nil {
		s.t.Fatal(err)
	}
}

func (s shop) shows(reader string, p *approval.Proposal, want ...*approval.Proposal) {
	s.t.Helper()
	h, err := targets.HistoryOf(s.t.Context(), s.Gate, identity.Person(reader), s.Latest(p))
	describe := func(all []*approval.Proposal) (lines []string) {
		for _, p := range all {
			lines = append(lines, p.Action+" "+p.ID)
		}
		return lines
	}
	if err != nil || !slices.Equal(describe(h.Others), describe(want)) {
		s.t.Fatalf("the history is %v, want %v: %v", describe(h.Others), describe(want), err)
	}
}

func TestAHistoryHoldsWhatRanWaitsWasRefusedOrIsUnknown(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		s := open(t, shopPolicy, database)
		credited := s.run(s.ask("credit", "ch_1", 100))
		lost := s.start(s.ask("refund", "ch_1", 200), false)
		declined := s.No(s.ask("refund", "CH_1", 300), sam, "")
		s.pass(200 * 24 * time.Hour)
		s.pass(48 * time.Hour)

		unspent := s.ask("credit", "ch_1", 400)
		disputed := s.ask("dispute", "ch_1", 1)
		s.run(s.ask("look_up", "ch_1", 1))
		s.Ask(s.bot, `{"action": "ban", "args": {"user": "ch_1"}}`)
		s.run(s.ask("refund", "ch_2", 500))
		s.Must(s.Cancel(t.Context(), s.bot, s.ask("refund", "ch_1", 600).ID))
		if unspent.Status != approval.Approved {
			t.Fatalf("the credit is %s", unspent.Status)
		}
		s.shows(sam, s.ask("refund", "ch_1", 700), lost, credited, disputed, unspent, declined)
	})
}

func TestAHistoryStaysInItsScope(t *testing.T) {
	s := open(t, shopPolicy)
	north, south := s.run(s.ask("credit", "ch_1", 1, in("north"))), s.run(s.ask("credit", "ch_1", 2, in("south")))
	everywhere := s.run(s.ask("credit", "ch_1", 3))
	waitsSouth, waitsNorth := s.ask("refund", "ch_1", 4, in("south")), s.ask("refund", "ch_1", 5, in("north"))
	s.shows(sam, waitsNorth, everywhere, north)
	s.shows(sam, s.ask("refund", "ch_1", 6), everywhere, south, north, waitsNorth, waitsSouth)
}

func TestAHistoryFollowsEditsRenamesAndErasures(t *testing.T) {
	s := open(t, shopPolicy)
	moved, erased := s.ask("refund", "ch_1", 1), s.run(s.ask("refund", "ch_2", 2))
	s.run(s.Must(s.Edit(t.Context(), identity.Person(sam), moved.ID, gate.Edit{
		Digest: moved.Digest, Change: proposal.Change{Args: map[string]proposal.Value{"charge": `"ch_2"`}},
	})))
	if _, err := s.Erase(t.Context(), identity.Operator, upkeep.Selection{Proposals: []string{erased.ID}}); err != nil {
		t.Fatal(err)
	}
	s.Write("policy.yaml", strings.NewReplacer("pay_back", "money_back", "version: 1", "version: 2").Replace(shopPolicy))
	s.shows(sam, s.ask("refund", "ch_1", 3))
	s.shows(sam, s.ask("refund", "ch_2", 4), moved)
}

func TestAHistoryIsForThoseWhoMaySeeIt(t *testing.T) {
	s := open(t, gatetest.DeskPolicy)
	complaint := s.Handle(gatetest.Letter{From: "pat@x.example", ID: "a", Category: "grievance"})
	enquiry := s.Handle(gatetest.Letter{From: "pat@x.example", ID: "b", Category: "enquiry", Topic: "payment_terms"})
	s.shows(sam, enquiry)
	s.shows("ida@shop.example", enquiry)
	s.shows(raj, enquiry, complaint)

	s = open(t, shopPolicy)
	s.run(s.ask("credit", "ch_1", 9))
	p := s.ask("refund", "ch_1", 1, `, "intent": {"user": "`+kim+`", "text": "refund it"}`)
	for _, c := range []gate.Caller{identity.Person(kim), s.bot, {}} {
		if h, err := targets.HistoryOf(t.Context(), s.Gate, c, p); gate.CodeOf(err) == "" || len(h.Others) > 0 {
			t.Errorf("%q got %d proposals: %v", c.Name(), len(h.Others), err)
		}
	}
}

func TestABusyTargetKeepsItsUnknownOutcomeInSight(t *testing.T) {
	s := open(t, shopPolicy)
	lost := s.start(s.ask("credit", "ch_1", 1), false)
	s.pass(2 * time.Hour)
	for i := range targets.Most + 5 {
		s.run(s.ask("credit", "ch_1", 2+i))
	}
	h, err := targets.HistoryOf(t.Context(), s.Gate, identity.Person(sam), s.ask("refund", "ch_1", 999))
	if err != nil || len(h.Others) != targets.Most || !h.More || h.Others[0].ID != lost.ID {
		t.Fatalf("got %d, more: %v: %v", len(h.Others), h.More, err)
	}
}
