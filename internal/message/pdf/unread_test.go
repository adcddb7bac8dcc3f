package pdf

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

func TestWordsAreReadWhereverAViewerShowsThem(t *testing.T) {
	const want = "Kindly pay into our other account from now on.\n"
	for _, name := range []string{
		"word-by-word", "letter-by-letter", "form", "note",
		"owner-password-r2", "owner-password-r3", "owner-password-r4", "owner-password-r6",
	} {
		if got, err := Text(read(t, name+".pdf"), limit); strings.Count(got, want) != 1 || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

// letter returns a page full of text, and then the given drawing.
func letter(drawing string, objects ...string) []byte {
	text := "BT /F 10 Tf 12 TL 72 700 Td " + strings.Repeat("(We order the goods that are listed below.) ' ", 10) + "ET "
	return document(append([]string{streamOf("", text+drawing)}, objects...)...)
}

func pictureAt(x, y, width, height int) []byte {
	return letter(fmt.Sprintf("%d 0 0 %d %d %d cm /X Do", width, height, x, y), "<<>>", streamOf("/Subtype/Image", "x"))
}

func outlines(y, step int) (drawing string) {
	for i := range 40 {
		drawing += fmt.Sprintf("q 1 0 0 1 %d %d cm 0 0 m %s f Q ", 72+i*step, y, strings.Repeat("6 8 5 5 3 3 c ", 10))
	}
	return drawing
}

func TestALetterheadOrAStampLeavesAPageRead(t *testing.T) {
	for name, file := range map[string][]byte{
		"a logo":           read(t, "libreoffice.pdf"),
		"a banner":         pictureAt(0, 712, 612, 80),
		"a stamp":          pictureAt(400, 300, 100, 100),
		"a rule":           pictureAt(72, 400, 450, 1),
		"a logo of curves": letter(outlines(400, 2)),
		"a drawn heading":  letter(outlines(760, 8)),
	} {
		if _, err := Text(file, limit); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWhatTheTextLacksIsNamedBesideIt(t *testing.T) {
	noted := func(subtype string) []byte {
		return bytes.Replace(letter(""), []byte("/Annots[<<"), []byte("/Annots[<</Subtype/"+subtype), 1)
	}
	catalogued := func(keys string) []byte {
		return bytes.Replace(letter(""), []byte("/Catalog"), []byte("/Catalog"+keys), 1)
	}
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"one scanned page":        {read(t, "scan-on-page-2.pdf"), "page 2 shows a scan"},
		"a scan with a stamp":     {read(t, "scan-with-stamp.pdf"), "page 1 shows a scan"},
		"a pasted picture":        {pictureAt(72, 300, 190, 150), "a picture"},
		"a picture of one line":   {pictureAt(72, 150, 300, 14), "a picture"},
		"a sentence of curves":    {letter(outlines(400, 8)), "a drawing"},
		"a font with no table":    {document(streamOf("", "/F 9 Tf <00010002> Tj"), "<</DescendantFonts[<<>>]>>"), "which letters"},
		"a font with its own way": {letter("", "<</FontDescriptor<</Flags 4>>>>"), "which letters"},
		"a word in private codes": {letter(`BT (\1\1\1\1) Tj ET`, "<</Encoding<</Differences[1/uniE001]>>>>"), "which letters"},
		"scattered letters":       {letter("BT " + strings.Repeat("30 0 Td (a) Tj ", 12)), "too far apart"},
		"an unknown operator":     {letter("(b) Tx"), "drawn in a way"},
		"handwriting":             {noted("Ink"), "by hand"},
		"a pinned file":           {noted("FileAttachment"), "other files"},
		"an embedded file":        {catalogued("/Names<</EmbeddedFiles<</Names[(a) 9 0 R]>>>>"), "other files"},
		"an XFA form":             {catalogued("/AcroForm<</XFA[]>>"), "XFA"},
	} {
		if text, err := Text(c.file, limit); err == nil || !strings.Contains(err.Error(), c.want) || text == "" {
			t.Errorf("%s: got %.40q, %v; want text and an error with %q", name, text, err, c.want)
		}
	}
}

// A viewer takes what the index names. A later object that it does not name
// must not stand in for that.
func TestAnObjectThatTheIndexDoesNotNameIsADoubt(t *testing.T) {
	for _, name := range []string{"reportlab.pdf", "qpdf-object-streams.pdf"} {
		file := read(t, name)
		f := readFile(file)
		page := f.dict(f.array(f.dict(f.catalog["Pages"])["Kids"])[0])
		for _, decoy := range []string{
			fmt.Sprintf("%d 0 obj %s", page["Contents"], streamOf("", "(harmless) Tj")),
			"900 0 obj " + streamOf("", "(harmless) Tj") + " 901 0 obj <</Type/Catalog/Pages<</Contents 900 0 R>>>>",
		} {
			if text, err := Text(append(bytes.Clone(file), decoy...), limit); err == nil || !strings.Contains(err.Error(), "two versions") {
				t.Errorf("%s with %.30q: got %q, %v", name, decoy, text, err)
			}
		}
	}
}
