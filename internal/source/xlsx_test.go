package source

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

// workbookOf writes rows from A1 on.
func workbookOf(t testing.TB, rows [][]any, edits ...func(*excelize.File) error) string {
	t.Helper()
	f := excelize.NewFile()
	for i, row := range rows {
		must(t, f.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	for _, edit := range edits {
		must(t, edit(f))
	}
	data, err := f.WriteToBuffer()
	must(t, err)
	return data.String()
}

func formatted(cell, code string) func(*excelize.File) error {
	return func(f *excelize.File) error {
		style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &code})
		if err != nil {
			return err
		}
		return f.SetCellStyle("Sheet1", cell, cell, style)
	}
}

const (
	spreadsheetML = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
	relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	packageParts  = "http://schemas.openxmlformats.org/package/2006/relationships"
)

// rawWorkbook holds one worksheet exactly as given.
func rawWorkbook(t testing.TB, worksheet string, settings ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range map[string]string{
		"xl/workbook.xml":            `<workbook xmlns="` + spreadsheetML + `" xmlns:r="` + relationships + `"><sheets><sheet name="S" sheetId="1" r:id="1"/></sheets>` + strings.Join(settings, "") + `</workbook>`,
		"_rels/.rels":                `<Relationships xmlns="` + packageParts + `"><Relationship Id="1" Type="` + relationships + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/_rels/workbook.xml.rels": `<Relationships xmlns="` + packageParts + `"><Relationship Id="1" Target="/xl/s.xml"/></Relationships>`,
		"xl/s.xml":                   worksheet,
	} {
		part, err := archive.Create(name)
		must(t, err)
		_, err = part.Write([]byte(text))
		must(t, err)
	}
	must(t, archive.Close())
	return data.String()
}

func TestAWorkbookReadsLikeItsCSV(t *testing.T) {
	book := workbookOf(t, [][]any{
		{"Price list"}, {},
		{"SKU", "Min Quantity", "Unit Price", "Currency", "Valid Until"},
		{7, 200, 4.2, "USD", time.Date(2026, 12, 31, 0, 0, 0, 0, time.UTC)},
		{"007", 1000, "3,95"}, {},
		{"VLV-9", 1, 1250.5, "EUR"},
	}, formatted("A4", "000"), formatted("C4", "0.00"), formatted("C7", "#,##0.00"), formatted("E4", "mm/dd/yy"),
		func(f *excelize.File) error { return f.MergeCell("Sheet1", "D4", "D5") },
		func(f *excelize.File) error { return f.MergeCell("Sheet1", "E4", "E5") })
	reads(t, priceBook(), "a.xlsx", book, cleanSummary)
	refuses(t, priceBook(), "a.xlsx", book[:len(book)/2], "not completely saved")
}

func TestACellReadsAsItsFormatShowsIt(t *testing.T) {
	for _, c := range []struct {
		value      any
		code, want string
	}{
		{4.125, "General", "4.125"}, {4006381333931, "General", "4006381333931"},
		{1.005, "0.00", "1.01"}, {4.5, "0.0##", "4.5"}, {-4.2, "0.00;[Red](0.00)", "-4.20"}, {0.075, "0.0%", "7.5%"},
		{1250, `#,##0.00\ [$€-407]`, "1250.00 €"}, {4.2, `[$USD]\ 0.00`, "USD 4.20"}, {200, `0" pcs"`, "200 pcs"}, {15, `General" days"`, "15 days"},
		{4.2, `_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`, "$4.20"},
		{1234, `000\-000`, "001-234"}, {12500, `0,"k"`, "12500"}, {12500, "0.00E+00", "12500"}, {0.5, "# ?/?", "0.5"},
		{46387, `[$-407]d\.\ mmmm\ yyyy`, "2026-12-31"}, {0.375, "h:mm", "09:00"}, {true, "General", "TRUE"},
		{4.25, "[>=100]#,##0;0.00", "4.25"}, {142.5, "[>=100]#,##0;0.00", "143"}, {0.0425, "[<1]0.0000;[<100]0.00;0", "0.0425"}, {7.5, "[<1]0.0000;[<100]0.00;0", "7.50"},
		{0, `0.00;-0.00;"ask us"`, "ask us"}, {420, `0.00" /100 pcs"`, "420.00 /100 pcs"}, {20, `"VLV-"#`, "VLV-20"}, {4.2, "0.00 EUR", "4.20 EUR"},
		{"15-20", `@" days"`, "15-20 days"}, {46310, "m-d", "10-15"},
		{"R&D <1\"> _x0041_", "@", "R&D <1\"> A"},
	} {
		reads(t, compares("value"), "a.xlsx", workbookOf(t, [][]any{{"sku", "value"}, {"A1", c.value}}, formatted("B2", c.code)), "A1 | "+c.want)
	}
}

