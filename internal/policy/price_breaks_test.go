package policy_test

import (
	"testing"

	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

func TestPriceBreaksAreProvenWithNoQuantity(t *testing.T) {
	listed := recordtest.Literal("sku | min_quantity | unit_price | currency | valid_until",
		"TEE-20 | 100 | 1.10 | USD | 2099-12-31", "TEE-20 | 500 | 1.03 | USD | 2099-12-31", "TEE-20 | 900 | 0.50 | USD | 2020-01-01",
		"TEE-20 | 100 | 1.00 | EUR | 2099-12-31", "TEE-20 | 500 | 0.95 | EUR | 2099-12-31")
	written := recordtest.Literal("sku | min_quantity | unit_price | currency | quantity_tiers",
		"TEE-20 | 100 | 1.10 | USD | 1.10 or 1.03 dollars", "TEE-20 | 500 | 1.03 | USD | 1.10 or 1.03 dollars",
		"TEE-20 | 100 | 1.00 | EUR | 1.00 or 0.95 euros", "TEE-20 | 500 | 0.95 | EUR | 1.00 or 0.95 euros")
	p := loadText(t, matrix)
	for _, c := range []struct {
		book   *record.Table
		value  string
		proven bool
	}{
		{listed, "100+: USD 1.10; 500+: USD 1.03", true},
		{listed, "100+: EUR 1.00; 500+: EUR 0.95", true},
		{listed, "100+: USD 1.10; 500+: EUR 0.95", false},
		{listed, "100+: USD 1.10", false},
		{listed, "100+: USD 1.10; 500+: USD 1.03; 900+: USD 0.50", false},
		{written, "1.00 or 0.95 euros", true},
		{written, "100+: USD 1.10; 500+: USD 1.03", false},
	} {
		payload, facts := requestOf(t, `{"lines": [{"sku": "TEE-20", "fields": {"quantity_tiers": {"value": "`+c.value+`"}}}]}`)
		if d := p.Decide(payload, record.Set{"price_book": c.book}, facts); d.Fields[0].Verified != c.proven {
			t.Errorf("%q: proven is %v: %v", c.value, !c.proven, d.Reasons)
		}
	}
}
