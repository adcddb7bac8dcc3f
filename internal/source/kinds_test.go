package source

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/countersign-project/countersign/internal/record"
)

func oneCell(title, cell string) string { return fmt.Sprintf("sku,%q\nP-1,%q\n", title, cell) }

func TestACellOfAnotherKindProvesNothing(t *testing.T) {
	for field, cells := range map[string][]string{
		"moq":             {"tba", "nach Absprache", "另议", "–", "300?", "300 tbc", "300 pcs (old)", "0", "0 pcs", "-5", "3 weeks", "see page 4", "2027-02-01", "300/600", "Err:522", "#WERT!", "=C2*12"},
		"lead_time_range": {"ask", "12", "0 days", "40 pcs", "9-4 days", "Q2", "week 14", "12 days?", "#ДЕЛ/0!"},
		"unit_price":      {"POA", "0", "EUR 0.00", "-3.10", "12%", "3.10*", "3 days", "3.10 EUR or 3.40 USD"},
		"quantity_tiers":  {"to follow"},
		"finish":          {"?", "--", "#N/D", "#NAME?", "Fehler:502"},
	} {
		for _, cell := range cells {
			openShop(t, oneCell(field, cell), "", field).withholds(field, cell, "cell B2")
		}
	}
}

func TestACellOfItsKindProvesItsValue(t *testing.T) {
	for field, cells := range map[string][]string{
		"moq":             {"300", "40 Rollen", "800个", "25 m²", "2 pallets (96 cartons)", "300 pcs per size", "1 x 40ft container", "EUR 500"},
		"lead_time_range": {"8-12 days", "ca. 5 Wochen", "2 à 3 semaines", "10个工作日", "10 working days after approval", "8 days - 12 days"},
		"unit_price":      {"3.10", "3.10 €", "USD 3.10 per kg", "USD 3.10 FOB Izmir", "USD 3.10 each"},
		"finish":          {"matt black", "#FF0000", "RAL 9005", "✓"},
	} {
		for _, cell := range cells {
			s := openShop(t, oneCell(field, cell), "", field)
			if s.proves(field, cell); s.lint() != "" {
				t.Error(s.lint())
			}
		}
	}
}

func TestNoWordsAreAQuantityADurationOrAPrice(t *testing.T) {
	header := record.SheetHeader([]string{"a", "b", "c"}).WithKinds([]record.Kind{record.KindQuantity, record.KindDuration, record.KindPrice}, nil)
	rapid.Check(t, func(t *rapid.T) {
		cell := rapid.StringMatching(`[\pL\pP\pS ]{1,12}`).Draw(t, "cell")
		row := record.NewRow(header, "k", []string{cell, cell, cell}, record.Terms{})
		for _, column := range row.Columns() {
			if row.Proves(column, cell) || row.Unread(column) == "" {
				t.Fatalf("%q passes in %s", cell, column)
			}
		}
	})
}

func TestAnOwnColumnHoldsWhatMostOfItsCellsDo(t *testing.T) {
	openShop(t, "sku,pack\nP-1,open\nP-2,50\nP-3,24 pcs\n", "", "pack").withholds("pack", "open", "has no number")
	openShop(t, "sku,pack\nP-1,loose\nP-2,50\nP-3,gift box\n", "", "pack").proves("pack", "loose")
	openShop(t, "sku,list_price\nP-1,0.00\nP-2,5.00\n", "", "list_price").withholds("list_price", "0.00", "is zero")
	openShop(t, oneCell("sample_price", "Free of charge"), "", "sample_price").proves("sample_price", "Free of charge")
	openShop(t, oneCell("in_stock", "0"), "", "in_stock").proves("in_stock", "0")
	openShop(t, oneCell("Weight (kg)", "later"), "", "weight").withholds("weight", "later")
}

func TestThePolicyCanStateAKindOrAUnit(t *testing.T) {
	openShop(t, oneCell("lead_time_range", "ex stock"), "columns: { Lead time range: text }", "lead_time_range").proves("lead_time_range", "ex stock")
	openShop(t, oneCell("transit", "varies"), "columns: { transit: duration }", "transit").withholds("transit", "varies", "not a duration")
	openShop(t, oneCell("launch", "soon"), "columns: { launch: date }", "launch").withholds("launch", "soon", "not a date")
	openShop(t, oneCell("MOQ (hanks)", "20"), "", "moq").withholds("moq", "20", "not a known unit")
	openShop(t, oneCell("MOQ (hanks)", "20"), "units: [hanks]", "moq").proves("moq", "20 hanks")
	openShop(t, `[{"sku": "P-1", "moq": "tba"}]`, "", "moq").withholds("moq", "tba", "line 1")
}

func priced(title, cell, column, beside string) string {
	return fmt.Sprintf("sku,%q,currency,%s\nP-1,%q,EUR,%s\n", title, column, cell, beside)
}

