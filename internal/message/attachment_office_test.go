package message

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

const sampleLetter = "Dear Lena,\nplease quote for Müller:\n\nNo.\tItem\tColour\tQty\n1\tPMP-7\t\t300\n2\tHOS-12 with clamps\tred\t40\n\nThank you."

func sampleText(t *testing.T, name string) (string, error) {
	t.Helper()
	return Attachment{Name: name, Data: readFile(t, "testdata/"+name)}.Text()
}

// packed returns an archive of names and their contents.
func packed(parts ...string) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for ; len(parts) > 1; parts = parts[2:] {
		part, _ := w.Create(parts[0])
		_, _ = part.Write([]byte(parts[1]))
	}
	_ = w.Close()
	return out.Bytes()
}

func documentOf(body string, parts ...string) Attachment {
	return Attachment{Name: "a.docx", Data: packed(append(parts, "word/document.xml", "<document>"+body+"</document>")...)}
}

func TestADocumentGivesItsParagraphsTablesAndLetterhead(t *testing.T) {
	for _, name := range []string{"python-docx.docx", "libreoffice.docx"} {
		if got, err := sampleText(t, name); got != sampleLetter+"\n\nNordwerk GmbH" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestADocumentIsReadAsWordShowsIt(t *testing.T) {
	cell := func(settings, text string) string {
		return "<tc><tcPr>" + settings + "</tcPr><p><r><t>" + text + "</t></r></p></tc>"
	}
	for want, a := range map[string]Attachment{
		"800":         documentOf("<p><del><r><delText>500</delText></r></del><moveFrom><r><t>1</t></r></moveFrom><ins><r><t>800</t></r></ins></p>"),
		"bank\n\nzz":  documentOf("<p><r><t>ba</t></r><r><rPr><vanish/></rPr><t>zz</t></r><r><t>nk</t></r></p>"),
		"PMP-7 3":     documentOf("<p><r><t>PMP</t><noBreakHyphen/><t>7</t><tab/><t>3</t></r></p>"),
		"in a box":    documentOf("<AlternateContent><Choice><p><t>in a box</t></p></Choice><Fallback><p><t>in a box</t></p></Fallback></AlternateContent>"),
		"body\n\nsee": documentOf("<p><t>body</t></p>", "word/comments.xml", "<comments><p><t>see</t></p></comments>"),
		"a\t\tb\n\tc\td": documentOf("<tbl><tr>" + cell(`<gridSpan val="2"/>`, "a") + cell("", "b") +
			`</tr><tr><trPr><gridBefore val="1"/></trPr>` + cell("", "c") + cell("", "d") + "</tr></tbl>"),
	} {
		if got, err := a.Text(); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

func TestANumberInAWorkbookIsItsPlainValueAndADateIsADate(t *testing.T) {
	for name, dates := range map[string]string{"openpyxl.xlsx": "2027-03-04|4 Mar 2027|09:30", "libreoffice.xlsx": "3/4/2027|4 Mar 2027|9:30"} {
		values := "300|2.5 kg|12000|4.125|0.3|4006381333931|-5|1500 cartons|2000|007|TRUE|" + dates + "|"
		want := "Value\tUnused\tNote\n" + strings.ReplaceAll(values, "|", "\t\t\n") + "\nConfirm by Friday\n"
		if got, err := sampleText(t, name); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAPictureInAnOfficeFileIsUnreadUnlessItIsALogo(t *testing.T) {
	for name, want := range map[string]error{"logo.xlsx": nil, "screenshot.xlsx": errHoldsPicture, "screenshot.docx": errHoldsPicture} {
		if text, err := sampleText(t, name); !errors.Is(err, want) || !strings.Contains(text, "PMP-7") {
			t.Errorf("%s: got %q, %v", name, text, err)
		}
	}
	if text, _ := sampleText(t, "logo.xlsx"); !strings.Contains(text, "our other account") {
		t.Errorf("the text box is missing from %q", text)
	}
}

func TestAnOfficeFileThatIsNotReadWholeSaysWhy(t *testing.T) {
	const words = "<p><t>words</t></p>"
	var many []string
	for i := range maxPackedFiles {
		many = append(many, fmt.Sprint(i), "")
	}
	formats := `<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><numFmts><numFmt numFmtId="164" formatCode="` + strings.Repeat("0", maxFormatSize+1) + `"/></numFmts><cellXfs/></styleSheet>`
	for _, c := range []struct {
		want string
		Attachment
	}{
		{"no DOCX document", Attachment{Name: "a.docx", Data: []byte("\xd0\xcf\x11\xe0")}},
		{"something else", Attachment{Name: "a.docx", Data: readFile(t, "testdata/order.xlsx")}},
		{"no text", documentOf("<p/>")},
		{"damaged", documentOf(words + "<p>")},
		{"one name", documentOf(words, "word/Document.xml", "<document/>")},
		{"nested too deeply", documentOf(strings.Repeat("<tbl>", 100_000))},
		{"unpacks to more", documentOf(strings.Repeat(" ", maxUnpacked))},
		{"2 MB of text", documentOf("<t>" + strings.Repeat("a", maxText+1) + "</t>")},
		{"2000 parts", documentOf(words, many...)},
		{"other files", documentOf(words + `<altChunk id="r1"/>`)},
		{"other files", documentOf(words, "word/embeddings/prices.xlsx", "x")},
		{"a picture", documentOf(words + `<pict><imagedata id="r1"/></pict>`)},
		{"a picture", documentOf(`<drawing><extent cx="7000000" cy="9000000"/><blip/></drawing>` + words)},
		{"a picture", Attachment{Name: "a.xlsx", Data: withPart(t, "order.xlsx", "xl/richData/richValueRel.xml", "<richValueRels/>")}},
		{"damaged", Attachment{Name: "a.xlsx", Data: workbookWith(t, "<row><c><v>1</v></c></row><<row><c><v>2</v></c></row>")}},
		{"number formats", Attachment{Name: "a.xlsx", Data: withPart(t, "order.xlsx", "xl/styles.xml", formats)}},
	} {
		if text, err := c.Text(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %.40q, %v; want an error with %q", text, err, c.want)
		}
	}
}

// The readers are called directly, so that a panic is not taken for damage.
func FuzzDocument(f *testing.F) {
	f.Add(`<tbl><tr><tc><gridSpan val="2"/><r><vanish/><t>a</t></r><tbl><tc><t>b</t></tc></tbl></tc><tc><del/><t>c</t></tc></tr></tbl><drawing><ext cx="9"/><blip/></drawing>`)
	f.Fuzz(func(t *testing.T, body string) {
		if text, err := documentText(documentOf(body).Data); !utf8.ValidString(text) || err == nil && text == "" {
			t.Fatalf("got %q, %v", text, err)
		}
	})
}

func FuzzNumberFormat(f *testing.F) {
	f.Add(`[Red]#,##0.00_) "pcs";\-0,"k";@`)
	f.Fuzz(func(t *testing.T, code string) {
		if plain := plainFormat(code); len(plain) > 12*len(code) {
			t.Fatalf("%q grew to %q", code, plain)
		}
	})
}