func TestAStoredNumberLosesItsBinaryNoise(t *testing.T) {
	for stored, want := range map[string]string{"4.1999999999999993": "4.2", "7.0000000000000007E-2": "0.07"} {
		if got, _, err := parseNumberFormat("General").show(stored, false); got != want {
			t.Errorf("%s is shown as %s: %v", stored, got, err)
		}
	}
}

func TestAStoredNumberDoesNotSettleATypedOne(t *testing.T) {
	refuses(t, compares("price"), "a.xlsx", workbookOf(t, [][]any{{"sku", "price"}, {"A", 4.25}, {"B", "1.250"}}), "cell B3", "ambiguous")
}

func TestDatesMayCountFrom1904(t *testing.T) {
	book := workbookOf(t, [][]any{{"sku", "valid_until"}, {"A", 44925}}, formatted("B2", "d-mmm-yy"),
		func(f *excelize.File) error {
			return f.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)})
		})
	reads(t, compares(), "a.xlsx", book, "A until 2026-12-31")
}

func TestADateThatWasNeverCalculatedIsNotEmpty(t *testing.T) {
	book := workbookOf(t, [][]any{{"sku", "valid_until"}, {"A"}}, func(f *excelize.File) error { return f.SetCellFormula("Sheet1", "B2", "DATE(2020,1,1)") })
	refuses(t, compares(), "a.xlsx", book, "cell B2", "not a date")
}

func TestTheSheetIsTheNamedOneOrTheOnlyOneThatFits(t *testing.T) {
	book := workbookOf(t, [][]any{{"sku"}, {"old"}}, func(f *excelize.File) error {
		for _, name := range []string{"Current", "Price Book", "2027"} {
			at, err := f.NewSheet(name)
			must(t, err, f.SetSheetCol(name, "A1", &[]any{"sku", name}))
			f.SetActiveSheet(at)
		}
		return f.SetSheetVisible("Sheet1", false)
	})
	r := compares()
	refuses(t, r, "a.xlsx", book, "Current, Price Book, 2027", "sheet:")
	r.Name = "price_book"
	refuses(t, r, "a.xlsx", book, "Current, Price Book, 2027", "sheet:")
	r.Sheet = "2027"
	reads(t, r, "a.xlsx", book, "2027")
	r.Key = "code"
	refuses(t, r, "a.xlsx", book, `sheet "2027"`, `"code"`)
	r.Sheet = "2028"
	refuses(t, r, "a.xlsx", book, `no sheet "2028"`, "Current, Price Book")
}

const otherWriters = `<?xml version="1.0"?><x:worksheet xmlns:x="` + spreadsheetML + `"><x:sheetData><!-- <x:row> -->
<x:row><x:c t='inlineStr'><x:is><x:t>sku</x:t></x:is></x:c><x:c t = "str"><x:v>name</x:v></x:c></x:row><x:row r="2"/>
<x:row r="3"><x:c r="A3"><x:f>A1&gt;0</x:f><x:v>12</x:v></x:c><x:c t="inlineStr"><x:is>
<x:r><x:rPr><x:b/></x:rPr><x:t xml:space="preserve">Ball </x:t></x:r><x:r><x:t><![CDATA[<valve>]]></x:t></x:r><x:rPh><x:t>ボール</x:t></x:rPh>
</x:is></x:c><x:c r="XFD3" s="1"/></x:row></x:sheetData></x:worksheet>`

func TestWorksheetsOfOtherWritersAreRead(t *testing.T) {
	reads(t, compares("name"), "a.xlsx", rawWorkbook(t, otherWriters), "12 | Ball <valve>")
}

func TestABrokenOrOversizeWorkbookIsRefused(t *testing.T) {
	within := func(rows string) string {
		return `<worksheet xmlns="` + spreadsheetML + `"><sheetData>` + rows + "</sheetData></worksheet>"
	}
	for worksheet, says := range map[string]string{
		otherWriters[:200]: "damaged",
		within(`<row><c t="s"><v>5</v></c><c><v>1</v></c></row>`):                      "damaged",
		within(`<row><c r="XFD1"><v>5</v></c></row>`):                                  "1000 columns",
		within(strings.Repeat(`<row><c r="XFD1" s="1"/></row>`, 1000)):                 "10000000 cells",
		within(strings.Repeat(`<mergeCell ref="A1:A2"/>`, maxMerged+1)):                "merged ranges",
		within(strings.Repeat(`<row><c r="ALL1"><v>5</v></c></row>`, maxCells/1000+1)): "10000000 cells",
	} {
		refuses(t, compares(), "a.xlsx", rawWorkbook(t, worksheet), says)
	}
	refuses(t, compares(), "a.xlsx", "\xd0\xcf\x11\xe0", "password")

	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: 1 << 30})
	must(t, err, archive.Close())
	refuses(t, compares(), "a.xlsx", data.String(), "unpacks to more than")
}
