package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const limit = 1 << 20

func read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// document numbers its objects from 1. The first three are the catalogue, the
// page tree and a page whose content is object 4.
func document(objects ...string) []byte {
	return numbered(append([]string{
		"<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]>>",
		"<</Type/Page/Contents 4 0 R/Annots[<</AP<</N 7 0 R>>>>]/Resources<</Font<</F 5 0 R>>/XObject<</X 6 0 R>>>>>>",
	}, objects...)...)
}

func numbered(objects ...string) []byte {
	out := []byte("%PDF-1.7\n")
	for i, object := range objects {
		out = fmt.Appendf(out, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return out
}

func streamOf(keys, data string) string {
	return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", keys, len(data), data)
}

func deflated(data string) string {
	var out bytes.Buffer
	w, _ := zlib.NewWriterLevel(&out, zlib.BestSpeed)
	_, _ = w.Write([]byte(data))
	_ = w.Close()
	return out.String()
}

func TestFilesFromRealProgramsGiveTheirWordsInLines(t *testing.T) {
	const want = "Purchase order for Müller\nVLV-20 500 pcs\nPlease confirm the delivery date.\n"
	for _, name := range []string{"chromium.pdf", "reportlab.pdf", "qpdf-object-streams.pdf"} {
		if got, err := Text(read(t, name), limit); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestLettersAndGapsAreReadHoweverTheyAreDrawn(t *testing.T) {
	draw := func(operators string) string { return streamOf("", "BT /F 10 Tf "+operators+" ET") }
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"kerning is no space": {document(draw("[(b) 20 (ank) -330 (details)] TJ")), "bank details"},
		"spaced digits":       {document(draw("[(5) -400 (0) -400 (0) -400 ( ) -400 (2) -400 (5)] TJ")), "500 25"},
		"narrow cells":        {document(draw("[(size S) -900 (1) -900 (2) -900 (3)] TJ")), "size S 1 2 3"},
		"escapes":             {document(draw(`(a\(b\) (c) \344) Tj <2041> Tj`)), "a(b) (c) ä A"},
		"next line":           {document(draw("12 TL (one) Tj (two) '")), "one\ntwo"},
		"named glyphs":        {document(draw(`(\1\2\3) Tj`), "<</Encoding<</Differences[1/fi/udieresis/uni20AC]>>>>"), "fiü€"},
		"a table of Chinese": {document(draw("<000100020003> Tj"), "<</DescendantFonts[<<>>]/ToUnicode 6 0 R>>",
			streamOf("", "beginbfchar <0001> <94f6> endbfchar beginbfrange <0002> <0003> [<884c> <5361>] endbfrange")), "银行卡"},
		"a filled-in field": {document(draw("(IBAN) Tj"), "<<>>", "null", draw("(DE44) Tj")), "IBAN\nDE44"},
		"an update":         {append(document(draw("(old) Tj")), "4 0 obj "+draw("(new) Tj")...), "new"},
		"a wrong length":    {document("<</Length 999>>stream\nBT (whole) Tj ET\nendstream"), "whole"},
	} {
		if got, err := Text(c.file, limit); strings.TrimSpace(got) != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, c.want)
		}
	}
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	bomb := deflated(strings.Repeat(" ", budget/unpackedCost+1))
	wide := "<</DescendantFonts[<</W[0 4000000000 500]>>]>>"
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"no PDF":                     {[]byte("<html>"), "holds something else"},
		"a password":                 {read(t, "locked.pdf"), "password"},
		"cut off":                    {read(t, "chromium.pdf")[:3000], "damaged"},
		"a string that never ends":   {document(streamOf("", "(a) Tj (b Tj (c) Tj")), "cut off"},
		"a picture that never ends":  {document(streamOf("", "(a) Tj BI ID x (b) Tj")), "cut off"},
		"an unknown predictor":       {document(streamOf("/DecodeParms<</Predictor 12/Columns 6>>", "\x04(a) Tj")), "packed in a way"},
		"an unknown filter":          {document(streamOf("/Filter/LZWDecode", "x")), "packed in a way"},
		"too much text":              {document(streamOf("", "("+strings.Repeat("a", limit+1)+") Tj")), "more than 1 MB"},
		"a bomb":                     {document(streamOf("/Filter/FlateDecode", bomb)), "unpacks"},
		"a bomb in a bomb":           {document(streamOf("/Filter[/FlateDecode/FlateDecode]", deflated(bomb))), "unpacks"},
		"a bomb of objects":          {document(streamOf("/Type/ObjStm/Filter/FlateDecode", bomb)), "unpacks"},
		"billions of widths":         {document(streamOf("", "/F 9 Tf"), wide), "unpacks"},
		"a form that draws itself":   {document(streamOf("", "/X Do"), "null", streamOf("/Subtype/Form", "/X Do /X Do")), "nested"},
		"pages that hold themselves": {numbered("<</Type/Catalog/Pages 2 0 R>>", "<</Kids[2 0 R 2 0 R]>>"), "nested"},
		"endless brackets":           {document(strings.Repeat("[", 1<<20)), "nested"},
		"too many pages":             {numbered("<</Type/Catalog/Pages 2 0 R>>", "<</Kids["+strings.Repeat("3 0 R ", 201)+"]>>", "<<>>"), "200 pages"},
	} {
		if text, err := Text(c.file, limit); err == nil || !strings.Contains(err.Error(), c.want) || text != "" {
			t.Errorf("%s: got %.40q, %v; want an error with %q", name, text, err, c.want)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add(read(f, "reportlab.pdf"))
	f.Add(read(f, "owner-password-r4.pdf"))
	f.Add(read(f, "note.pdf"))
	f.Add(document(
		streamOf("", `q 1 0 0 1 5 5 cm BT /F 9 Tf [(a\101) -300 <0001>] TJ T* (b) ' ET Q /X Do BI ID xEIx EI`),
		"<</DescendantFonts[<</W[1[500] 2 9 400]>>]/ToUnicode 6 0 R>>",
		streamOf("/Subtype/Form", "<01> <0041> endbfchar <02> <09> <0042> endbfrange"),
		streamOf("/Type/ObjStm/N 1", "5 0 <</Encoding<</Differences[1/a]>>/Widths[1]>>"),
	))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := Text(data, limit); len(text) > limit || err == nil && text == "" {
			t.Fatalf("%d bytes of text with the error %v", len(text), err)
		}
	})
}
