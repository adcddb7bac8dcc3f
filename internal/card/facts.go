package card

import "github.com/countersign-project/countersign/internal/policy"

// Fact is one cell of a record.
type Fact struct{ Label, Value string }

const mostFacts = 16

// facts returns a record as it was when the gate decided. A column that is
// named like one of the action's amounts is shown as that amount is.
func (r *reader) facts(a *policy.Action, is policy.Checked) []Fact {
	rows := r.Revision.Records.Find(is.Source, is.Key).Rows
	if len(rows) != 1 {
		return nil
	}
	var facts []Fact
	for _, column := range rows[0].Columns() {
		text, ok := rows[0].Text(column)
		if !ok || len(facts) == mostFacts {
			continue
		}
		fact := Fact{Clip(Label(column), 40), Clip(text, 200)}
		if spec := a.Fields[column]; spec != nil && rows[0].Currency() == "" {
			if amount, ok := money(spec, text); ok {
				fact = Fact{Label(spec.Label), amount}
			}
		}
		facts = append(facts, fact)
	}
	return facts
}
