package source

import (
	"errors"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
)

const mixedGroup = `
	* price per 100
	Code | Name    | Price EUR
	Rivets (prices per 100)
	R-1  | Rivet   | 6.00
	Sundries
	N-1  | Nail *  | 2.00
	G-1  | Glue    | 3.00
	Tools
	T-1  | Saw     | 9.00`

func TestWhatARowSaysOfItselfComesBeforeAnyAnswer(t *testing.T) {
	const rivets = "R-1: 1- EUR 6.00 per 100\n"
	titles := func(title, means string) policy.Source { return policy.Source{Titles: map[string]string{title: means}} }
	for name, c := range map[string]struct {
		book string
		how  policy.Source
		want string
	}{
		"marks in a group leave nothing to ask": {mixedGroup, policy.Source{}, rivets + "N-1: 1- EUR 2.00 per 100\nG-1: 1- EUR 3.00\nT-1: 1- EUR 9.00"},
		"a mark, and an answer for its group":   {mixedGroup, titles("Sundries", "per piece"), rivets + "N-1: 1- EUR 2.00 per 100\nG-1: 1- EUR 3.00\nT-1: 1- EUR 9.00"},
		"no mark, and the mark's words as the answer": {
			mixedGroup, policy.Source{Titles: map[string]string{"Sundries": "per 100", "Tools": "per piece"}}, rivets + "N-1: 1- EUR 2.00 per 100\nG-1: 1- ?\nT-1: 1- EUR 9.00",
		},
		"a mark, and an answer for its column": {
			"Code | Name | Price\nN-1 | Nail* | 2.00\nG-1 | Glue | 3.00\n\n* per 100", titles("Price", "Price EUR per piece"), "N-1: 1- EUR 2.00 per 100\nG-1: 1- EUR 3.00",
		},
		"a mark against the row's own cell": {
			"Code | Name | Per | Price EUR\nN-1 | Nail * | 1000 | 2.00\nG-1 | Glue | 1 | 3.00\n\n* per 100", policy.Source{}, "N-1: 1- ?\nG-1: 1- EUR 3.00",
		},
		"a mark that may be about packing": {
			"Code | Name | Price EUR\nTools\nT-1 | Saw | 9.00\nSundries, prices per piece\nN-1 | Nail * | 2.00\n\n* packed per 100", policy.Source{}, "T-1: 1- EUR 9.00\nN-1: 1- ?",
		},
		"a footnote in other words": {
			"Code | Name | Price EUR\nN-1 | Nail * | 2.00\nG-1 | Glue | 3.00\n\n* sadalta", titles("* sadalta", "price per 100 nails"), "N-1: 1- EUR 2.00 per 100\nG-1: 1- EUR 3.00",
		},
		"a name with a basis of its own": {
			"Prices in EUR (rope per metre)\nCode | Name | Price\nRivets (prices per 100)\nR-1 | Rivet | 6.00\nSundries\nL-1 | Rope | 2.00\nG-1 | Glue | 3.00",
			titles("Sundries", "per 100"), rivets + "L-1: 1-metres EUR 2.00\nG-1: 1- EUR 3.00 per 100",
		},
		"a mark for a currency": {
			"Code | Name | Price\nN-1 | Nail † | 2.00\nG-1 | Glue | 3.00\n\n† price in GBP", policy.Source{Currency: "EUR"}, "N-1: 1- GBP 2.00\nG-1: 1- EUR 3.00",
		},
		"a mark for another currency than its column's": {
			"Code | Name | Price EUR\nN-1 | Nail † | 2.00\nG-1 | Glue | 3.00\n\n† price in GBP", policy.Source{}, "N-1: 1- ?\nG-1: 1- EUR 3.00",
		},
		"a mark that withdraws": {"Code | Name | Price EUR\nN-1 | Nail * | 2.00\nG-1 | Glue | 3.00\n\n* discontinued", policy.Source{}, "N-1: 1- ?\nG-1: 1- EUR 3.00"},
		"a mark for a last day, in another group": {
			"Code | Name | Price EUR\nNails\nN-1 | Nail * | 2.00\nTools\nT-1 | Saw * | 9.00\n* valid until 30 June 2027\n\nGlues\nG-1 | Glue | 3.00", policy.Source{},
			"N-1: 1- EUR 2.00 until 2027-06-30\nT-1: 1- EUR 9.00 until 2027-06-30\nG-1: 1- EUR 3.00 until 2027-06-30",
		},
		"the rest of a heading that was answered": {
			"Prices in EUR\nCode | Price\nRivets (prices per 100)\nR-1 | 6.00\nImports in USD, valid until 30 June 2027\nG-1 | 3.00",
			titles("Imports in USD, valid until 30 June 2027", "per piece"), rivets + "G-1: 1- USD 3.00 until 2027-06-30",
		},
		"the rest of a sheet's name that was answered": {"## Rivets per 100\nCode | Price\nR-1 | 6.00", titles("Rivets per 100", "EUR"), rivets},
		"the rest of a note that was listed": {
			"Code | Price EUR\nTools\nT-1 | 9.00\nRivets per 100 (5% discount from 5000 pcs)\nR-1 | 6.00",
			policy.Source{Notes: []string{"Rivets per 100 (5% discount from 5000 pcs)"}}, "T-1: 1- EUR 9.00\n" + rivets,
		},
		"a column that shows another decimal mark": {
			"Code | Price EUR | Price USD\nP-1 | 2,50 | 2.70\nP-2 | 1,250 | 1.35", policy.Source{Decimal: "."}, "P-1: 1- EUR 2.50, 1- USD 2.70\nP-2: 1- ?, 1- USD 1.35",
		},
	} {
		t.Run(name, func(t *testing.T) {
			tables, err := surveyed(t, drawn(t, c.book), c.how)
			must(t, err)
			sameLines(t, "prices", pricesIn(tables[policy.PartPrices]), c.want)
		})
	}
}

