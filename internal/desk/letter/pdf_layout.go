package letter

import (
	"fmt"
	"slices"
)

var (
	bodyStyle   = style{size: 10}
	labelStyle  = style{size: 10, bold: true}
	titleStyle  = style{size: 16, bold: true}
	firmStyle   = style{size: 12, bold: true}
	footerStyle = style{size: 7.5, grey: true}
)

const (
	paragraphGap          = 8.0
	logoWidth, logoHeight = 200.0, 56.0
	bannerHeight          = 100.0
	pageNumberWidth       = 40.0
	halfWidth             = textWidth/2 - columnGap
)

// A layout places a letter on pages.
type layout struct {
	typesetter
	pager
	Letter
	paper Stationery
}

// paginate returns the pages, with everything but the letterhead's picture.
func paginate(l Letter, paper Stationery) ([]band, *Fault) {
	p := &layout{typesetter: typesetter{extra: paper.font}, Letter: l, paper: paper}
	var title band
	title.put(0, textWidth, 0, p.wrap(asideStyle, textWidth, l.Title))
	title.height += paragraphGap
	p.pager = pager{pages: []band{{}}, room: pageFoot - pageTop - p.foot(1).height - paragraphGap, running: title}

	p.add(stacked(p.head(), space(22), p.subject(), space(10)))
	p.add(append(p.paragraphs(l.Before), space(paragraphGap))...)
	p.table(append(p.terms(), p.paragraphs(l.After)...))

	for i := range p.pages {
		p.pages[i].height = p.room + paragraphGap
		p.pages[i].add(p.foot(i + 1))
	}
	if p.overfull {
		return nil, &Fault{Cause: "one product's row, or the letterhead with the footer, is taller than a page", Remedy: "shorten it"}
	}
	return p.pages, p.fault()
}

// pictureSize gives a picture the page's width if it stands alone, and a corner beside an address.
func (s Stationery) pictureSize() (width, height float64) {
	if s.letterhead == nil {
		return 0, 0
	}
	if height = min(bannerHeight, textWidth/s.letterhead.aspect); len(s.address) > 0 {
		height = min(logoHeight, logoWidth/s.letterhead.aspect)
	}
	return height * s.letterhead.aspect, height
}

func (p *layout) head() (b band) {
	address, name, rest := p.paper.address, firmStyle, asideStyle
	x, height := p.paper.pictureSize()
	if b.height = height; p.paper.letterhead != nil {
		x, name.right, rest.right = x+columnGap, true, true
	} else if len(address) == 0 {
		address = nonEmpty(p.From...)
	}
	if width := textWidth - x; len(address) > 0 {
		b.put(x, width, 0, append(p.wrap(name, width, address[0]), p.wrap(rest, width, address[1:]...)...))
		b.underline(10, false)
	}
	return b
}

func (p *layout) subject() (b band) {
	b.put(0, textWidth, 0, p.wrap(titleStyle, textWidth, p.Title))
	top := b.height + 4
	b.put(0, halfWidth, top, p.wrap(bodyStyle, halfWidth, p.To...))
	b.put(textWidth-halfWidth, halfWidth, top, p.wrap(bodyStyle.toRight(), halfWidth, p.Lead(p.Date.Label)+p.Date.Value))
	return b
}

// flow keeps a short text in one band, and lets a page end after any line of a long one.
func flow(label band, x float64, lines []line) []band {
	const short = 8
	size := short
	if len(lines) > short {
		size = 1
	}
	bands := []band{label}
	for some := range slices.Chunk(lines, size) {
		bands[len(bands)-1].put(x, textWidth-x, 0, some)
		bands = append(bands, band{})
	}
	return bands
}

func (p *layout) paragraphs(all [][]string) (bands []band) {
	for _, paragraph := range all {
		bands = append(append(bands, space(paragraphGap)), flow(band{}, 0, p.wrap(bodyStyle, textWidth, paragraph...))...)
	}
	return bands
}

// table keeps the headings with the first row, and the total and a short ending with the last.
func (p *layout) table(ending []band) {
	table, title := newPDFTable(&p.typesetter, p.Letter), p.running
	headings := table.headings()
	for i, r := range p.Rows {
		row := table.row(r)
		if i == 0 {
			row = stacked(headings, row)
		}
		if i == len(p.Rows)-1 {
			row.add(table.totals())
			if all := stacked(row, stacked(ending...)); all.height < p.room/2 && i > 0 {
				row, ending = all, nil
			}
		}
		p.add(row)
		p.running = stacked(title, headings)
	}
	p.running = title
	p.add(ending...)
}

func (p *layout) terms() []band {
	width := 0.0
	for _, term := range p.Terms {
		_, whole := p.measure(labelStyle, term.Label)
		width = min(max(width, whole), halfWidth)
	}
	bands := []band{space(14)}
	for _, term := range p.Terms {
		var label band
		label.put(0, width, 0, p.wrap(labelStyle, width, term.Label))
		bands = append(bands, flow(label, width+columnGap, p.wrap(bodyStyle, textWidth-width-columnGap, term.Value))...)
	}
	return append(bands, space(6))
}

func (p *layout) foot(page int) (b band) {
	b.underline(0, false)
	b.put(0, textWidth, rowGap, p.wrap(footerStyle, textWidth-pageNumberWidth, p.paper.footer...))
	b.put(0, textWidth, rowGap, p.wrap(footerStyle.toRight(), textWidth, fmt.Sprintf("%d / %d", page, len(p.pages))))
	return b
}
