package decide

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// measured is the proposal that is timed: 14 fields, five of them proven by
// their records and one that differs from its record, which gives ten reasons.
func measured(m matrix) proposal.Request {
	r := m.quote(20)
	r.Fields["unit_price"] = proposal.Field{Value: proposal.Text("USD 3.95"), SourceRef: "price_book:" + sku(20)}
	return r
}

func BenchmarkDecide(b *testing.B) {
	m := loadMatrix(b)
	b.Run("countersign", timed(countersign(m)(measured(m))))
	b.Run("cedar", func(b *testing.B) { timed(cedar(b, m)(measured(m)))(b) })
	b.Run("opa", func(b *testing.B) { timed(opa(b, m)(measured(m)))(b) })
}

func timed[Answer any](decide func() Answer) func(*testing.B) {
	return func(b *testing.B) {
		for b.Loop() {
			decide()
		}
	}
}

func TestTheMeasuredProposalIsAsDescribed(t *testing.T) {
	m := loadMatrix(t)
	d := countersign(m)(measured(m))()
	proven := slices.DeleteFunc(slices.Clone(d.Fields), func(c policy.Checked) bool { return !c.Verified })
	if len(d.Fields) != 14 || len(proven) != 5 || len(d.Reasons) != 10 || d.Verdict != policy.Escalate {
		t.Errorf("%d fields, %d proven: %s", len(d.Fields), len(proven), summary(d))
	}
}

func TestTheThreeEnginesAgree(t *testing.T) {
	m := loadMatrix(t)
	ours, inCedar, inOPA := countersign(m), cedar(t, m), opa(t, m)
	requests := []proposal.Request{measured(m)}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		requests = append(requests, varied(m, random))
	}
	seen := map[string]bool{}
	for _, r := range requests {
		d := ours(r)()
		for name, other := range map[string]policy.Decision{"cedar": inCedar(r)(), "opa": fromOPA(t, inOPA(r)())} {
			if summary(other) != summary(d) {
				t.Fatalf("%s\ncountersign: %s\n%s: %s", proposal.Encode(r), summary(d), name, summary(other))
			}
		}
		seen[string(d.Verdict)] = true
		for _, reason := range d.Reasons {
			seen[reason.Code] = true
		}
	}
	if len(seen) != 8 {
		t.Errorf("want four verdicts and four kinds of reason, got %v", seen)
	}
}

// varied returns a quote with some fields left out and some made wrong.
func varied(m matrix, random *rand.Rand) proposal.Request {
	product, share := random.IntN(products), random.Float64()
	r := m.quote(product)
	for _, f := range m.fields {
		given := r.Fields[f.Name]
		switch random.IntN(16) {
		case 0:
			given.Value = proposal.Text(valueOf(f.Name, product+1))
		case 1:
			given.SourceRef = ""
		case 2:
			given.SourceRef = f.Source + ":" + sku(products)
		case 3:
			given.SourceRef = "catalogue:" + sku(product)
		}
		if r.Fields[f.Name] = given; random.Float64() > share {
			delete(r.Fields, f.Name)
		}
	}
	if random.IntN(10) == 0 {
		r.Signals = m.HardStops[random.IntN(len(m.HardStops)):]
	}
	return r
}

// summary holds all of a decision that the engines must agree on.
func summary(d policy.Decision) string {
	var reasons []string
	for _, r := range d.Reasons {
		reasons = append(reasons, fmt.Sprintf("%s/%s/%s/%s", r.Code, r.Field, r.Tier, r.Owner))
	}
	return fmt.Sprint(d.Verdict, slices.Sorted(slices.Values(d.Owners())), slices.Sorted(slices.Values(reasons)))
}
