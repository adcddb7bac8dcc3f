package source

import (
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
)

func TestACustomersCodeIsToldFromOursBesideIt(t *testing.T) {
	const rows, want = "\nAlder | P-1 | A-77 | 8.00\nBirch | P-1 | B-9 | 8.40", "P-1|A-77\nP-1|B-9"
	for name, c := range map[string]struct{ sheets, want string }{
		"Part number":           {"## Special\nCustomer | SKU | Part number | Price EUR" + rows, want},
		"part_number":           {"## Special\ncustomer | sku | part_number | unit_price | currency\nAlder | P-1 | A-77 | 8.00 | EUR\nBirch | P-1 | B-9 | 8.40 | EUR", want},
		"beside a vague title":  {"## Special\nCustomer | Item | Part no. | Price EUR" + rows, want},
		"in German":             {"## Sonderpreise\nKunde | Art.-Nr. | Teilenummer | Preis EUR" + rows, want},
		"below the customers":   {"\nCustomer | SKU | P/N | Special price EUR" + rows, want},
		"before ours":           {"## Special\nCustomer | Part number | SKU | Price EUR\nAlder | A-77 | P-1 | 8.00\nBirch | | P-1 | 8.40", "P-1|A-77\nP-1|"},
		"often the same":        {"## Special\nCustomer | SKU | Part number | Price EUR\nAlder | P-1 | P-1 | 8.00\nBirch | P-1 | B-9 | 8.40", "P-1|P-1\nP-1|B-9"},
		"alone, it is ours":     {"## Special\nCustomer | Part number | Price EUR\nAlder | P-1 | 8.00", "P-1|"},
		"the list has both too": {"## More\nSKU | Part number | Price EUR\nT-1 | 700-1 | 3.00\n## Special\nCustomer | SKU | Part number | Price EUR\nAlder | T-1 | 700-1 | 2.80", "T-1|"},
	} {
		t.Run(name, func(t *testing.T) {
			tables, err := surveyed(t, drawn(t, listAndCustomers+c.sheets), policy.Source{})
			must(t, err)
			sameLines(t, "part numbers", columnsOf(tables[policy.PartSpecialPrices], "part_number"), c.want)
		})
	}
}

func TestOtherCodesBesideOursAreAskedAbout(t *testing.T) {
	for _, titles := range []string{"SKU | Ref", "Part number | SKU", "SKU | Article"} {
		book := drawn(t, listAndCustomers+"## Special\nCustomer | "+titles+" | Price EUR\nAlder | P-1 | A-77 | 8.00")
		_, asked := surveyed(t, book, policy.Source{})
		for answer, want := range map[string]string{"part_number": "P-1|A-77", "other": "P-1|"} {
			tables, err := surveyed(t, book, answered(t, asked, "C1", answer))
			must(t, err)
			sameLines(t, titles, columnsOf(tables[policy.PartSpecialPrices], "part_number"), want)
		}
	}
}
