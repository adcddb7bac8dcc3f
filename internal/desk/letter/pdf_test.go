package letter_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansregular"

	"github.com/countersign-project/countersign/internal/desk/letter"
	"github.com/countersign-project/countersign/internal/policy/quotation"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestEachPageHasTheHeadingsItsNumberAndWholeRows(t *testing.T) {
	d := newDesk(t, "{ address: [Harbour Pumps, 18 Quay Road], footer: Registered in Leith }")
	lines := products(40, strings.Repeat("cast iron ", 12)+"END")
	m := d.quote(t, "en", "Kind regards", lines)
	pages := regexp.MustCompile(`(?s).*?Registered in Leith\s+\d+ / \d+`).FindAllString(m.pdfText(t), -1)
	rows := 0
	for i, page := range pages {
		n := strings.Count(page, "PMP-")
		if rows += n; n != strings.Count(page, "END") || !strings.Contains(page, "Unit price") || !strings.Contains(page, "Quotation Q-7") ||
			!strings.HasSuffix(page, fmt.Sprintf("%d / %d", i+1, len(pages))) || strings.Contains(page, "18 Quay Road") != (i == 0) {
			t.Errorf("page %d:\n%s", i+1, page)
		}
	}
	if rows != 40 || len(pages) < 3 || m.Attachments[0].Name != "Quotation-Q-7.pdf" {
		t.Errorf("%s has %d rows on %d pages", m.Attachments[0].Name, rows, len(pages))
	}
	if again := d.quote(t, "en", "Kind regards", lines); again.raw != m.raw {
		t.Error("the same quotation gave other bytes")
	}
}

func TestALongParagraphRunsOverPages(t *testing.T) {
	if text := newDesk(t, "true").quote(t, "en", strings.Repeat("clause ", 3000), products(1, "")).pdfText(t); strings.Count(text, "clause") != 3000 {
		t.Errorf("it has %d of the words", strings.Count(text, "clause"))
	}
}

func TestWhatCannotBePrintedGivesNoPDFAndSaysWhy(t *testing.T) {
	for name, want := range map[string]string{
		"黄铜球阀":                         "no font has U+9EC4 '黄', U+94DC '铜', U+7403 '球'. To get the PDF, name a TrueType font that has them under quotation.pdf.font",
		"ברז":                          "the script of U+05D1", // the font has it, and it would come out backwards
		"pump \a":                      "no font has U+0007",
		strings.Repeat("pumps ", 1500): "taller than a page",
	} {
		m := newDesk(t, "true").quote(t, "en", "", products(1, name))
		if !strings.Contains(m.lacks, want) || len(m.Attachments) > 0 || m.HTML == "" {
			t.Errorf("%.20q gave %d files, and %q", name, len(m.Attachments), m.lacks)
		}
	}
}

func TestTheDesksFontPrintsChinese(t *testing.T) {
	const collection = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
	if _, err := os.Stat(collection); err != nil {
		testbed.Missing(t, "the font WenQuanYi Micro Hei")
	}
	name := strings.Repeat("黄铜球阀、全通径。", 8)
	text := newDesk(t, "{ font: "+collection+" }").quote(t, "zh", "顺祝商祺", products(1, name)).pdfText(t)
	for _, want := range []string{"报价单Q-7", name, "USD7,900.00", "顺祝商祺"} {
		if !strings.Contains(unspaced(text), want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func picture(t testing.TB, format string, width, height int) []byte {
	m := image.NewNRGBA64(image.Rect(0, 0, width, height)) // 16 bits, and mostly clear
	m.Set(width/2, height/2, color.Black)
	var b bytes.Buffer
	err := png.Encode(&b, m)
	if format == "jpeg" {
		b.Reset()
		err = jpeg.Encode(&b, m, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func TestALetterheadIsPrintedAndFollowsItsFile(t *testing.T) {
	d := newDesk(t, "{ letterhead: head }")
	for format, want := range map[string]string{"png": "/Width 1500", "jpeg": "/DCTDecode"} {
		d.save(t, "head", picture(t, format, 3000, 200))
		if m := d.quote(t, "en", "", products(1, "")); !strings.Contains(m.pdfText(t), "PMP-100") || !bytes.Contains(m.Attachments[0].Data, []byte(want)) {
			t.Errorf("the PDF with a %s has no %s", format, want)
		}
	}
	if warnings := letter.Lint(d.Policy); warnings != nil {
		t.Error(warnings)
	}
}

func TestBadStationeryIsNamedByLintAndOnTheReply(t *testing.T) {
	logo, font := picture(t, "png", 300, 80), liberationsansregular.TTF
	for _, c := range []struct {
		pdf  string
		file []byte
		want string
	}{
		{"{ letterhead: absent.png }", nil, "the letterhead absent.png cannot be used, because there is no such file"},
		{"{ letterhead: file }", []byte("%PDF-1.7"), "it is not a PNG or JPEG picture"},
		{"{ letterhead: file }", logo[:len(logo)/2], "it is damaged"},
		{"{ letterhead: file }", picture(t, "png", 595, 842), "the shape of a whole page"},
		{"{ font: absent.ttf }", nil, "the font absent.ttf cannot be used"},
		{"{ font: file }", nil, "it is damaged"},
		{"{ font: file }", logo, "it is damaged"},
		{"{ font: file }", font[:len(font)/2], "it is damaged"},
		{"{ font: file }", append([]byte("OTTO"), font[4:]...), "PostScript outlines"},
		{"{ address: 宁波阀门 }", nil, "no font has U+5B81"},
	} {
		d := newDesk(t, c.pdf)
		d.save(t, "file", c.file)
		if warnings := letter.Lint(d.Policy); len(warnings) != 1 || warnings[0].Line != 9 || !strings.Contains(warnings[0].Message, c.want) {
			t.Errorf("lint of %s: %v, want %q", c.pdf, warnings, c.want)
		}
		if m := d.quote(t, "en", "", products(1, "")); !strings.Contains(m.lacks, c.want) || len(m.Attachments) > 0 {
			t.Errorf("the reply under %s: %q, want %q", c.pdf, m.lacks, c.want)
		}
	}
}

func BenchmarkPDF(b *testing.B) {
	paper, _ := new(letter.Shelf).Stationery(newDesk(b, "true").Policy)
	for _, n := range []int{1, 40, 400} {
		q := quotation.New(quotation.In("en", nil), "Q-7", "2027-01-14")
		q.Rows = slices.Repeat([]quotation.Row{{Code: "PMP-1", Description: "Centrifugal pump", Quantity: "20 pcs", UnitPrice: "USD 3.95", Amount: "USD 79.00"}}, n)
		b.Run(fmt.Sprint(n, " lines"), func(b *testing.B) {
			for b.Loop() {
				if _, fault := letter.Of("", q).PDF(paper); fault != nil {
					b.Fatal(fault)
				}
			}
		})
	}
}
