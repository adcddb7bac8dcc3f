package letter

import (
	_ "embed"
	"html/template"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/policy/quotation"
)

//go:embed letter.html
var htmlSource string

var htmlTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("letter").Funcs(template.FuncMap{"lines": lines}).Parse(htmlSource))
})

// Seven columns do not fit a phone, and mail programs drop the style sheet that
// could rearrange them. So a product has one row for its code and its figures,
// and one of the full width for all the rest.
type htmlLetter struct {
	Letter
	Columns []htmlColumn
	Items   []htmlItem
}

type htmlColumn struct {
	Heading string
	Percent int
}

type htmlItem struct {
	quotation.Row
	Figures []string
	Limits  []quotation.Term
}

// HTML returns the letter as a page with inline styles, and with no link,
// picture or script.
func (l Letter) HTML() (string, error) {
	figures := l.filled(quantity, unitPrice, amount)
	page := htmlLetter{Letter: l, Columns: l.htmlColumns(append([]column{code}, figures...))}
	for _, r := range l.Rows {
		item := htmlItem{Row: r}
		for _, c := range figures {
			item.Figures = append(item.Figures, c(r))
		}
		for _, c := range []column{minimumOrder, leadTime} {
			if c(r) != "" {
				item.Limits = append(item.Limits, quotation.Term{Label: c(l.Headings), Value: c(r)})
			}
		}
		page.Items = append(page.Items, item)
	}
	var b strings.Builder
	err := htmlTemplate().Execute(&b, page)
	return b.String(), err
}

// htmlColumns shares out the width. Fixed shares keep the table inside any
// screen. They go mostly by each column's longest word, so that a figure is the
// last thing to break.
func (l Letter) htmlColumns(columns []column) []htmlColumn {
	const shortest, longest, longestCode = 6, 20, 11 // in characters
	widths, sum := make([]int, len(columns)), 0
	for i, c := range columns {
		word, whole := shortest, shortest
		for _, cell := range l.cells(c) {
			whole = max(whole, utf8.RuneCountInString(cell))
			for part := range strings.SplitSeq(cell, " ") {
				word = max(word, utf8.RuneCountInString(part))
			}
		}
		if widths[i] = 3*min(word, longest) + min(whole, longest); i == 0 {
			widths[i] = 4 * min(word+2, longestCode) // bold capitals are wide
		}
		sum += widths[i]
	}
	shares := make([]htmlColumn, len(columns))
	for i, c := range columns {
		shares[i] = htmlColumn{c(l.Headings), 100 * widths[i] / sum}
	}
	return shares
}
