package rights_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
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

func credit(charge string, cents int) string {
	return fmt.Sprintf(`{"action":"issue_credit","args":{"charge":%q,"amount_cents":%d}}`, charge, cents)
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
