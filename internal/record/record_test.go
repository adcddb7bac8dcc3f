package record_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

var shop = record.Set{
	"catalogue": recordtest.Literal("SKU | MOQ | Unit | Unit Price | Currency | Lead time (days) | Weight | Note",
		"VLV-20 | 200 | pcs | 4.20 | USD | 15-20 | 1.250 |",
		"VLV-20-B | 1,000 pcs | | $5 | CAD",
		"007 | 5", "Hex Bolt | 5", "Hex Bolt M8 | 5", "阀门 | 5"),
	"prices": recordtest.Literal("sku | min_quantity | price | currency | valid_from | valid_until",
		"A | 100 | 5 | USD | | 2026-06-30", "A | 500 | 4 | USD | | 2026-06-30", "A | 100 | 6 | USD | 2026-07-01 | 2026-12-31",
		"B | | 7 | USD | 2026-01-01", "B | | 8 | USD | 2026-06-01", "B | | 6.50 | EUR | 2026-01-01"),
	"orders": recordtest.LiteralJSON(`{"#W1": {"total": 4.20, "id": 9007199254740993, "address": {"zipCode": "01234"}, "items": [{"n": 1}], "gone": null}}`),
	"faq":    record.Missing("there is no file"),
}

func TestARowProvesOnlyItsOwnValues(t *testing.T) {
	for _, c := range []struct {
		source, key, column string
		proves, not         []string
	}{
		{"catalogue", " vlv-20 ", "moq", []string{"200", "200 PCS"}, []string{"200 kg", "USD 200", "20"}},
		{"catalogue", "VLV-20", "unit_price", []string{"4.2", "4,20 USD"}, []string{"EUR 4.20", "$4.20", "4.20 pcs"}},
		{"catalogue", "VLV-20", "lead_time", []string{"15–20 days"}, []string{"15-20 weeks", "15 days"}},
		{"catalogue", "VLV-20", "weight", []string{"1.25", "1.250"}, []string{"1250", "1,250", "1.25 pcs"}},
		{"catalogue", "VLV-20", "note", nil, []string{"", " "}},
		{"catalogue", "VLV-20", "colour", nil, []string{""}},
		{"catalogue", "VLV-20-B", "moq", []string{"1000 pcs"}, []string{"1 pcs", "1.000 pcs"}},
		{"catalogue", "VLV-20-B", "UnitPrice", []string{"CAD 5.00", "$5"}, []string{"USD 5"}},
		{"catalogue", "7", "moq", nil, []string{"5"}},
		{"prices", "B", "price", []string{"USD 8", "€6.50"}, []string{"USD 7", "USD 6.50", "EUR 8", "6.50"}},
		{"orders", "#w1", "id", []string{"9007199254740993"}, []string{"9007199254740992"}},
		{"orders", "#W1", "address.zip_code", []string{"01234"}, []string{"1234"}},
		{"orders", "#W1", "items.0.n", []string{"1"}, []string{"2"}},
		{"orders", "#W1", "gone", nil, []string{"", "null"}},
	} {
		recorder := record.Record(shop)
		recorder.Find(c.source, c.key)
		for _, finder := range []record.Finder{shop, stored(t, recorder.Snapshot())} {
			row, _ := finder.Find(c.source, c.key).Pick(nil, time.Date(2026, 8, 1, 0, 0, 0, 0, time.UTC))
			for _, value := range slices.Concat(c.proves, c.not) {
				if got := row.Proves(c.column, value); got != slices.Contains(c.proves, value) {
					t.Errorf("%T: %s of %s proves %q: %v", finder, c.column, c.key, value, got)
				}
			}
		}
	}
}

func stored(t *testing.T, s record.Snapshot) (back record.Snapshot) {
	t.Helper()
	data, err := json.Marshal(s)
	if err := errors.Join(err, json.Unmarshal(data, &back)); err != nil {
		t.Fatal(err)
	}
	return back
}

func TestPickFollowsQuantityAndDay(t *testing.T) {
	for _, c := range [][5]string{
		{"prices", "A", "100", "2026-01-01", "USD 5"},
		{"prices", "A", "499", "2026-01-01", "USD 5"},
		{"prices", "A", "500", "2026-06-30", "USD 4"},
		{"prices", "A", "500", "2026-07-01", "USD 6"},
		{"prices", "A", "", "2026-07-01", "USD 6"},
		{"prices", "A", "", "2026-01-01", "depends on the quantity"},
		{"prices", "A", "99", "2026-01-01", "covers a quantity of 99"},
		{"prices", "A", "100", "2027-01-01", "last day was 2026-12-31"},
		{"prices", "B", "", "2025-12-31", "not valid before 2026-01-01"},
		{"prices", "B", "", "2026-05-31", "USD 7"},
		{"prices", "C", "", "2026-01-01", "no such record"},
		{"faq", "C", "", "2026-01-01", "there is no file"},
		{"unknown", "C", "", "2026-01-01", "has no records"},
	} {
		var quantity *decimal.Decimal
		if c[2] != "" {
			quantity = new(decimal.RequireFromString(c[2]))
		}
		at, _ := time.Parse(time.RFC3339, c[3]+"T23:59:59-08:00")
		row, why := shop.Find(c[0], c[1]).Pick(quantity, at)
		if text, _ := row.Text("price"); !strings.Contains(text+why, c[4]) {
			t.Errorf("%v: got %q, %q", c, text, why)
		}
	}
}

func TestNamedFindsWholeKeys(t *testing.T) {
	for text, want := range map[string]string{
		"vlv-20, VLV-20 and (007).":         "VLV-20 007",
		"VLV-200, XVLV-20, VLV-20.5, 0070":  "",
		"VLV-20-B/VLV-20-C":                 "VLV-20-B",
		"a hex\n bolt m8 and a Hex Bolt M9": "Hex Bolt M8 Hex Bolt",
		"请问ＶＬＶ\u2011２\u200b０阀门的价格":          "VLV-20 阀门",
	} {
		if got := strings.Join(shop.Named("catalogue", text), " "); got != want {
			t.Errorf("%q names %q, want %q", text, got, want)
		}
	}
}

func TestAReplayFailsWhatWasNeverAsked(t *testing.T) {
	recorder := record.Record(shop)
	recorder.Find("catalogue", "nothing")
	recorder.Named("catalogue", "Dear Kim, VLV-20")
	replay := stored(t, recorder.Snapshot()).Replay()
	if replay.Find("catalogue", "NOTHING").Failed || len(replay.Named("catalogue", "Dear Kim, VLV-20")) != 1 || replay.Missed() {
		t.Error("the replay lost an answer")
	}
	if !replay.Find("catalogue", "VLV-20").Failed || !replay.Missed() {
		t.Error("the replay answered a new question")
	}
}

func TestProvingTheSameTextAllocatesNothing(t *testing.T) {
	at := time.Now()
	allocations := testing.AllocsPerRun(10, func() {
		if row, _ := shop.Find("catalogue", "VLV-20-B").Pick(nil, at); !row.Proves("moq", "1,000 pcs") {
			t.Error("not proven")
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
