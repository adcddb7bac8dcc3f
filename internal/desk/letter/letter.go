// Package letter sets a reply that is a quotation as HTML and as a PDF. It
// words and computes nothing: every string is the decision's, and stays text.
//
// Both forms go into the mail's bytes before those are frozen. The package lays out
// the pages itself and has gopdf only write them, because it must know that every
// character can be printed.
package letter

import (
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/quotation"
)

// Letter is a quotation and the words around it.
type Letter struct {
	*quotation.Quotation
	// Before and After are the paragraphs above and below the table, each as its lines.
	Before, After [][]string
	// From heads a PDF that has no letterhead, and To stands below the head.
	From, To []string
}

// Of cuts the text of a mail around its quotation.
func Of(text string, q *quotation.Quotation) Letter {
	return Letter{Quotation: q, Before: paragraphs(text[:q.Start]), After: paragraphs(text[q.End:])}
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

func paragraphs(text string) (all [][]string) {
	for _, paragraph := range blankLine.Split(text, -1) {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
			all = append(all, lines(paragraph))
		}
	}
	return all
}

func lines(text string) []string {
	return strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
}

// A column picks one cell of a row, or of the headings.
type column func(quotation.Row) string

func code(r quotation.Row) string         { return r.Code }
func description(r quotation.Row) string  { return r.Description }
func quantity(r quotation.Row) string     { return r.Quantity }
func unitPrice(r quotation.Row) string    { return r.UnitPrice }
func amount(r quotation.Row) string       { return r.Amount }
func minimumOrder(r quotation.Row) string { return r.MinimumOrder }
func leadTime(r quotation.Row) string     { return r.LeadTime }

// filled leaves out the columns that are empty in every row.
func (l Letter) filled(columns ...column) []column {
	return slices.DeleteFunc(columns, func(c column) bool {
		return !slices.ContainsFunc(l.Rows, func(r quotation.Row) bool { return c(r) != "" })
	})
}

// cells returns a column from its heading down.
func (l Letter) cells(c column) []string {
	cells := []string{c(l.Headings)}
	for _, r := range l.Rows {
		cells = append(cells, c(r))
	}
	return cells
}

func nonEmpty(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// Lead returns a label as it stands before a value.
func (l Letter) Lead(label string) string { return quotation.In(l.Language, nil).Label(label) }
