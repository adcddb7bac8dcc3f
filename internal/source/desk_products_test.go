package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

const mugs = `## Mugs
	Stoneware price list. FCA Porto. Lead time: 4-6 weeks
	Series | Code  | Description | Glaze | Volume (ml) | MOQ | Unit | Pcs/ctn | Cost | Price EUR | <
	^      | ^     | ^           | ^     | ^           | ^   | ^    | ^       | ^    | 100+      | 500+
	Lua    | M-1   | Mug         | Sand  | 300         | 240 | pcs  | 24      | 0.90 | 2.40      | 2.10
	^      | M-2   | ^           | Moss  | 300         | 96  | pcs  | 24      | 0.90 | 2.50      | 2.20
	^      | M-3   | ^           | Moss  | 450         | TBD | pcs  | 12      | 1.10 | 2.90      | 2.60
	## Approvals
	Code | Certificate | Valid until
	M-1  | LFGB        | 2027-02-01`

func TestProductsHaveNamesThatTellThemApartAndNoCosts(t *testing.T) {
	tables, err := surveyed(t, drawn(t, mugs), policy.Source{})
	must(t, err)
	sameLines(t, "products", columnsOf(tables[policy.PartProducts], "name", "moq", "lead_time_range", "incoterm", "Pcs/ctn", "series"), `
		M-1|Mug, Sand, 300 ml|240 pcs|4-6 weeks|FCA Porto|24|Lua
		M-2|Mug, Moss, 300 ml|96 pcs|4-6 weeks|FCA Porto|24|Lua
		M-3|Mug, Moss, 450 ml|?|4-6 weeks|FCA Porto|12|Lua`)
	product, certificate := tables.Find(policy.PartProducts, "M-1").Rows[0], tables.Find(policy.PartCertificates, "M-1").Rows[0]
	if slices.Contains(product.Columns(), "cost") {
		t.Error("the cost is in the record")
	}
	if product.Terms().Until != 0 || certificate.Terms().Until != 20270201 {
		t.Errorf("the product ends on %v, and its certificate on %v", product.Terms().Until, certificate.Terms().Until)
	}
}

func TestEachValueNamesTheCellThatItCameFrom(t *testing.T) {
	tables, err := surveyed(t, drawn(t, mugs), policy.Source{})
	must(t, err)
	product, prices := tables.Find(policy.PartProducts, "M-2").Rows[0], tables.Find(policy.PartPrices, "M-2").Rows
	for got, cell := range map[string]string{
		product.Place("name"): "C4", product.Place("moq"): "F5", product.Place("incoterm"): "A1", product.Place("Pcs/ctn"): "H5",
		prices[1].Place("unit_price"): "K5", prices[1].Place("min_quantity"): "K3", prices[1].Place("currency"): "J2",
	} {
		if want := "cell " + cell + ` of the sheet "Mugs"`; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheLowestBreakIsAMinimumOnlyWhereNothingSaysOtherwise(t *testing.T) {
	const list = "Code | EUR 200+ | EUR 900+\nP-1 | 2.00 | 1.80\nP-2 | - | 1.00\n"
	for book, want := range map[string]string{
		list:                             "P-1|200\nP-2|900",
		list + "\nMinimum order: 50 pcs": "P-1|50 pcs\nP-2|50 pcs",
		list + "\nAsk us about our minimum order":       "P-1|\nP-2|",
		"Code | EUR <200 | EUR 200+\nP-1 | 2.00 | 1.80": "P-1|",
	} {
		tables, err := surveyed(t, drawn(t, book), policy.Source{MOQFromBreaks: true})
		must(t, err)
		sameLines(t, book, columnsOf(tables[policy.PartProducts], "moq"), want)
	}
}

func TestWhatIsHiddenOrStruckInADesksWorkbookProvesNothing(t *testing.T) {
	tables, err := surveyed(t, drawn(t, "Code | EUR 10+ | EUR 50+ | EUR 200+\nP-1 | 3.00 | 2.00 | 1.00\nP-2 | 3.00 | 2.00 | 1.00\nP-3 | 3.00 | 2.00 | 1.00\n | 4.00 | 3.00 | 2.00",
		func(f *excelize.File) error { return f.SetColVisible("List", "C", false) },
		func(f *excelize.File) error { return f.SetRowVisible("List", 3, false) },
		func(f *excelize.File) error {
			struck, err := f.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
			must(t, err)
			return f.SetCellStyle("List", "A4", "A4", struck)
		}), policy.Source{})
	must(t, err)
	sameLines(t, "prices", pricesIn(tables[policy.PartPrices]), "P-1: 10- EUR 3.00, 50- ?, 200- EUR 1.00\nP-2: 10- ?, 50- ?, 200- ?\nP-3: 10- ?, 50- ?, 200- ?")
	if last := slices.Collect(tables[policy.PartPrices].Withheld()); !strings.Contains(last[len(last)-1].Unread(""), `row 5 of the sheet "List" has no code`) {
		t.Errorf("the row with no code is not named: %s", last[len(last)-1].Unread(""))
	}
}

const workbookPolicy = `version: 1
owners: { sales: lena@export.example }
sources:
  price_book: &workbook { file: list.xlsx, takes: prices, sheets: { List: products } }
  catalogue: { <<: *workbook, takes: products }
  sku_default: { <<: *workbook, takes: products }
fields:
  unit_price: { tier: auto, source: price_book }
  moq: { tier: auto, source: catalogue }
  incoterm: { tier: auto, source: sku_default }
`

func workbookProject(t testing.TB, data []byte) (policyFile string) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "policy.yaml"), []byte(workbookPolicy), 0o644), os.WriteFile(filepath.Join(dir, "list.xlsx"), data, 0o644))
	return filepath.Join(dir, "policy.yaml")
}

