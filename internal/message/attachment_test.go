package message

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"strings"
	"testing"
)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// withPart returns a sample Office file with one part added or replaced.
func withPart(t testing.TB, sample, name, content string) []byte {
	t.Helper()
	data := readFile(t, "testdata/"+sample)
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range r.File {
		if f.Name != name {
			_ = w.Copy(f)
		}
	}
	part, _ := w.Create(name)
	_, _ = io.WriteString(part, content)
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// workbookWith returns the sample workbook with other rows in its first sheet.
func workbookWith(t testing.TB, rows string) []byte {
	t.Helper()
	return withPart(t, "order.xlsx", "xl/worksheets/sheet1.xml", "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
}

func TestAttachmentsAreNamedHoweverTheNameIsWritten(t *testing.T) {
	for _, header := range []string{
		`Content-Disposition: attachment; filename="N° 1.pdf"`,
		"Content-Disposition: attachment; filename*0*=utf-8''N%C2%B0; filename*1=\" 1.pdf\"",
		"Content-Disposition: attachment; filename=\n\t\"=?iso-8859-1?Q?N=B0_1.?=\n =?iso-8859-1?Q?pdf?=\"; size=6;\n\tdate=\"Fri, 14 Mar\"",
		`Content-Type: application/pdf; name="=?utf-8?b?TsKwIDEucGRm?="`,
	} {
		if got := parse(t, head+multipart("mixed", "b", "\nHi", header+"\n\nx")).Attachments; len(got) != 1 || got[0].Name != "N° 1.pdf" {
			t.Errorf("%s: got %+v", header, got)
		}
	}
}

func TestTextIsReadFromAttachments(t *testing.T) {
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"order", readFile(t, "pdf/testdata/reportlab.pdf"), "VLV-20 500 pcs"},
		{"ORDER.XLSX", readFile(t, "testdata/order.xlsx"), "SKU\tQty\nVLV-20\t500\n\nunseen note\n"},
		{"order.csv", []byte("Gr\xf6\xdfe;Menge\r\n"), "Größe\tMenge\n"},
		{"order.csv", []byte("\xff\xfea\x00\t\x00b\x00"), "a\tb"},
		{"forwarded.eml", []byte(head + "Subject: Valves\n\n500 please"), "Valves\n\n500 please"},
	} {
		if got, err := (Attachment{Name: c.name, Data: c.data}).Text(); err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, %v", c.name, got, err)
		}
	}
}

func TestAnAttachmentThatCannotBeReadSaysWhy(t *testing.T) {
	for want, a := range map[string]Attachment{
		"empty":            {Name: "a.csv"},
		"a picture":        {Type: "image/png", Data: []byte("x")},
		"only PDF":         {Name: "a.zip", Data: []byte("PK")},
		"something else":   {Name: "a.txt", Data: []byte("MZ\x00\x00")},
		"password":         {Name: "a.pdf", Data: readFile(t, "pdf/testdata/locked.pdf")},
		"no XLSX workbook": {Name: "a.xlsx", Data: []byte("a,b")},
		"unpacks to more":  {Name: "a.xlsx", Data: workbookWith(t, strings.Repeat(" ", maxUnpacked))},
		"2 MB of text":     {Name: "a.xlsx", Data: workbookWith(t, strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 200))},
		"levels deep":      {Name: "a.eml", Data: []byte(strings.Repeat(head+"Content-Type: message/rfc822\n\n", 50))},
	} {
		if text, err := a.Text(); err == nil || text != "" || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.40q, %v; want an error with %q", text, err, want)
		}
	}
}
