package source

import (
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestAFormatMayNotHideAPartOfTheValue(t *testing.T) {
	for _, c := range []struct {
		title       string
		value       float64
		code, shown string
		proven      bool
	}{
		{"moq (kg)", 7.5, "0", "8 kg", false}, {"moq (kg)", 1200.5, "0", "1201 kg", false}, {"moq (kg)", 1000.0 / 3, "0", "333 kg", true},
		{"moq (kg)", 1000.0 / 3, "General", "333.333333333333 kg", false}, {"lead_time (weeks)", 2.5, "0", "3 weeks", false},
		{"price (EUR)", 6.4, "0", "EUR 6", false}, {"price (EUR)", 1800.4, "#,##0", "EUR 1800", false}, {"price (EUR)", 0.034, "0.00", "EUR 0.03", false},
		{"price (EUR)", 6.0, "0", "EUR 6", true}, {"price (EUR)", 6.125, "0.00", "EUR 6.13", true}, {"price (EUR)", 1.0 / 7, "0.00", "EUR 0.14", true},
		{"price (JPY)", 1000.0 / 7, "0", "JPY 143", true}, {"price (EUR)", 50.0 / 7, "General", "EUR 7.14", true},
		{"price (EUR)", 0.1 / 7, "General", "EUR 0.01", false}, {"price (EUR)", 0.00125, "General", "EUR 0.00125", true},
	} {
		field, _, _ := strings.Cut(c.title, " ")
		s := openShop(t, workbookOf(t, [][]any{{"sku", c.title}, {"P-1", c.value}}, formatted("B2", c.code)), "", field)
		if c.proven {
			s.proves(field, c.shown)
		} else {
			s.withholds(field, c.shown, "cell B2", "holds")
		}
	}
	rows := [][]any{{"sku", "from", "price"}, {"P-1", 2.5, "EUR 9"}}
	openShop(t, workbookOf(t, rows, formatted("B2", "0")), "breaks: from", "price").withholds("price", "EUR 9", "holds 2.5")
}

func TestARaisedMarkIsNoPartOfANumber(t *testing.T) {
	book := func(before, raised, after string) shop {
		return openShop(t, workbookOf(t, [][]any{{"sku", "moq"}, {"P-1"}}, func(f *excelize.File) error {
			return f.SetCellRichText("Sheet1", "B2", []excelize.RichTextRun{{Text: before}, {Text: raised, Font: &excelize.Font{VertAlign: "superscript"}}, {Text: after}})
		}), "", "moq")
	}
	book("50", "3", " pcs").withholds("moq", "503 pcs", "50³", "cell B2")
	book("50", "t", " ").withholds("moq", "50 t", "cell B2")
	book("50 m", "2", " ").proves("moq", "50 m²")
}

func TestASheetsNameDoesNotOutrankItsSuccessor(t *testing.T) {
	beside := func(name string, titles ...any) string {
		return workbookOf(t, [][]any{{"sku", "moq"}, {"A", 5}}, func(f *excelize.File) error {
			_, err := f.NewSheet(name)
			must(t, err, f.SetSheetRow(name, "A1", &titles))
			return f.SetSheetName("Sheet1", "Prices")
		})
	}
	r := compares("moq")
	r.Key = "sku"
	refuses(t, r, "a.xlsx", beside("From spring", "sku", "moq"), "Prices, From spring", "sheet:")
	refuses(t, r, "a.xlsx", beside("Prices (new)", "sku", "least"), "Prices, Prices (new)", "sheet:")
	reads(t, r, "a.xlsx", beside("Weights", "sku", "kg"), "A | 5")
}
