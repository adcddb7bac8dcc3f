// Package pdf reads the text of a PDF that a stranger sent, and says when the
// file shows something that this text lacks.
//
// Readers that follow a file's cross-reference table allocate and recurse as
// the file tells them to, and Go cannot recover from running out of memory or
// stack. This one reads the objects in order and charges all its work to one
// budget, so that no file can stop the program or stall a mailbox, and a file
// gets the same result however busy the machine is. PDFium through WebAssembly
// can be bounded too, but only by the clock, and it takes several times the
// server's memory just to start.
package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"strings"
)

const (
	maxPages = 200
	maxDepth = 32 // of values, the page tree and forms within forms
	// The budget is spent on bytes unpacked or drawn and on values read.
	budget       = 64 << 20
	unpackedCost = 4
	valueCost    = 16
)

// ErrTooMuch is the refusal of a file that unpacks or repeats past the budget.
var ErrTooMuch = errors.New("it unpacks to far more than a document needs")

var errNested = errors.New("it is nested too deeply")

// Text returns the words of every page, note and form field, and refuses a file
// that holds more than limit bytes of them. An error gives the cause as a
// clause. If the cause is content that is not text, such as a scanned page, the
// words that were read come with it.
func Text(data []byte, limit int) (string, error) {
	if !bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")) {
		return "", errors.New("it is named as a PDF but holds something else")
	}
	f := readFile(data)
	w := &writer{file: f, limit: limit, fonts: map[reference]*font{}, values: map[string]bool{}}
	w.pages(f.dict(f.catalog["Pages"]), dict{}, 0)
	w.fields(f.array(f.dict(f.catalog["AcroForm"])["Fields"]), 0)
	switch files := f.dict(f.dict(f.catalog["Names"])["EmbeddedFiles"]); {
	case f.err != nil:
		return "", f.err
	case w.pageCount == 0:
		return "", errors.New("it is damaged: it has no pages")
	case strings.TrimSpace(w.text.String()) == "":
		return "", errors.New("it holds no text, and may be a scan")
	case f.ambiguous:
		w.miss("it holds two versions of its content, and a viewer may show the other")
	case w.unknown*20 > w.glyphs:
		w.miss(unknownLetters)
	case f.dict(f.catalog["AcroForm"])["XFA"] != nil:
		w.miss("it is an XFA form, which is not read")
	case len(f.array(files["Names"]))+len(f.array(files["Kids"])) > 0:
		w.miss("it has other files inside it")
	}
	return w.text.String(), w.unread
}

// pages writes a page, or the pages below a node of the page tree.
func (w *writer) pages(node, above dict, depth int) {
	if depth > maxDepth {
		w.fail(errNested)
	}
	if node == nil {
		w.fail(errors.New("it is damaged: a page is missing"))
	}
	if !w.spend(8 * valueCost) {
		return
	}
	inherited := maps.Clone(above)
	for _, key := range []name{"Resources", "MediaBox", "CropBox", "Rotate"} {
		if w.resolve(node[key]) != nil {
			inherited[key] = node[key]
		}
	}
	if node["Kids"] == nil {
		w.page(node, inherited)
	}
	for _, kid := range w.array(node["Kids"]) {
		w.pages(w.dict(kid), inherited, depth+1)
	}
}

func (w *writer) page(page, inherited dict) {
	if w.pageCount++; w.pageCount > maxPages {
		w.fail(fmt.Errorf("it has more than %d pages", maxPages))
	}
	parts := w.array(page["Contents"])
	if parts == nil && page["Contents"] != nil {
		parts = array{page["Contents"]}
	}
	var content []byte
	for _, part := range parts {
		content = append(append(content, w.unpack(part)...), '\n')
	}
	resources, start, glyphs := w.dict(inherited["Resources"]), w.text.Len(), w.glyphs
	w.art = w.blankPage(inherited)
	w.draw(content, resources, startState(identity), 0)
	w.endLine()
	for _, note := range w.array(page["Annots"]) {
		if w.spend(valueCost) {
			w.annotation(w.dict(note), resources, start)
		}
	}
	if w.art.mayHoldWords(w.glyphs - glyphs) {
		w.miss("its page %d shows a scan, a picture or a drawing", w.pageCount)
	}
}
