package letter

// The page is A4.
const (
	pageWidth, pageHeight = 595.28, 841.89
	margin                = 54.0
	textWidth             = pageWidth - 2*margin
	pageTop, pageFoot     = 48.0, pageHeight - 36
)

// A band is a strip across the page, which is never divided between two pages.
// Its contents are placed from the left margin and from its own top.
type band struct {
	height float64
	lines  []placed
	rules  []rule
}

type placed struct {
	line
	x, top float64
}

// A rule runs from margin to margin.
type rule struct {
	y      float64
	strong bool
}

// put sets lines below each other in a column, and returns where they end.
func (b *band) put(x, width, top float64, lines []line) float64 {
	for _, l := range lines {
		at := placed{l, x, top}
		if l.right {
			at.x += width - widthOf(l.glyphs)
		}
		b.lines, top = append(b.lines, at), top+l.leading()
	}
	b.height = max(b.height, top)
	return top
}

// add sets another band below what is there.
func (b *band) add(below band) {
	for _, l := range below.lines {
		l.top += b.height
		b.lines = append(b.lines, l)
	}
	for _, r := range below.rules {
		r.y += b.height
		b.rules = append(b.rules, r)
	}
	b.height += below.height
}

func (b *band) underline(gap float64, strong bool) {
	b.height += gap
	b.rules = append(b.rules, rule{b.height, strong})
}

func stacked(bands ...band) (all band) {
	for _, b := range bands {
		all.add(b)
	}
	return all
}

func space(height float64) band { return band{height: height} }

// A pager fills pages from the top.
type pager struct {
	pages []band
	room  float64 // the height of a page's contents
	// running starts each new page.
	running band
	// overfull says that a band was taller than a page.
	overfull bool
}

func (p *pager) add(bands ...band) {
	for _, b := range bands {
		if last := &p.pages[len(p.pages)-1]; last.height+b.height <= p.room {
			last.add(b)
		} else if len(b.lines) > 0 {
			p.pages = append(p.pages, stacked(p.running, b))
			p.overfull = p.overfull || p.running.height+b.height > p.room
		}
	}
}
