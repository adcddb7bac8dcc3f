package card

import (
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/quotation"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Quotation is a reply's Body again, with its products as a table.
type Quotation struct {
	Before, After []Run
	Title         string
	Date          Term
	// Headings name the code's column, and then each of a row's Figures.
	Headings      []string
	Rows          []Row
	Totals, Terms []Term
}

// Row is one product of a quotation.
type Row struct {
	Code    []Run
	Figures [][]Run
	// Details are its description and the like, and Notes the sentences about it.
	Details, Notes []Term
}

// Term is a value after its label, which may be empty.
type Term struct {
	Label string
	Value []Run
}

// A cutter takes a quotation's strings out of the text, in order, with the marks that lie on them.
type cutter struct {
	text   string
	owners []*Field // of each byte
	at     int
	lost   bool
}

// skip moves past the next place that has these words, and returns where they start.
func (c *cutter) skip(words string) int {
	i := strings.Index(c.text[c.at:], words)
	if i < 0 {
		c.lost = true
		return c.at
	}
	c.at += i + len(words)
	return c.at - len(words)
}

func (c *cutter) cut(words string) []Run {
	start := c.skip(words)
	return runsOf(c.text[start:c.at], c.owners[start:c.at])
}

func (c *cutter) terms(language quotation.Language, all ...quotation.Term) (terms []Term) {
	for _, t := range all {
		c.skip(language.Label(t.Label))
		terms = append(terms, Term{Line(language.Label(t.Label)), c.cut(t.Value)})
	}
	return terms
}

// quotationOf returns nil if the text does not hold the table as it is written
// today. The card then shows the text, so that no mark is lost.
func quotationOf(q *quotation.Quotation, body string, marks []span) *Quotation {
	if q == nil || q.End > len(body) {
		return nil
	}
	owners, language := ownersOfBytes(body, marks), quotation.In(q.Language, nil)
	c := &cutter{text: body[:q.End], owners: owners, at: q.Start}
	before, after := strings.TrimRight(body[:q.Start], " \n"), strings.TrimLeft(body[q.End:], " \n")
	shown := &Quotation{
		Before: runsOf(before, owners), After: runsOf(strings.TrimRight(after, "\n"), owners[len(body)-len(after):]),
		Title: Line(q.Title), Date: c.terms(language, q.Date)[0], Headings: []string{Line(q.Headings.Code)},
	}
	var figures []quotation.Word
	for i, heading := range figuresOf(q.Headings) {
		if slices.ContainsFunc(q.Rows, func(r quotation.Row) bool { return figuresOf(r)[i] != "" }) {
			figures = append(figures, []quotation.Word{quotation.Quantity, quotation.UnitPrice, quotation.Amount}[i])
			shown.Headings = append(shown.Headings, Line(heading))
		}
	}
	for i := range q.Rows {
		shown.Rows = append(shown.Rows, c.row(q, language, i, figures))
	}
	for _, total := range q.Totals {
		shown.Totals = append(shown.Totals, c.terms(language, total.Term)...)
	}
	if shown.Terms = c.terms(language, q.Terms...); c.lost {
		return nil
	}
	return shown
}

func figuresOf(r quotation.Row) []string { return []string{r.Quantity, r.UnitPrice, r.Amount} }

func (c *cutter) row(q *quotation.Quotation, language quotation.Language, i int, figures []quotation.Word) Row {
	labels := map[quotation.Word]string{
		quotation.MinimumOrder: language.Label(q.Headings.MinimumOrder), quotation.LeadTime: language.Label(q.Headings.LeadTime),
	}
	row := Row{Figures: make([][]Run, len(figures))}
	for _, s := range q.Spans(language, i) {
		switch runs, column := c.cut(s.Text), slices.Index(figures, s.Cell); {
		case s.Cell == "":
		case s.Cell == quotation.Code:
			row.Code = runs
		case column >= 0 && row.Figures[column] == nil:
			row.Figures[column] = runs
		default:
			row.Details = append(row.Details, Term{Line(labels[s.Cell]), runs})
		}
	}
	for _, note := range q.Rows[i].Notes {
		row.Notes = append(row.Notes, Term{Value: c.cut(note)})
	}
	return row
}

// quotationSummary puts the totals before the commitments.
func quotationSummary(q *quotation.Quotation, fields []Field) string {
	var parts []string
	for _, total := range q.Totals {
		parts = append(parts, "Total: "+total.Value)
	}
	if len(q.Rows) > 1 {
		parts = append(parts, strconv.Itoa(len(q.Rows))+" lines")
	}
	parts = append(parts, commitments(slices.DeleteFunc(slices.Clone(fields), func(f Field) bool { return f.Members != nil && f.Value == various })))
	return Clip(strings.TrimSuffix(strings.Join(parts, " · "), " · "), 120)
}

// explainValidity words a quotation's last day, which is held to a limit and compared with no record.
func (r *reader) explainValidity(fields []Field) {
	i := slices.IndexFunc(fields, func(f Field) bool { return f.Path == policy.ValidityField })
	if i < 0 || r.Payload.Quotation == nil || fields[i].Source != "" {
		return
	}
	f := &fields[i]
	if f.Record = ""; f.Value != "" && f.Channel != proposal.Human && len(f.Problems) == 0 {
		f.Origin = "No later than the policy and the prices allow"
	}
}
