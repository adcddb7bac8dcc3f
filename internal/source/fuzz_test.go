package source

import (
	"encoding/json"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// sound checks that every row can be found by its key, and be written to the log.
func sound(t *testing.T, table *record.Table) {
	for row := range table.All() {
		if len(record.Set{"s": table}.Find("s", row.Key()).Rows) == 0 {
			t.Fatalf("%q cannot be found", row.Key())
		}
		stored, _ := row.MarshalJSON()
		var back record.Row
		must(t, json.Unmarshal(stored, &back))
		if text, ok := row.Text("unit_price"); ok && !back.Proves("unit_price", text) {
			t.Fatalf("%s does not prove %q", stored, text)
		}
	}
}

func fuzzFile(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, r := range []reading{priceBook(), compares("unit_price")} {
			if table, err := r.parse(name, data); err == nil {
				sound(t, table)
			}
		}
	})
}

func FuzzCSV(f *testing.F) {
	fuzzFile(f, "a.csv", cleanBook,
		"Title\n\nSKU;Min Quantity;Unit Price (EUR);valid_from;expires\n\"A\";200-999 pcs;1.250,5;1. Mai 2026;12/31/26\n;1.000+;2e+01\n",
		"sku\tunit_price\tmax_qty\n1/2\"\t＄４,２０\t#N/A")
}

func FuzzJSON(f *testing.F) {
	fuzzFile(f, "a.json", `[{"sku": "A", "min_quantity": 1e2, "unit_price": "4,20", "currency": "€", "valid_until": "2026-12-31"}]`,
		`{"A": [{"min_quantity": "1,000", "unit_price": {"a": [1]}}], "B": {}}`)
}

func FuzzWorksheet(f *testing.F) {
	f.Add(otherWriters)
	f.Add(`<worksheet xmlns="` + spreadsheetML + `"><sheetData><row r="1"><c t="str"><v>sku</v></c><c t="str"><v>unit_price</v></c></row><row><c><v>7</v></c><c s="1"><v>4.2E-1</v></c></row>` +
		`<row hidden="1"><c t="b"><v>1</v></c></row></sheetData><mergeCells><mergeCell ref="B2:B3"/></mergeCells></worksheet>`)
	f.Fuzz(func(t *testing.T, text string) {
		if table, err := compares("unit_price").parse("a.xlsx", []byte(rawWorkbook(t, text))); err == nil {
			sound(t, table)
		}
	})
}

func FuzzNumberFormat(f *testing.F) {
	f.Add(`[>=100][$€-407]\ #,##0.0#%" x";d;"-"??;@`, "4.25")
	f.Fuzz(func(t *testing.T, code, stored string) {
		if shown, _, _ := parseNumberFormat(code).show(stored, false); len(shown) > 2*len(code)+1000 {
			t.Fatalf("%s is shown in %d bytes", stored, len(shown))
		}
	})
}

func FuzzADesksListIsReadOrRefused(f *testing.F) {
	f.Add("Prices in EUR per 100 (rope per metre); FOB Porto\n,,USD,\nCode,Name,MOQ,<100,100+\nROPE\nR-1,Rope,5,1.20,1.10\n,,,5+,50+\nR-2,,,-,POA\n")
	f.Add("Customer,Item,Their part,Qty 1,Price 1,Qty 2,Price 2,Valid until\nAlder,P-1,A,1,$2.00,5,1.90,2027-01-02\n,,,9,1.80\n")
	f.Add("Customer,Mail,Discount %\nAlder,a@alder.example,5\n\nCode,Alder,Price EUR,,Code,Price USD\nP-1,1.00,2.00,,P-1,3.00\n\nQuestion,Answer\nWhy?,So.\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := shelf{}.open("list.csv", []byte(text), false)
		must(t, err)
		w := &Workbook{file}
		sheets, _ := w.Survey(policy.Source{}, 2027)
		for _, role := range policy.SheetRoles {
			how := policy.Source{Sheets: []policy.Sheet{{Name: "csv", Holds: role}}, MOQFromBreaks: true}
			for _, part := range policy.Parts {
				if table, err := w.Take(how, part); (table == nil) == (err == nil) {
					t.Fatalf("%s: a table or an error is due, and it is %v", part, err)
				}
			}
			if prices, err := w.Take(how, policy.PartPrices); w.CheckPrices(how, sheets) == nil && (err != nil || prices.Len() == 0) {
				t.Fatal("nothing says why there are no prices")
			}
		}
	})
}
