package source

import (
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
)

func TestWhatCouldBeReadInTwoWaysIsAskedAndAnAnswerSettlesIt(t *testing.T) {
	for name, c := range map[string]struct{ book, cell, answer, want string }{
		"no currency":  {"Code | 10+ | 50+\nP-1 | 9.50 | 9.00", "B2", "EUR", "P-1: 10- EUR 9.50, 50- EUR 9.00"},
		"a bare sign":  {"Code | Price\nP-1 | 9.50{\"$\"0.00}", "B2", "CAD", "P-1: 1- CAD 9.50"},
		"a copied tab": {"## Export EUR\nPrices in USD\nCode | Price\nP-1 | 9.50", "", "EUR", "P-1: 1- EUR 9.50"},
		"two lists in one currency": {`
			Code | Dealer USD | <    | Installer USD | <
			     | 10+        | 50+  | 10+           | 50+
			P-1  | 7.00       | 6.50 | 9.50          | 9.00`, "D1", "unit_price", "P-1: 10- USD 9.50, 50- USD 9.00"},
		"two shipping terms":        {"Code | EXW price USD | FOB price USD\nP-1 | 9.00 | 9.50", "C1", "ignore", "P-1: 1- USD 9.00"},
		"two years":                 {"Code | Price 2026 EUR | Price 2027 EUR\nP-1 | 9.00 | 9.50", "C1", "unit_price", "P-1: 1- EUR 9.50"},
		"what may be a cost":        {"Code | Factory price RMB | Price USD\nP-1 | 41.00 | 9.50", "B1", "ignore", "P-1: 1- USD 9.50"},
		"only what may be a cost":   {"Code | Unit cost USD\nP-1 | 9.50", "B1", "unit_price", "P-1: 1- USD 9.50"},
		"cents":                     {"Code | Price (EUR cents)\nP-1 | 950\n## Other\nCode | Price EUR\nP-2 | 1.00", "B1", "ignore", "P-2: 1- EUR 1.00"},
		"a number alone in a title": {"Code | Price EUR 100 pcs\nP-1 | 4.20", "B1", "Price EUR per 100", "P-1: 1- EUR 4.20 per 100"},
		"a quantity beside a price": {"Code | Qty | Price EUR\nP-1 | 100 | 4.20", "B1", "per", "P-1: 1- EUR 4.20 per 100"},
		"an unknown column of hundreds": {
			"Code | Yks | Price EUR\nP-1 | 100 | 4.20\nP-2 | 1 | 3.00", "B1", "per", "P-1: 1- EUR 4.20 per 100\nP-2: 1- EUR 3.00",
		},
		"a tier in unknown words": {
			"Code | Price EUR alle 100\nP-1 | 4.20", "B1", "Price EUR <100", "P-1: 1-99 EUR 4.20",
		},
		"a carton's price, or that for who buys one": {"Code | Kartonpreis EUR\nP-1 | 42.00", "B1", "Preis EUR pro Karton", "P-1: 1-cartons EUR 42.00 per karton"},
		"tiers in cartons, and no word on the price": {"Code | Price EUR | <\n | 5+ ctns | 20+ ctns\nP-1 | 4.20 | 3.90", "B1", "Price EUR per piece", "P-1: 5-cartons EUR 4.20, 20-cartons EUR 3.90"},
		"a discount in a footnote":                   {"Code | Price EUR\nP-1 | 9.50\n\n5% discount from 500 pcs", "A4", "", "P-1: 1- EUR 9.50"},
		"sizes for tiers":                            {"Prices in EUR\nCode | 15 | 20\nP-1 | 4.20 | 5.60", "C2", "ignore", ""},
		"an order's value":                           {"Code | ab 500 € | ab 2000 €\nP-1 | 4.20 | 3.90", "B1", "ignore", ""},
		"tiers that start over":                      {"Prices in USD\nCode | 10+ | 50+ | 10+\nP-1 | 9.50 | 9.00 | 8.70", "D2", "EUR 10+", ""},
		"a basis for products that cannot be told": {
			"Prices in EUR per 100 (tools per piece)\nCode | Name | Price\nS-1 | Screw | 4.20\nT-1 | Hammer | 6.00", "A1", "ignore", "",
		},
		"a heading after one with a basis": {
			"Code | Price EUR\nScrews, per 100\nS-1 | 4.20\nZinc plated\nS-2 | 4.60", "A4", "per 100", "S-1: 1- EUR 4.20 per 100\nS-2: 1- EUR 4.60 per 100",
		},
		"a number with two readings":  {"Code | Price EUR\nP-1 | 1.250", "B2", ",", "P-1: 1- EUR 1250"},
		"a date with two readings":    {"Valid until 04/05/2027\nCode | Price EUR\nP-1 | 9.50", "A1", "dmy", "P-1: 1- EUR 9.50 until 2027-05-04"},
		"a column of dates":           {"Code | Price EUR | Ends\nP-1 | 9.50 | 2027-05-04", "C1", "valid_until", "P-1: 1- EUR 9.50 until 2027-05-04"},
		"a note with a date":          {"Code | Price EUR\nP-1 | 9.50\n\nWe are closed from 2 August 2027", "A4", "other", "P-1: 1- EUR 9.50"},
		"a note with a last day":      {"Sommerpreise in EUR, Schluss 30.09.2027\nCode | Price\nP-1 | 9.50", "A1", "valid_until", "P-1: 1- EUR 9.50 until 2027-09-30"},
		"a note with two dates":       {"Code | Price EUR\nP-1 | 9.50\n\nClosed on 2 August 2027 and 9 August 2027", "A4", "", "P-1: 1- EUR 9.50"},
		"what holds, and is no price": {"Code | Price EUR\nP-1 | 9.50\n\nSummer hours apply until 2 August 2027", "A4", "other", "P-1: 1- EUR 9.50"},
		"one table with an unknown title over its amounts": {
			"Prices in EUR\nCode | Price\nP-1 | 9.50\n\nCode | Name | Hinta\nH-1 | Hose | 1.20", "C5", "unit_price", "P-1: 1- EUR 9.50\nH-1: 1- EUR 1.20",
		},
		"agreed prices with an unknown title over the codes": {
			"## List\nCode | Price EUR\nP-1 | 9.50\n## Nets\nCustomer | Their part | Ours | Net EUR\nAlder | A-7 | P-1 | 7.00", "C1", "sku", "P-1: 1- EUR 9.50",
		},
		"a round number beside the prices":          {"100-piece prices in GBP, valid until 31 May 2027\nCode | Price\nS-1 | 4.50", "A1", "per", "S-1: 1- GBP 4.50 per 100 until 2027-05-31"},
		"a round number that is no basis":           {"Our 100 best prices\nCode | Price GBP\nS-1 | 4.50", "A1", "other", "S-1: 1- GBP 4.50"},
		"a round number in a heading":               {"Code | Price GBP\nScrews / 100 pcs\nS-1 | 4.50", "A2", "per", "S-1: 1- GBP 4.50 per 100"},
		"a basis among unknown words":               {"Hinnat EUR / 100 kpl\nCode | Price\nS-1 | 4.50", "A1", "per", "S-1: 1- EUR 4.50 per 100"},
		"a per mille sign":                          {"Code | Preis EUR ‰\nS-1 | 4.50", "B1", "Preis EUR je 1000", "S-1: 1- EUR 4.50 per 1000"},
		"a minimum that may be no order's":          {"Code | Price EUR | Minimum stock\nP-1 | 9.50 | 40", "C1", "other", "P-1: 1- EUR 9.50"},
		"a compound that starts as a minimum order": {"Code | Preis EUR | Mindesthaltbarkeit\nP-1 | 9.50 | 24", "C1", "other", "P-1: 1- EUR 9.50"},
		"two minimum orders":                        {"Code | Price EUR | MOQ plain | MOQ printed\nP-1 | 9.50 | 40 | 900", "C1", "moq", "P-1: 40- EUR 9.50"},
		"a discount that may not be on every price": {
			"## List\nCode | Price EUR\nP-1 | 9.50\n## Customers\nCustomer | Mail | Cash discount\nAlder | a@alder.example | 2%", "C1", "other", "P-1: 1- EUR 9.50",
		},
		"two sheets for the same products": {
			"## North\nCode | EUR 10+ | EUR 50+\nP-1 | 9.50 | 9.00\n## South\nCode | EUR 20+ | EUR 80+\nP-1 | 9.10 | 8.00", "B2", "ignore", "P-1: 10- EUR 9.50, 50- EUR 9.00",
		},
		"next year's tab": {"## 2027\nCode | Price EUR\nP-1 | 9.50\n## 2028\nCode | Price EUR\nP-1 | 9.90", "", "ignore", "P-1: 1- EUR 9.50"},
		"prices that customers once paid": {
			"## List\nCode | Price EUR\nP-1 | 9.50\n## Sheet2\nCustomer | Code | Price EUR\nAlder | P-1 | 7.00", "B1", "ignore", "P-1: 1- EUR 9.50",
		},
	} {
		t.Run(name, func(t *testing.T) {
			book := drawn(t, c.book)
			_, err := surveyed(t, book, policy.Source{})
			if how := answered(t, err, c.cell, c.answer); c.want != "" {
				tables, err := surveyed(t, book, how)
				must(t, err)
				sameLines(t, "prices", pricesIn(tables[policy.PartPrices]), c.want)
			}
		})
	}
}
