package gate_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	sam = "sam@shop.example"
	ana = "ana@shop.example"
	raj = "raj@shop.example"
	olu = "olu@shop.example"
	ida = "ida@shop.example"
)

const charges = "charge,amount_cents\nch_7,50000\nch_8,50000\n"

type shop struct {
	*gatetest.Rig
	t   *testing.T
	bot gate.Caller
}

func openShop(t *testing.T, options ...gatetest.Option) shop {
	r := gatetest.New(t, map[string]string{"policy.yaml": gatetest.ShopPolicy, "data/charges.csv": charges}, options...)
	return shop{r, t, r.Agent("bot")}
}

// inShop runs a test on both databases.
func inShop(t *testing.T, test func(s shop), options ...gatetest.Option) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		test(openShop(t, append(slices.Clip(options), database)...))
	})
}

func refund(charge string, cents int) string {
	return fmt.Sprintf(`{"action":"refund_charge","args":{"charge":%q,"amount_cents":%d,"reason":"damaged"}}`, charge, cents)
}

func credit(charge string, cents int) string {
	return fmt.Sprintf(`{"action":"issue_credit","args":{"charge":%q,"amount_cents":%d}}`, charge, cents)
}

func citing(request string, dead *approval.Proposal) string {
	return request[:len(request)-1] + fmt.Sprintf(`,"supersedes":{"id":%q,"reason":"corrected"}}`, dead.ID)
}

func (s shop) ask(json string) *approval.Proposal {
	s.t.Helper()
	return s.Ask(s.bot, json)
}

func (s shop) redeem(p *approval.Proposal) (*approval.Proposal, error) {
	return s.Redeem(s.t.Context(), s.bot, "g_"+p.ID[2:], gate.Redemption{Action: p.Action, Args: p.Payload.Args()})
}

func (s shop) run(p *approval.Proposal, output string) *approval.Proposal {
	s.t.Helper()
	s.Must(s.redeem(p))
	return s.Must(s.Result(s.t.Context(), s.bot, p.ID, true, proposal.Value(output)))
}

func (s shop) approve(p *approval.Proposal, who string) (*approval.Proposal, error) {
	return s.Approve(s.t.Context(), identity.Person(who), p.ID, gate.Yes{Digest: p.Digest})
}

func (s shop) edit(p *approval.Proposal, who, field, value string) (*approval.Proposal, error) {
	change := proposal.Change{Args: map[string]proposal.Value{field: proposal.Value(value)}}
	return s.Edit(s.t.Context(), identity.Person(who), p.ID, gate.Edit{Digest: p.Digest, Change: change})
}

func (s shop) is(p *approval.Proposal, status approval.Status, owners ...string) *approval.Proposal {
	s.t.Helper()
	return is(s.t, s.Latest(p), status, owners...)
}

func is(t *testing.T, p *approval.Proposal, status approval.Status, owners ...string) *approval.Proposal {
	t.Helper()
	asked := p.Revision.Decision.Owners()
	slices.Sort(asked)
	if p.Status != status || owners != nil && !slices.Equal(asked, owners) {
		t.Fatalf("it is %s for %v, want %s for %v\nreasons: %+v\noutcome: %+v", p.Status, asked, status, owners, p.Revision.Decision.Reasons, p.Outcome)
	}
	return p
}

// refused returns a check that a call was refused with that code, or with "" that it succeeded.
func refused(t *testing.T, code string) func(any, error) {
	return func(_ any, err error) {
		t.Helper()
		if got := gate.CodeOf(err); got != code || code == "" && err != nil {
			t.Fatalf("refused as %q (%v), want %q", got, err, code)
		}
	}
}

func kinds(r *gatetest.Rig, t *testing.T, p *approval.Proposal) []audit.Kind {
	t.Helper()
	events, err := r.Events(t.Context(), identity.System, p.ID)
	if err != nil {
		t.Fatal(err)
	}
	var kinds []audit.Kind
	for _, e := range events {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

func (s shop) logged(p *approval.Proposal, want ...audit.Kind) {
	s.t.Helper()
	if got := kinds(s.Rig, s.t, p); !slices.Equal(got, want) {
		s.t.Fatalf("the log says %v, want %v", got, want)
	}
}

func TestARefundIsProposedApprovedAndRun(t *testing.T) {
	inShop(t, func(s shop) {
		p := s.is(s.ask(refund("ch_7", 1800)), approval.Pending, "support_lead")
		refused(s.t, "pending")(s.redeem(p))
		grant := s.Yes(p, sam).Grant()
		if grant.Resource != `"ch_7"` || grant.MaxAmount != "1800" || !slices.Equal(grant.ApprovedBy, []string{sam}) {
			s.t.Fatalf("grant: %+v", grant)
		}
		s.run(p, `{"id":9007199254740993}`)
		if got := s.is(p, approval.Executed).Outcome.Output; got != `{"id":9007199254740993}` {
			s.t.Fatalf("output: %s", got)
		}
		s.logged(p, audit.Proposed, audit.Approved, audit.Started, audit.Executed)
	})
}
