package card

import (
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
)

// Fact is one cell of a record.
type Fact struct {
	Label, Value string

	money bool
	// whole is the figure in the column that is named as the action's amount is.
	whole decimal.Decimal
}

const mostFacts = 16

// facts returns a record as it was when the gate decided. A column that is
// named like one of the action's amounts, or ends in its unit as refunded_cents does, is shown as that amount is.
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
		fact := Fact{Label: Clip(Label(column), 40), Value: Clip(text, 200)}
		if spec, label := amountLike(a, column); spec != nil && rows[0].Currency() == "" {
			if amount, ok := money(spec, text); ok {
				fact = Fact{Label: Label(label), Value: amount, money: true}
			}
			if figure, ok := Figure(spec, text); ok && a.Amount != "" && column == a.Field(a.Amount).Key() {
				fact.whole, _ = decimal.NewFromString(figure) // Figure wrote it
			}
		}
		facts = append(facts, fact)
	}
	return facts
}

func amountLike(a *policy.Action, column string) (spec *policy.Field, label string) {
	if amount := a.Nested[a.Amount]; amount != nil && amount.Key() == column {
		return amount, amount.Label
	}
	if spec = a.Fields[column]; spec != nil {
		return spec, spec.Label
	}
	if label, inCents := strings.CutSuffix(column, "_cents"); inCents && strings.HasSuffix(a.Amount, "_cents") && a.Field(a.Amount).MinorUnits {
		return a.Field(a.Amount), label
	}
	return nil, ""
}