func TestAPriceKeepsItsCurrencyAndWhatItIsFor(t *testing.T) {
	for file, want := range map[string]string{
		priced("Unit price (netto)", "3.10", "x", ""):            "EUR 3.10",
		priced("Unit price (EUR/100 pcs)", "310", "x", ""):       "EUR 310 per 100 pcs",
		priced("unit_price", "310 / 1000", "x", ""):              "EUR 310 per 1000",
		priced("unit_price", "310", "Preiseinheit", "100"):       "EUR 310 per 100",
		priced("unit_price", "3.10", "price_unit", "1 pc"):       "EUR 3.10",
		priced("unit_price", "$3", "unit_price_currency", "CAD"): "CAD 3",
	} {
		openShop(t, file, "", "unit_price").proves("unit_price", want)
	}
	if openShop(t, priced("unit_price", "310", "per", "100"), "", "unit_price").sends("unit_price", "310") {
		t.Error("a price per 100 was sent without saying so")
	}
	for file, says := range map[string]string{
		priced("unit_price", "$310", "x", ""):                         "two currencies, $ and EUR",
		priced("Unit price (GBP)", "310", "x", ""):                    "two currencies, GBP and EUR",
		priced("Unit price (cents)", "310", "x", ""):                  "not understood",
		priced("unit_price", "310", "per", "tbc"):                     "not understood",
		"sku,unit_price,currency\nP-1,310,tbc\n":                      "not a known currency",
		"sku,unit_price,currency\nP-1,310,\n":                         "has no currency",
		priced("unit_price", "310", "x", "") + "Prices per 1000,,,\n": "may be per 1000",
	} {
		s := openShop(t, file, "", "unit_price")
		s.withholds("unit_price", "310", "cell B2", says)
		s.withholds("unit_price", "EUR 310")
	}
}

func TestBreaksCountTheUnitThatTheProductIsSoldIn(t *testing.T) {
	book := func(title, moq string) shop {
		return openShop(t, "sku,"+title+",unit_price,moq\nP-1,5,9.00,"+moq+"\nP-1,50,8.00,"+moq+"\n", "breaks: from", "unit_price", "moq")
	}
	book("from (boxes)", "60 pcs").withholds("unit_price", "8.00", "counts boxes")
	book("from (boxes)", "60").withholds("unit_price", "8.00", "counts boxes")
	book("from (kg)", "60 pcs").withholds("unit_price", "8.00", "counts kg")
	book("from (boxes)", "5 boxes").proves("unit_price", "8.00")
	book("from (Stück)", "60 pcs").proves("unit_price", "8.00")
	book("from (kg)", "60").proves("unit_price", "8.00")
}

func TestAnOpenPriceEndsTheBreakBelowIt(t *testing.T) {
	s := openShop(t, "sku,from,unit_price\nP-1,5,USD 9\nP-1,1000,ask\n", "breaks: from", "unit_price")
	s.withholds("unit_price", "USD 9", "cell C3")
	if rows := s.Tables.Find("stock", "P-1").In("USD").Rows; len(rows) != 2 {
		t.Errorf("asked for in USD, the record has %d rows", len(rows))
	}
}

func TestARowInTheLogIsUnderstoodAsItWas(t *testing.T) {
	row := openShop(t, oneCell("moq", "tba"), "", "moq").Tables.Find("stock", "P-1").Rows[0]
	stored, err := json.Marshal(row)
	var back record.Row
	must(t, err, json.Unmarshal(stored, &back))
	if back.Proves("moq", "tba") || !strings.Contains(back.Unread("moq"), "cell B2") {
		t.Errorf("%s came back as %q", stored, back.Unread("moq"))
	}
}

func TestAFieldGivesItsKindToAColumnOfAnotherName(t *testing.T) {
	under := func(field, column, file string) shop {
		return openUnder(t, "version: 1\nowners: { sales: lena@export.example }\nfields: { "+field+": { source: stock, column: "+column+" } }\n", file)
	}
	if under("moq", "smallest", oneCell("smallest", "tba")).sends("moq", "tba") {
		t.Error("a placeholder was sent")
	}
	for column, c := range map[string][3]string{
		"least_rolls": {"moq", "sku,least_rolls,unit\nP-1,6,pcs\n", "6 rolls"},
		"price_cents": {"price", "sku,price_cents,currency\nP-1,420,USD\n", "420"},
		"tags":        {"labels", `[{"sku": "P-1", "tags": []}]`, "[]"},
	} {
		if got := under(c[0], column, c[1]).quote(column); got != c[2] {
			t.Errorf("%s is quoted as %q", column, got)
		}
	}
}

func TestARecordIsTheSameInAnotherRow(t *testing.T) {
	find := func(rows string) record.Found {
		return openShop(t, "sku,moq\n"+rows, "", "moq").Tables.Find("stock", "P-1")
	}
	if first := find("P-1,5\n"); !first.Same(find("P-0,9\nP-1,5\n")) || first.Same(find("P-1,50\n")) {
		t.Error("a record was told by its row, or not by its cells")
	}
}
