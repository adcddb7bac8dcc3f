// Package pdf reads the text of a PDF that a stranger sent.
//
// Readers that follow a file's cross-reference table allocate and recurse as
// the file tells them to, and Go cannot recover from running out of memory or
// stack. This one reads the objects in order and charges all its work to one
// budget, so that no file can stop the program or stall a mailbox.
package pdf

import (
	"bytes"
	"errors"
	"fmt"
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

// Text returns the words of every page, and refuses a file that holds more than
// limit bytes of them. An error gives the cause as a clause.
func Text(data []byte, limit int) (string, error) {
	if !bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")) {
		return "", errors.New("it is named as a PDF but holds something else")
	}
	if bytes.Contains(data, []byte("/Encrypt")) {
		return "", errors.New("it is encrypted or locked with a password")
	}
	f := readFile(data)
	w := &writer{file: f, limit: limit, fonts: map[reference]*font{}}
	w.pages(f.dict(f.catalog["Pages"]), nil, 0)
	switch {
	case f.err != nil:
		return "", f.err
	case w.pageCount == 0:
		return "", errors.New("it is damaged: it has no pages")
	case strings.TrimSpace(w.text.String()) == "":
		return "", errors.New("it holds no text, and may be a scan")
	case w.unknown*20 > w.glyphs:
		return "", errors.New("its fonts do not say which letters they show")
	}
	return w.text.String(), nil
}

// pages writes a page, or the pages below a node of the page tree.
func (w *writer) pages(node, inherited dict, depth int) {
	if depth > maxDepth {
		w.fail(errNested)
	}
	if node == nil {
		w.fail(errors.New("it is damaged: a page is missing"))
	}
	if !w.spend(valueCost) {
		return
	}
	resources := w.dict(node["Resources"])
	if resources == nil {
		resources = inherited
	}
	if node["Kids"] == nil {
		w.page(node, resources)
	}
	for _, kid := range w.array(node["Kids"]) {
		w.pages(w.dict(kid), resources, depth+1)
	}
}

func (w *writer) page(page, resources dict) {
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
	before := w.glyphs
	w.pictured = false
	w.draw(content, resources, state{transform: identity}, 0)
	for _, note := range w.array(page["Annots"]) { // filled-in fields and stamps
		if shown, ok := w.resolve(w.dict(w.dict(note)["AP"])["N"]).(stream); w.spend(valueCost) && ok {
			w.write("\n")
			w.form(shown, resources, state{transform: identity}, 0)
		}
	}
	if w.glyphs == before && w.pictured {
		w.fail(fmt.Errorf("its page %d holds no text, and may be a scan", w.pageCount))
	}
	w.write("\n")
}
