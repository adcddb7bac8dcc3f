package policy

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/intent"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// holders returns the records in force that have a value where a Trust looks for it.
func (d *decider) holders(s *part, trust Trust, text string) (rows []record.Row) {
	keys := []string{text}
	if trust.Column != "" {
		keys = d.records.Search(trust.Source, record.Query{Columns: []string{trust.Column}, Text: text})
	}
	for _, key := range keys {
		l := d.find(s, trust.Source, key)
		if l.why != "" || l.rows != nil {
			continue
		}
		cells := []string{l.key}
		if trust.Column != "" { // the search also finds what a lapsed row of this key said
			cells = l.row.Texts(trust.Column)
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return record.Identifier(cell) == record.Identifier(text) }) {
			rows = append(rows, l.row)
		}
	}
	return rows
}

func (d *decider) recordVoucher(source string, row record.Row) Voucher {
	return Voucher{Source: source, Key: clipped(row.Key()), Name: clipped(strings.Join(textsOf(row, d.p.Sources[source].Names), ", "))}
}

func textsOf(row record.Row, columns []string) (texts []string) {
	for _, column := range columns {
		texts = append(texts, row.Texts(column)...)
	}
	return texts
}

// named reports whether the user typed a name that fits the value's record, and no other.
func (d *decider) named(s *part, v *value, trust Trust, text string) (Voucher, bool) {
	if d.typed() == nil {
		return Voucher{}, false
	}
	source := d.p.Sources[trust.Source]
	for _, row := range d.holders(s, trust, text) {
		bearer := intent.Bearer{Names: textsOf(row, source.Names), Details: textsOf(row, source.Details), Cells: textsOf(row, row.Columns())}
		calls := d.typed().Calls(bearer, roleOf(s.action, v))
		for _, call := range calls[:min(len(calls), record.MaxMatches)] {
			if d.fitting(v, call) > 1 {
				v.shared = clipped(call.Typed)
			} else if keys := d.fit(source, call); len(keys) == 1 && keys[0] == row.Key() {
				voucher := d.recordVoucher(trust.Source, row)
				voucher.Typed = clipped(call.Typed)
				return voucher, true
			}
		}
	}
	return Voucher{}, false
}

// fitting counts the records that a name fits, in all the sources whose names the field goes by.
func (d *decider) fitting(v *value, call intent.Calling) (n int) {
	var searched []string
	for _, trust := range v.Trusts {
		if trust.Channel == proposal.Named && !slices.Contains(searched, trust.Source) {
			searched = append(searched, trust.Source)
			n += len(d.fit(d.p.Sources[trust.Source], call))
		}
	}
	return n
}

func (d *decider) fit(source *Source, call intent.Calling) []string {
	q := record.Query{Columns: source.Names, ByName: true, Text: call.Name}
	if call.Detail != "" && len(source.Details) > 0 {
		q.Columns, q.Text = slices.Concat(source.Names, source.Details), call.Name+" "+call.Detail
	}
	q.Initial = call.Initial
	return d.records.Search(source.Name, q)
}

// Searches returns a query of each kind that decisions put to the source.
func (s *Source) Searches() (queries []record.Query) {
	for _, column := range s.Searched {
		queries = append(queries, record.Query{Columns: []string{column}})
	}
	if len(s.Names) > 0 {
		queries = append(queries, record.Query{Columns: s.Names, ByName: true}, record.Query{Columns: slices.Concat(s.Names, s.Details), ByName: true})
	}
	return queries
}