func TestSavingANewProductTierAndGroupNeedsNoChangeToThePolicy(t *testing.T) {
	file := workbookProject(t, drawn(t, "Prices in USD\nCode | 10+\nP-1 | 9.50"))
	p, err := Open(file, Options{})
	must(t, err, os.WriteFile(filepath.Join(filepath.Dir(file), "list.xlsx"),
		drawn(t, "Prices in USD\nCode | 10+ | 50+\nP-1 | 9.60 | 9.00\nP-2 | 5.00 | 4.00\n\nHOSES\nCode | 100+ | 900+\nH-1 | 1.20 | 1.00"), 0o644))
	p.Reload()
	tables := p.Rules().Tables
	sameLines(t, "prices", pricesIn(tables["price_book"]), "P-1: 10- USD 9.60, 50- USD 9.00\nP-2: 10- USD 5.00, 50- USD 4.00\nH-1: 100- USD 1.20, 900- USD 1.00")
	if tables["catalogue"] != tables["sku_default"] {
		t.Error("the workbook was read once for each source")
	}
}

func TestAPlainSourceRefusesAColumnForEachTier(t *testing.T) {
	r := compares("price")
	r.Implied = map[string]record.Kind{"price": record.KindPrice}
	refuses(t, r, "prices.csv", "sku,price,\n,100+,500+\nP-1,4.20,3.90\n", "row 2", "takes: prices")
}

func TestAColumnForEachProductKeepsItsCellsAndWhatIsHidden(t *testing.T) {
	tables, err := surveyed(t, drawn(t, `
		Code          | T-1     | T-2  | T-3
		Description   | Tray    | Lid  | Tub
		Lead time     | 3 weeks | <    | 5 weeks
		Price EUR 10+ | 2.00    | 1.00 | 4.00
		Price EUR 50+ | 1.80    | 0.90 | 3.60`,
		func(f *excelize.File) error { return f.SetColVisible("List", "D", false) },
		func(f *excelize.File) error { return f.SetRowVisible("List", 5, false) }), policy.Source{})
	must(t, err)
	sameLines(t, "prices", pricesIn(tables[policy.PartPrices]), "T-1: 10- EUR 2.00, 50- ?\nT-2: 10- EUR 1.00, 50- ?\nT-3: 10- ?, 50- ?")
	sameLines(t, "products", columnsOf(tables[policy.PartProducts], "name", "lead_time_range"), "T-1|Tray|3 weeks\nT-2|Lid|3 weeks\nT-3|?|?")
	if at := tables.Find(policy.PartPrices, "T-2").Rows[0].Location("unit_price"); at.Name != "C4" {
		t.Errorf("the price is said to be in %s", at)
	}
}

func TestTermsInANoteHoldOnlyIfItMeansEveryProduct(t *testing.T) {
	for note, want := range map[string]string{
		"For all jars: minimum order 6.000 pcs, lead time 2 weeks": "6000 pcs|2 weeks",
		"For all printed jars: minimum order 600 pcs":              "|",
		"Minimum order 600 pcs, printed 5000 pcs":                  "|",
	} {
		tables, err := surveyed(t, drawn(t, note+"\nCode | Name | Price EUR\nJ-1 | Printed jar | 0.50\nJ-2 | Plain jar | 0.40"), policy.Source{})
		must(t, err)
		sameLines(t, note, columnsOf(tables[policy.PartProducts], "moq", "lead_time_range"), "J-1|"+want+"\nJ-2|"+want)
	}
}

func TestAWorkbookWithNoUsablePriceIsRefusedWithTheCell(t *testing.T) {
	_, err := surveyed(t, drawn(t, "Code | Price EUR per hank\nY-1 | 4.20"), policy.Source{})
	if err == nil || !strings.Contains(err.Error(), "cell B2") {
		t.Errorf("got %v", err)
	}
}

func TestADittoMarkRepeatsTheCellAboveAndAMarkedMinimumIsNotForAll(t *testing.T) {
	tables, err := surveyed(t, drawn(t, `
		Code | Name | Lead time | Price EUR | Remarks
		J-1  | Jar  | 2 weeks   | 0.50      | *
		J-2  | "    | -do-      | 0.40

		* Minimum order 9000 pcs`), policy.Source{})
	must(t, err)
	sameLines(t, "products", columnsOf(tables[policy.PartProducts], "name", "lead_time_range", "moq"), "J-1|Jar|2 weeks|9000 pcs\nJ-2|Jar|2 weeks|")
}

func TestThePlainTitlesOfAMinimumOrderRaiseNoQuestion(t *testing.T) {
	for title, want := range map[string]string{
		"Mindestbestellmenge (Stück)": "20 Stück", "Minimo d'ordine": "20", "最小起订量(个)": "20 个", "Quantité minimum de commande": "20", "Min. order qty": "20",
	} {
		tables, err := surveyed(t, drawn(t, "Code | Price EUR | "+title+"\nP-1 | 1.00 | 20"), policy.Source{})
		must(t, err)
		sameLines(t, title, columnsOf(tables[policy.PartProducts], "moq"), "P-1|"+want)
	}
}
