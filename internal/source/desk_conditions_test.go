package source

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/pricing"
)

func TestTheReviewerIsToldOfACustomersTermsThatAreNotWorkedOut(t *testing.T) {
	const list = "## List\nCode | Price EUR | Dealer price EUR\nP-1 | 9.50 | 8.00\n## Customers\nCustomer | Mail | Discount | "
	for title, c := range map[string]struct{ told, plain string }{
		"Multiplier":      {"0.85", "1.00"},
		"Kerroin":         {"0.85", ""},
		"Price level":     {"B", "List"},
		"Level":           {"1", "-"},
		"Preisgruppe":     {"2", "Standard"},
		"Discount valves": {"12%", "0%"},
		"Kind":            {"Dealer", "Shop"},
		"Notes":           {"10% off all pumps", "2% discount for early payment"},
		"VAT rate":        {"", "19%"},
		"Credit limit":    {"", "5000"},
	} {
		t.Run(title, func(t *testing.T) {
			book := drawn(t, list+title+"\nAlder | a@alder.example | 5% | "+c.told+"\nBirch | b@birch.example | 5% | "+c.plain)
			remark := func(address string, titles map[string]string) string {
				titles["Dealer price EUR"], titles["Discount"] = policy.Ignore, "discount"
				tables, err := surveyed(t, book, policy.Source{Titles: titles})
				must(t, err)
				return pricing.Book{Records: tables, Customers: policy.PartCustomers, At: today}.Buyer(address, true).Remark
			}
			if got := remark("a@alder.example", map[string]string{}); c.told != "" && (!strings.Contains(got, "cell D2") || !strings.Contains(got, title)) {
				t.Errorf("the reviewer is told %q, which does not name the cell and its title", got)
			}
			if got := remark("b@birch.example", map[string]string{}) + remark("a@alder.example", map[string]string{title: policy.Ignore}); got != "" {
				t.Errorf("the reviewer is told %q of what changes no price", got)
			}
		})
	}
}

func TestAPriceThatIsNotForEveryBuyerProvesNothing(t *testing.T) {
	book := drawn(t, `## List
		Code | Name                   | Price EUR | Remarks
		P-1  | Pump                   | 1.00      | only for Alder
		P-2  | Pump                   | 1.00      | nur für Fichte
		P-3  | Pump                   | 1.00      | dealers only
		P-4  | Pump                   | 1.00      | Alder price
		P-5  | Pump (Alder exclusive) | 1.00
		P-6  | Pump *                 | 1.00
		P-7  | Pump                   | 1.00      | less 10%
		Q-1  | Pump                   | 1.00      | for indoor use only
		Q-2  | Pump, body only        | 1.00      | best seller
		Q-3  | Pump                   | 1.00      | only for 230 V

		* reserved for Birch
		## Customers
		Customer       | Mail
		Alder Bau GmbH | a@alder.example`)
	tables, err := surveyed(t, book, policy.Source{Notes: []string{"only for 230 V"}})
	must(t, err)
	for row := range tables[policy.PartPrices].All() {
		if why := row.Unread("unit_price"); strings.Contains(why, "every buyer") != strings.HasPrefix(row.Key(), "P") {
			t.Errorf("of %s, the records say %q", row.Key(), why)
		}
	}

	_, err = surveyed(t, drawn(t, "## List\nCode | Price EUR\nP-1 | 1.00\n\nThe big pump is only for Alder\n## Customers\nCustomer | Mail\nAlder | a@alder.example"), policy.Source{})
	answered(t, err, "A4", "")
}

func TestADiscountBesideAPriceIsAskedAbout(t *testing.T) {
	book := drawn(t, "Code | Price EUR | Discount\nP-1 | 9.50 | 10%\nP-2 | 4.00 | 0%")
	for answer, want := range map[string]string{"discount": "P-1: 1- ?\nP-2: 1- EUR 4.00", "ignore": "P-1: 1- EUR 9.50\nP-2: 1- EUR 4.00"} {
		_, err := surveyed(t, book, policy.Source{})
		tables, err := surveyed(t, book, answered(t, err, "C1", answer))
		must(t, err)
		sameLines(t, answer, pricesIn(tables[policy.PartPrices]), want)
	}
}
