package source

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

func compares(columns ...string) reading {
	return reading{Source: policy.Source{Name: "prices", Columns: columns}}
}

func priceBook() reading {
	r := compares("unit_price")
	r.Breaks = "min_quantity"
	return r
}

// summary lists each row's key, the columns that r compares, and its terms.
func summary(r reading, table *record.Table) string {
	var lines []string
	for row := range table.All() {
		line := row.Key()
		for _, column := range r.Columns {
			text, _ := row.Text(column)
			line += " | " + text
		}
		terms := row.Terms()
		if terms.Least != nil {
			line += fmt.Sprint(" from ", terms.Least)
		}
		if terms.Most != nil {
			line += fmt.Sprint(" to ", terms.Most)
		}
		if terms.From != 0 {
			line += fmt.Sprint(" since ", terms.From)
		}
		if terms.Until != 0 {
			line += fmt.Sprint(" until ", terms.Until)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func reads(t *testing.T, r reading, name, text, want string) {
	t.Helper()
	table, err := r.parse(name, []byte(text))
	if err != nil {
		t.Errorf("%.200q: %v", text, err)
	} else if got := summary(r, table); got != want {
		t.Errorf("%.200q:\n got %q\nwant %q", text, got, want)
	}
}

func refuses(t *testing.T, r reading, name, text string, says ...string) {
	t.Helper()
	table, err := r.parse(name, []byte(text))
	if err == nil {
		t.Errorf("%.200q was read as %.200q", text, summary(r, table))
		return
	}
	for _, part := range says {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("%.200q: %q does not say %q", text, err, part)
		}
	}
}

const (
	cleanBook = "sku,min_quantity,unit_price,currency,valid_until\n" +
		"007,200,4.20,USD,2026-12-31\n007,1000,3.95,USD,2026-12-31\nVLV-9,1,1250.50,EUR,\n"
	cleanSummary = "007 | USD 4.20 from 200 until 2026-12-31\n007 | USD 3.95 from 1000 until 2026-12-31\nVLV-9 | EUR 1250.50 from 1"
)

func TestASheetAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanBook) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(swap(",", "\t", "\n", "\r\n"))
	for name, text := range map[string]string{
		"clean":                  cleanBook,
		"byte order mark":        "\ufeff" + cleanBook,
		"Excel's Unicode text":   utf16,
		"old Mac line ends":      swap("\n", "\r"),
		"no last line end":       strings.TrimSpace(cleanBook),
		"German":                 swap("1000", "1.000", "1250.50", "1.250,50", "2026-12-31", "31.12.2026", "valid_until", "Gültig bis", ",", ";", ".2", ",2", ".9", ",9"),
		"French":                 swap("1000", "1\u202f000", "1250.50", "1\u00a0250,50", "2026-12-31", "31/12/2026", ",", ";", ".", ","),
		"American":               swap("1000", `"1,000"`, "1250.50", `"1,250.50"`, "2026-12-31", "12/31/26"),
		"quoted decimal commas":  swap("4.20", `"4,20"`, "3.95", `"3,95"`, "1250.50", `"1250,50"`, "1000", "1.000"),
		"a title":                "Price list, autumn; all ex works\n\n" + cleanBook,
		"a title over ;":         "Preise, Stand Mai, netto\n" + swap(",", ";"),
		"export details":         "Exported by:,Lena,,,\nDate,2026-01-05,,,\n,,,,\n" + cleanBook,
		"group names":            ",Terms,Price,Price,Terms\n" + cleanBook,
		"sep line":               "sep=;\n" + swap(",", ";"),
		"empty rows":             swap("\n", "\n,,,,\n  \n"),
		"empty first column":     "," + swap("\n", ",\n,"),
		"header in words":        swap("sku", "SKU ", "min_quantity", "Min. Quantity", "unit_price", "Unit Price", "valid_until", "ValidUntil"),
		"spaces":                 swap(",4.20,", `, "4.20",`, ",", " , "),
		"guarded zeros":          swap("007", `"=""007"""`),
		"heading, total, note":   swap("VLV-9", "Large valves,,,,\nVLV-9") + "Total,1201,1258.65,,\n,,,,Prices exclude VAT\n",
		"header on each page":    swap("VLV-9", "sku,min_quantity,unit_price,currency,valid_until\nVLV-9"),
		"key only on first row":  swap("007,1000,3.95,USD,2026-12-31", ",1000,3.95,,"),
		"breaks with words":      swap(",200,", ",200+ pcs,", ",1000,", `,"from 1,000",`),
		"currency signs":         swap("USD", "us$", "EUR", "€"),
		"full width":             swap("4.20", "４．２０", "EUR", "ＥＵＲ"),
		"inch mark in a comment": swap("valid_until", "valid_until,note", "31\n007", "31,1/2\" thread\n007"),
	} {
		t.Run(name, func(t *testing.T) { reads(t, priceBook(), "a.csv", text, cleanSummary) })
	}
}