func TestOneAnswerIsNotTakenForTwoGroupsWithTheSameHeading(t *testing.T) {
	_, err := surveyed(t, drawn(t, "Code | Price EUR\nSpares\nT-1 | 9.00\nRivets per 100\nR-1 | 6.00\nSpares\nR-2 | 5.00"), policy.Source{})
	if _, asks := errors.AsType[*Question](err); err == nil || asks || !strings.Contains(err.Error(), "cell A6") {
		t.Errorf("got %v, want cell A6 to be named, and no answer to be offered", err)
	}
}

func TestAFootnoteGivesItsRowsTheirTermsAndLeavesNoMark(t *testing.T) {
	tables, err := surveyed(t, drawn(t, `
		FOB Ghent. Lead time: 2 weeks
		Code | Name              | Colour | Price EUR
		A-1  | Hook *            | red    | 1.00
		A-2* | Eye               |        | 1.00
		A-3  | Clip (*)          |        | 1.00
		A-4  | Ring* with thread |        | 1.00
		A-5  | *Pin              |        | 1.00
		A-6  | Cap               | blue * | 1.00
		A-7  | Plate 10 * 20     |        | 1.00
		A-8  | Towel 5**         |        | 1.00

		* EXW Brno. Lead time: 8 weeks`), policy.Source{})
	must(t, err)
	sameLines(t, "products", columnsOf(tables[policy.PartProducts], "name", "lead_time_range", "incoterm"), `
		A-1|Hook, red|8 weeks|EXW Brno
		A-2|Eye|8 weeks|EXW Brno
		A-3|Clip|8 weeks|EXW Brno
		A-4|Ring with thread|8 weeks|EXW Brno
		A-5|Pin|8 weeks|EXW Brno
		A-6|Cap, blue|8 weeks|EXW Brno
		A-7|Plate 10 * 20|2 weeks|FOB Ghent
		A-8|Towel 5**|2 weeks|FOB Ghent`)
}
