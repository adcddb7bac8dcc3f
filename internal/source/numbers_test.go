package source

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/countersign-project/countersign/internal/record"
)

func TestANumberWithTwoReadingsIsSettledByItsFile(t *testing.T) {
	for text, want := range map[string]string{
		"sku;moq;price\nA;1;1,250\nB;1;4,20\n":         "A | 1 | 1.250\nB | 1 | 4.20",
		"sku;moq;price\nA;1;1,250\nB;1;4.20\n":         "A | 1 | 1250\nB | 1 | 4.20",
		"sku;moq;price\nA;1.000 Stück;4,20 €\n":        "A | 1000 Stück | 4.20 €",
		"sku;moq;price;cost\nA;1.000;4;3,10\n":         "A | 1000 | 4",
		"sku;moq;price\nA;1,000 pcs;4\n":               "A | 1,000 pcs | 4",
		"sku,moq,price\nA,\"1,250\",4.125\n":           "A | 1250 | 4.125",
		"sku,moq,price\nA,1000.000,4\nB,200.000,4\n":   "A | 1000.000 | 4\nB | 200.000 | 4",
		"sku,moq,price\nA,2e+02,4.2E+00\n":             "A | 200 | 4.2",
		"sku;moq;price;weight\nA;5;4;1.250\n":          "A | 5 | 4",
		"sku;moq;price\nA;10.100.200.250;-1.000,50\n":  "A | 10.100.200.250 | -1000.50",
		"sku;moq;price\nA;5;Ab 1.000 Euro ist es frei": "A | 5 | Ab 1.000 Euro ist es frei",
	} {
		reads(t, compares("moq", "price"), "a.csv", text, want)
	}
}

func TestAnAmbiguousNumberNamesItsCell(t *testing.T) {
	for text, cell := range map[string]string{
		"sku;moq;price\nA;5;1.250\n":                     "C2",
		"sku;moq;price\nA;5;USD 1,250\n":                 "C2",
		"sku,moq,price\nA,5,\"1,250\"\n":                 "C2",
		"sku;moq;price\nA;5;4,20\nB;5;3.95\nC;5;1.250\n": "C4",
		"sku,moq,price\nA,1.250,4.20\n":                  "B2",
		"sku;moq;price\nA;1.000 pcs;4\n":                 "B2",
		"sku;moq;price;size\nA;5;1.250;1,5\n":            "C2",
	} {
		refuses(t, compares("moq", "price"), "a.csv", text, "cell "+cell, "ambiguous", "decimal:")
	}
	ruled := compares()
	ruled.mentioned = []string{"prices", "weight"}
	refuses(t, ruled, "a.csv", "sku;Weight\nA;1.250\n", "cell B2", "1.25 or 1250")
}

func TestThePolicySettlesWhatAFileCannot(t *testing.T) {
	r := compares("price")
	for mark, want := range map[string]string{".": "A | 1.250", ",": "A | 1250"} {
		r.Decimal = mark
		reads(t, r, "a.csv", "sku;price\nA;1.250\n", want)
	}
}

func TestASentenceProvesOnlyItsOwnSpellingOfAnAmbiguousNumber(t *testing.T) {
	table, err := compares("answer").parse("a.csv", []byte("id;answer\nfree;Ab 1.000 Euro liefern wir frei Haus.\n"))
	if err != nil {
		t.Fatal(err)
	}
	for row := range table.All() {
		if !row.Proves("answer", "ab 1.000 Euro liefern wir frei Haus.") || row.Proves("answer", "Ab 1 Euro liefern wir frei Haus.") {
			t.Error("1.000 in a sentence was taken for 1")
		}
	}
}

func TestAPriceInAnyLocaleIsReadRightOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		locale := rapid.SampledFrom([][3]string{{",", ",", "."}, {";", ".", ","}, {";", "\u00a0", ","}, {";", "'", "."}, {"\t", ",", "."}, {"\t", ".", ","}}).Draw(t, "locale")
		text, want := "sku"+locale[0]+"price\n", []string{}
		for i := range rapid.IntRange(1, 4).Draw(t, "rows") {
			whole := rapid.StringMatching(`[1-9][0-9]{0,7}`).Draw(t, "whole")
			decimals := rapid.StringMatching(`(\.[0-9]{1,4})?`).Draw(t, "decimals")
			want = append(want, whole+decimals)
			for at := len(whole) - 3; at > 0; at -= 3 {
				whole = whole[:at] + locale[1] + whole[at:]
			}
			text += fmt.Sprintf("A%d%s\"%s\"\n", i, locale[0], whole+strings.Replace(decimals, ".", locale[2], 1))
		}
		table, err := compares("price").parse("a.csv", []byte(text))
		if err != nil {
			if !strings.Contains(err.Error(), "ambiguous") {
				t.Fatal(err)
			}
			return
		}
		for i, price := range want {
			if got, _ := (record.Set{"p": table}).Find("p", fmt.Sprint("A", i)).Rows[0].Text("price"); got != price {
				t.Fatalf("%q: read %s as %s", text, price, got)
			}
		}
	})
}