func TestTheHeaderIsFoundWhenThePolicyNamesNoColumn(t *testing.T) {
	for _, above := range []string{"", "Staff\n", "Team,Support\n\n", "Exported:,today\n", "Date,2026-01-05\n"} {
		reads(t, compares(), "a.csv", above+"person,team,status\nkim,support,\nsam,,left\n", "kim\nsam")
	}
	reads(t, compares(), "a.csv", "person;rate\nkim;4,20\nsam;5,10\n", "kim\nsam")
	reads(t, compares(), "a.csv", "domain\nspam.example\n", "spam.example")
}

func TestAKeyAloneIsARecordWhereARuleMayAskForIt(t *testing.T) {
	r := compares("note")
	r.mentioned = []string{"prices"}
	reads(t, r, "a.csv", "name,note\nTotal,oil\nAcme,\n", "Total | oil\nAcme | ")
}

func TestAFailedFormulaProvesNothing(t *testing.T) {
	reads(t, compares("moq"), "a.csv", "sku,moq\nA1,#N/A\nA2,#DIV/0!\nA3,#5\n", "A1 | \nA2 | \nA3 | #5")
}

func TestABrokenSheetNamesItsPlace(t *testing.T) {
	const header = "sku,min_quantity,unit_price\n"
	for text, says := range map[string][]string{
		header + "A,1,4\n\nB,1,5\na ,1,6\n":                     {"cell A5", `duplicate key "a"`, "row 2"},
		header + "\"A\nB\",1,4\nC,1,5\nC,1.0,6\n":               {"cell A4", "row 3"},
		header + "A,1,4,20\n":                                   {"row 2 has 4 cells", "quotes"},
		"sku,min_quantity,unit_price,note\nA,1,4,\nB,1,4,20,\n": {"row 3 has 5 cells"},
		header + "A,1,4\nB,1":                                   {"ends in the middle of row 3"},
		header + "A,1,\"4\nB,1,5\n":                             {"line 2", "quote"},
		header + ",1,4\n":                                       {"cell A2", "no key"},
		header + "A,200,4\n,100,5\n":                            {"cell A3", "no key"},
		header + "A,200,4\n\n,500,5\n":                          {"cell A4", "no key"},
		header + "A,up to 200,4\n":                              {"cell B2", "not a quantity"},
		header + "A,5k,4\n":                                     {"cell B2", "not a quantity"},
		header + "A,#N/A,4\n":                                   {"cell B2", "not a quantity"},
		header + "A,500-200,4\n":                                {"cell B2", "not a quantity"},
		header + "4.00638E+12,1,4\n":                            {"cell A2", "rounded"},
		header + "A,1,4\nGr\xf6\xdfe,1,4\n":                     {"line 3", "UTF-8"},
		header + "A,1,4\n\x00\x00\x00":                          {"line 3", "UTF-8"},
		"sku,quantity,unit_price\nA,1,4\n":                      {`"min_quantity"`, "sku, quantity, unit_price"},
		"sku,min_quantity,Unit Price,unit_price\nA,1,4,5\n":     {"cell C1", "cell D1"},
		"sku,min_quantity,valid_until,Valid Until\nA,1,,\n":     {"cell C1", "cell D1"},
		" \n": {"empty"},
	} {
		refuses(t, priceBook(), "a.csv", text, says...)
	}
	refuses(t, compares("unit_price"), "a.csv", header+"A,1,4\nA,10,3\n", "cell A3", "breaks:")
	refuses(t, priceBook(), "a.xls", "", ".xlsx")
}

func TestASheetPastALimitIsRefused(t *testing.T) {
	refuses(t, compares(), "a.csv", strings.Repeat("a,", maxColumns)+"a\n", "1000 columns")
	refuses(t, compares(), "a.csv", strings.Repeat(",,,,,,,,,,\n", maxCells/10+1), "10000000 cells")
	refuses(t, compares(), "a.csv", strings.Repeat("a\n", maxRows+2), "1000000 rows")
	refuses(t, compares(), "a.csv", "sku\n"+strings.Repeat("a", record.MaxKeyBytes+1), "cell A2", "1000 bytes")
}

func TestRowsOfOneKeyDifferByRangeCurrencyOrPeriod(t *testing.T) {
	reads(t, priceBook(), "a.csv", "sku,min_quantity,unit_price\nA,\"200–1,999 pcs\",4.20\n", "A | 4.20 from 200 to 1999")
	reads(t, priceBook(), "a.csv", "sku,min_quantity,max_quantity,unit_price\nA,1,99,5\nA,100,,4\n", "A | 5 from 1 to 99\nA | 4 from 100")
	reads(t, compares("price"), "a.csv", "sku,price\nA,USD 5\nA,4 €\n", "A | USD 5\nA | 4 €")
	reads(t, compares("price"), "a.csv", "sku,price,valid_from\nA,5,\nA,6,2027-01-01\n", "A | 5\nA | 6 since 2027-01-01")
}
