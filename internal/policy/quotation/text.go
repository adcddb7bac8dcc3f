package quotation

import "strconv"

// New returns a quotation that has no rows yet. date is YYYY-MM-DD.
func New(l Language, number, date string) *Quotation {
	w := l.words
	return &Quotation{
		Language: l.Code, Title: w[Title] + " " + number, Number: number, Date: l.Term(Date, l.Day(date)),
		Headings: Row{
			Code: w[Code], Description: w[Description], Quantity: w[Quantity], UnitPrice: w[UnitPrice], Amount: w[Amount],
			MinimumOrder: w[MinimumOrder], LeadTime: w[LeadTime],
		},
	}
}

// Term puts a word of the table before a value.
func (l Language) Term(label Word, value string) Term { return Term{l.words[label], value} }

// Label returns what stands before a value in a line of text.
func (l Language) Label(label string) string { return label + l.colon }

// Indent stands before each line of a row but its first.
const Indent = "   "

// A Span is a run of a row's plain text. Cell names the one that it is, and is empty for the words between cells.
type Span struct {
	Text string
	Cell Word
}

// Spans writes the row at an index, without its notes. Seven columns would wrap
// beyond reading on a phone, so in plain text each product is a few short lines.
func (q *Quotation) Spans(l Language, i int) (spans []Span) {
	row, lineStarts := q.Rows[i], "\n"+Indent
	put := func(before, text string, cell Word) {
		if text != "" {
			spans = append(spans, Span{Text: before}, Span{text, cell})
		}
	}
	put(strconv.Itoa(i+1)+". ", row.Code, Code)
	put(" – ", row.Description, Description)
	if row.Quantity != "" && row.UnitPrice != "" {
		put(lineStarts, row.Quantity, Quantity)
		put(" × ", row.UnitPrice, UnitPrice)
		put(" = ", row.Amount, Amount)
	} else {
		put(lineStarts+l.Label(q.Headings.Quantity), row.Quantity, Quantity)
		put(lineStarts+l.Label(q.Headings.UnitPrice), row.UnitPrice, UnitPrice)
	}
	if row.Conversion != "" {
		put(lineStarts, row.Conversion+" = "+row.Quantity, Quantity)
	}
	put(lineStarts+l.Label(q.Headings.MinimumOrder), row.MinimumOrder, MinimumOrder)
	put(lineStarts+l.Label(q.Headings.LeadTime), row.LeadTime, LeadTime)
	return spans
}
