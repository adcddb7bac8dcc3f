package source

import (
	"strings"
	"testing"
)

func TestJSONIsAnArrayOrAnObjectByKey(t *testing.T) {
	const first, second = `"min_quantity": 1, "unit_price": 4.20`, `"min_quantity": "1,000", "Unit Price": "3,95", "valid_until": "31.12.2026"`
	array := `[{"sku": "007", ` + first + `}, {"sku": "007", ` + second + `}]`
	for _, text := range []string{array, "\ufeff" + array, `{"products": ` + array + `}`, `{"007": [{` + first + `}, {` + second + `}]}`} {
		reads(t, priceBook(), "a.JSON", text, "007 | 4.20 from 1\n007 | 3.95 from 1000 until 2026-12-31")
	}
	byCharge := compares("amount")
	byCharge.Key = "charge"
	reads(t, byCharge, "a.json", `{"ch_7": {"amount": 1.250}, "ch_8": {"amount": 9007199254740993}}`, "ch_7 | 1.250\nch_8 | 9007199254740993")
	reads(t, byCharge, "a.json", `[{"amount": null, "charge": 1842}]`, "1842 | ")
	reads(t, byCharge, "a.json", `[]`, "")
	reads(t, byCharge, "a.json", `{"a\"]": {"amount": { "of": [1, "} \\"] }}}`, `a"] | {"of":[1,"} \\"]}`)
}

func TestBrokenJSONNamesItsLine(t *testing.T) {
	for text, says := range map[string][]string{
		"[{\"sku\": \"A\"},\n{\"sku\": \"a\"}]":     {"line 2", "duplicate key", "line 1"},
		"{\"A\": {},\n\"A\": {}}":                   {"line 2", "duplicate key"},
		"[{\"sku\": \"A\"},\n{\"name\": \"B\"}]":    {"line 2", `no "sku"`},
		"[{\"sku\": \"A\"},\n{\"sku\": \"B\"":       {"line 2", "unexpected end"},
		"[{\"sku\": \"A\"}\n{\"sku\": \"B\"}]":      {"line 2"},
		`[{"sku": "A", "price": 1, "price": 2}]`:    {`"price" twice`},
		`[{"sku": "A", "terms": {"a": 1, "a": 2}}]`: {`duplicate key "a"`},
		`[{"sku": "A", "price": 1e999999}]`:         {"digits"},
		`[{"sku": "A", "price": "1.000"}]`:          {`"price" of A`, "ambiguous"},
		`[{"sku": "A", "valid_until": false}]`:      {`"valid_until" of A`, "not a date"},
		`{"A": 4.2}`:                                {"must be an object"},
		`{"": {"sku": "A"}, "B": {"sku": "C"}}`:     {"key"},
		`[] []`:                                     {"not valid JSON"},
		``:                                          {"unexpected end"},
		`[{"a": ` + nested(40) + `, "sku": "A"}]`:   {"nested"},
	} {
		refuses(t, compares("price"), "a.json", text, says...)
	}
}

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
