package ledger_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upkeep"
)

const pat = "pat@buyer.example"

type desk struct {
	*gatetest.Rig
	t *testing.T
}

func atDesk(t *testing.T, test func(d desk)) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		test(desk{gatetest.New(t, map[string]string{"policy.yaml": gatetest.DeskPolicy}, database), t})
	})
}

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

func (s shop) edit(p *approval.Proposal, who, field, value string) (*approval.Proposal, error) {
	change := proposal.Change{Args: map[string]proposal.Value{field: proposal.Value(value)}}
	return s.Edit(s.t.Context(), identity.Person(who), p.ID, gate.Edit{Digest: p.Digest, Change: change})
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

func email(to, body string) string {
	return fmt.Sprintf(`{"action":"send_email","args":{"to":%q,"body":%q}}`, to, body)
}

func erase(t *testing.T, r *gatetest.Rig, address string) upkeep.Erasure {
	t.Helper()
	s, err := r.Concerning(t.Context(), identity.Operator, address, nil)
	refused(t, "")(nil, err)
	done, err := r.Erase(t.Context(), identity.Operator, s)
	refused(t, "")(nil, err)
	refused(t, "")(nil, r.Scrub(t.Context(), identity.Operator, false))
	return done
}
