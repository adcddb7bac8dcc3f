package letter

import (
	"strings"

	"github.com/countersign-project/countersign/internal/policy/quotation"
)

var (
	headingStyle = style{size: 8, bold: true}
	cellStyle    = style{size: 9}
	codeStyle    = style{size: 9, bold: true}
	asideStyle   = style{size: 8, grey: true}
	totalStyle   = style{size: 11, bold: true, right: true}
)

const (
	columnGap = 11.0
	rowGap    = 5.0
	// The product's column takes what the figures leave. They wrap before it
	// gets narrower than the first, and break inside words only for the second.
	roomyProduct, tightProduct = 140.0, 90.0
)

// A pdfTable has the code above the description, then a column for each figure.
type pdfTable struct {
	*typesetter
	Letter
	figures []column
	widths  []float64
	product float64
}

func newPDFTable(t *typesetter, l Letter) pdfTable {
	table := pdfTable{typesetter: t, Letter: l, figures: l.filled(minimumOrder, leadTime, quantity, unitPrice, amount)}
	least, most := make([]float64, len(table.figures)), make([]float64, len(table.figures))
	allLeast := 0.0
	for i, c := range table.figures {
		heading, wholeHeading := t.measure(headingStyle, c(l.Headings))
		word, whole := t.measure(cellStyle, l.cells(c)[1:]...)
		least[i], most[i] = min(max(heading, word), tightProduct), min(max(wholeHeading, whole), tightProduct)
		allLeast += least[i]
	}
	room := textWidth - columnGap*float64(len(table.figures))
	table.product = room
	// The columns on the right hold the money, so they are the first to get a whole line.
	spare := max(0, room-roomyProduct-allLeast)
	table.widths = make([]float64, len(table.figures))
	for i := len(least) - 1; i >= 0; i-- {
		more := min(spare, most[i]-least[i])
		table.widths[i], spare = (least[i]+more)*min(1, (room-tightProduct)/allLeast), spare-more
		table.product -= table.widths[i]
	}
	return table
}

// across sets a row's figures.
func (t pdfTable) across(b *band, r quotation.Row, s style) {
	x := t.product
	for i, c := range t.figures {
		b.put(x+columnGap, t.widths[i], rowGap, t.wrap(s.toRight(), t.widths[i], c(r)))
		x += columnGap + t.widths[i]
	}
}

func (t pdfTable) headings() (b band) {
	var names []string
	for _, c := range t.filled(code, description) {
		names = append(names, c(t.Headings))
	}
	b.put(0, t.product, rowGap, t.wrap(headingStyle, t.product, strings.Join(names, " / ")))
	t.across(&b, t.Headings, headingStyle)
	b.underline(rowGap-1, true)
	return b
}

func (t pdfTable) row(r quotation.Row) (b band) {
	end := b.put(0, t.product, rowGap, t.wrap(codeStyle, t.product, r.Code))
	end = b.put(0, t.product, end, t.wrap(cellStyle, t.product, r.Description))
	b.put(0, t.product, end, t.wrap(asideStyle, t.product, r.Conversion))
	t.across(&b, r, cellStyle)
	b.put(0, textWidth, b.height, t.wrap(cellStyle, textWidth, r.Notes...))
	b.underline(rowGap, false)
	return b
}

func (t pdfTable) totals() (b band) {
	for _, total := range t.Totals {
		b.put(0, textWidth, b.height+rowGap+2, t.wrap(totalStyle, textWidth, total.Label+"    "+total.Value))
	}
	return b
}
