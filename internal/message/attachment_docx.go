package message

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"path"
	"slices"
	"strings"
)

// documentText reads every part of a DOCX file that holds words: the body
// first, and then headers, footers, notes, comments and diagrams. Tracked changes
// count as accepted. Hidden text comes last, where it breaks up no visible word.
func documentText(data []byte) (string, error) {
	f, err := openOffice(data, "DOCX document")
	if err != nil {
		return "", err
	}
	parts := f.xmlParts()
	body := slices.IndexFunc(parts, func(part *zip.File) bool {
		is, _ := path.Match("word/document*.xml", part.Name) // Word for the web numbers it
		return is
	})
	if body < 0 {
		return "", errors.New("it is named as a DOCX document but holds something else")
	}
	d := document{officeFile: f}
	for _, part := range slices.Concat(parts[body:body+1], parts[:body], parts[body+1:]) {
		d.root, d.shown.breaks = "", 2
		if err := walkXML(part, d.read); err != nil {
			return "", err
		}
	}
	text := strings.Trim(d.shown.finish()+"\n\n"+d.hidden.finish(), "\n")
	if text == "" {
		d.miss(errors.New("it holds no text"))
	}
	return text, d.unread
}

// A document follows the XML of a DOCX file's parts.
type document struct {
	*officeFile
	shown, hidden page
	root          string // the part's outermost element
	inText        bool
	inRun         bool
	runHidden     bool
	skipped       int // the depth within an element that is passed over
}

func (d *document) read(token xml.Token) {
	switch e := token.(type) {
	case xml.StartElement:
		if d.root == "" {
			d.root = e.Name.Local
		}
		// A fallback repeats a drawing for old programs; the others are what a tracked change took away.
		if name := e.Name.Local; d.skipped > 0 || name == "Fallback" || name == "del" || name == "moveFrom" || strings.HasSuffix(name, "PrChange") {
			d.skipped++
			return
		}
		d.open(e)
	case xml.EndElement:
		if d.skipped > 0 {
			d.skipped--
			return
		}
		d.close(e.Name.Local)
	case xml.CharData:
		if d.inText {
			d.page().write(string(e), false)
		}
	}
	// A letterhead stands in a header or a footer, or above the first word.
	d.notePictures(token, d.root != "document" || len(d.shown.text) == 0)
}

func (d *document) page() *page {
	if d.runHidden {
		return &d.hidden
	}
	return &d.shown
}

func (d *document) open(e xml.StartElement) {
	value := attribute(e, "val")
	switch e.Name.Local {
	case "t":
		d.inText = true
	case "r":
		d.inRun, d.runHidden = true, false
	case "vanish":
		d.runHidden = d.inRun && value != "0" && value != "false" && value != "off"
	case "tab", "ptab":
		d.page().space = true
	case "br", "cr", "p":
		d.page().endLine()
	case "noBreakHyphen":
		d.page().write("-", false)
	case "textpath": // a watermark or WordArt
		d.shown.write(" "+attribute(e, "string")+" ", false)
	case "tbl":
		d.shown.openTable()
	case "tc":
		d.shown.openCell(1, 1)
	case "gridSpan":
		d.shown.addColumns(number(value) - 1)
	case "gridBefore", "gridAfter":
		d.shown.addColumns(number(value))
	case "altChunk", "subDoc", "OLEObject":
		d.miss(errHoldsFile)
	}
}

func (d *document) close(name string) {
	switch name {
	case "t":
		d.inText = false
	case "r":
		d.inRun, d.runHidden = false, false
	case "p":
		d.shown.endLine()
		d.hidden.endLine()
	case "tr":
		d.shown.closeRow()
	case "tbl":
		d.shown.closeTable()
	}
}
