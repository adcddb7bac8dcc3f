package letter

import (
	_ "embed"
	"html/template"
	"strings"
	"sync"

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

// htmlColumns shares out the width as it is best on a phone. Fixed shares keep
// the table inside any screen. The built-in font has the widths of Arial.
func (l Letter) htmlColumns(columns []column) []htmlColumn {
	const phone, gap, widestCode, widestFigure = 328.0, 7.0, 80.0, 130.0 // in pixels
	var t typesetter
	least, most := make([]float64, len(columns)), make([]float64, len(columns))
	var allLeast, allMost float64
	for i, c := range columns {
		heading, _ := t.measure(style{size: 12, bold: true}, c(l.Headings))
		word, whole := t.measure(style{size: 13, bold: i == 0}, l.cells(c)[1:]...)
		widest := widestFigure
		if i == 0 {
			widest = widestCode
		}
		least[i], most[i] = min(max(heading, word), widest)+gap, min(max(heading, whole), widest)+gap
		allLeast, allMost = allLeast+least[i], allMost+most[i]
	}
	// Whole words come first, and what room is left goes toward whole cells.
	toward := min(max(phone-allLeast, 0)/max(allMost-allLeast, 1), 1)
	shares := make([]htmlColumn, len(columns))
	for i, c := range columns {
		share := (least[i] + toward*(most[i]-least[i])) / (allLeast + toward*(allMost-allLeast))
		shares[i] = htmlColumn{c(l.Headings), int(100 * share)}
	}
	return shares
}
