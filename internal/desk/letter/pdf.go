package letter

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/signintech/gopdf"
)

// PDF prints the whole letter. The same letter and stationery give the same
// bytes. It prints every character or none: there is no PDF beside a fault.
func (l Letter) PDF(paper Stationery) (data []byte, fault *Fault) {
	defer func() {
		if cause := recover(); cause != nil { // the library follows the offsets in a font unchecked
			data, fault = nil, unwritten(fmt.Errorf("%v", cause))
		}
	}()
	pages, fault := paginate(l, paper)
	if fault != nil {
		return nil, fault
	}
	p := printer{fonts: map[*font]bool{}}
	p.Start(gopdf.Config{PageSize: gopdf.Rect{W: pageWidth, H: pageHeight}})
	p.SetInfo(gopdf.PdfInfo{Title: l.Title})
	for i, page := range pages {
		if p.AddPage(); i == 0 && paper.letterhead != nil {
			p.letterhead(paper)
		}
		p.page(page)
	}
	data, err := p.GetBytesPdfReturnErr()
	if err = errors.Join(p.err, err); err != nil {
		return nil, unwritten(err)
	}
	return data, nil
}

func unwritten(err error) *Fault {
	return &Fault{Cause: "it could not be written (" + err.Error() + ")", Remedy: "try another font or letterhead"}
}

// FileName names the PDF after the quotation's title.
func (l Letter) FileName() string {
	words := strings.FieldsFunc(l.Title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-") + ".pdf"
}

// A printer draws pages, and keeps its first error.
type printer struct {
	gopdf.GoPdf
	fonts map[*font]bool // those in the file so far
	err   error
}

func (p *printer) check(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *printer) letterhead(paper Stationery) {
	width, height := paper.pictureSize()
	holder, err := gopdf.ImageHolderByBytes(paper.letterhead.data)
	if p.check(err); err == nil {
		p.check(p.ImageByHolder(holder, margin, pageTop, &gopdf.Rect{W: width, H: height}))
	}
}

func (p *printer) page(page band) {
	for _, r := range page.rules {
		if r.strong {
			p.SetLineWidth(1)
			p.SetStrokeColor(0x1f, 0x23, 0x28)
		} else {
			p.SetLineWidth(0.5)
			p.SetStrokeColor(0xc4, 0xcc, 0xd3)
		}
		p.Line(margin, pageTop+r.y, margin+textWidth, pageTop+r.y)
	}
	for _, l := range page.lines {
		if l.grey {
			p.SetTextColor(0x59, 0x63, 0x6e)
		} else {
			p.SetTextColor(0x1f, 0x23, 0x28)
		}
		p.line(l)
	}
}

// line draws each run of one font.
func (p *printer) line(l placed) {
	x := margin + l.x
	for rest := l.glyphs; len(rest) > 0; {
		var run []rune
		f := rest[0].font
		for len(run) < len(rest) && rest[len(run)].font == f {
			run = append(run, rest[len(run)].r)
		}
		if !p.fonts[f] {
			p.fonts[f] = true
			p.check(p.AddTTFFontFromFontContainer(f.name, &f.forPDFs))
		}
		p.check(p.SetFont(f.name, "", l.size))
		p.SetXY(x, pageTop+l.top+l.size)
		p.check(p.Text(string(run)))
		x, rest = x+widthOf(rest[:len(run)]), rest[len(run):]
	}
}
