package card

import (
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// WillNotTitle is the heading of WillNot.
func (c Card) WillNotTitle() string {
	if c.Mail != nil {
		return "Not included"
	}
	return "What will not happen"
}

// willNot lists the bounds of an approval. Code works them out from the payload
// and the policy: an agent has no say in them.
func (r *reader) willNot(c Card) []string {
	switch {
	case r.Verdict == policy.Block:
		return nil
	case c.Mail != nil:
		return r.leftOut(c.Mail)
	}
	bounds := []string{"This approval cannot be used twice, or later than " + Span(r.GrantFor) + " after it is given."}
	for i, part := range c.Parts {
		subject := "It"
		if part.Step != "" {
			subject = "Step " + strconv.Itoa(i+1)
		}
		covered := false
		for _, f := range part.Fields {
			switch {
			case f.amount:
				bounds = append(bounds, subject+" cannot be for more than "+Clip(f.Value, 40)+".")
			case f.Key && covered:
			case f.Key:
				bounds, covered = append(bounds, subject+" covers nothing but "+targetParts(part)+"."), true
			case len(f.Diff) > 1 && slices.ContainsFunc(f.Diff, func(line Run) bool { return line.Change == Kept }):
				bounds = append(bounds, subject+" leaves the unmarked lines as they are.")
			}
		}
	}
	if len(r.Steps) > 0 && r.Executor {
		bounds = append(bounds, "If a step fails, the later ones do not run, and the earlier ones are not undone.")
	}
	if absent := r.absent(); len(absent) > 0 {
		nouns := make([]string, len(absent))
		for i, f := range absent {
			nouns[i] = Words(f.Noun())
		}
		bounds = append(bounds, "It gives no "+List(nouns, "or")+".")
	}
	return bounds
}

// leftOut lists what a mail asked for and its reply does not give.
func (r *reader) leftOut(m *Mail) (items []string) {
	mail := r.Revision.Facts.Mail
	if len(m.Body) == 0 || mail == nil || mail.Interim {
		return nil
	}
	for _, f := range r.absent() {
		if slices.Contains(mail.Asked, f.Name) || slices.Contains(mail.Topics, f.Name) {
			items = append(items, "The "+Words(f.Noun())+", which they asked about.")
		}
	}
	for _, gap := range mail.Gaps {
		switch words, f := "“"+Clip(gap.Words, 120)+"”", r.spec.Fields[gap.Field]; {
		case r.mayHaveAnswered(gap) && (gap.Kind != policy.NoProduct || strings.Contains(strings.ToLower(r.decision.Text), strings.ToLower(gap.Words))):
			// A reviewer may have answered what the records could not.
		case gap.Kind == policy.NoProduct:
			items = append(items, words+", which is not in the catalogue.")
		case gap.Kind == policy.NoAnswer:
			items = append(items, "An answer to "+words+".")
		case f != nil && !slices.Contains(r.absent(), f):
			items = append(items, "The "+Words(f.Noun())+" of "+Clip(gap.Words, 60)+r.besideGiven(gap)+", which the records lack.")
		}
	}
	return items
}

// besideGiven tells a missing value from the one that the reply gives for the same product.
func (r *reader) besideGiven(gap policy.Gap) string {
	given := slices.ContainsFunc(r.Payload.Lines, func(line proposal.Line) bool { return line.SKU == gap.Words && line.Fields[gap.Field].Value != "" })
	switch {
	case given && gap.Currency != "":
		return " in " + gap.Currency
	case given && gap.Quantity != "":
		return " for a quantity of " + gap.Quantity
	}
	return ""
}

// mayHaveAnswered reports whether a reviewer wrote anything that could fill a gap. A new
// price, other terms or an attachment answer no question about something else.
func (r *reader) mayHaveAnswered(gap policy.Gap) bool {
	return gap.Kind == policy.NoProduct && r.Edits > 0 || len(r.Revision.Facts.Typed.Sentences) > 0 ||
		slices.ContainsFunc(r.decision.Fields, func(f policy.Checked) bool {
			spec := r.spec.Fields[f.Name]
			if gap.Kind == policy.NoValue {
				return f.Name == gap.Field && r.Edits > 0
			}
			return f.Channel == proposal.Human && spec != nil && spec.Tier == policy.Auto
		})
}

// absent lists the action's fields that have no value, and that no marked sentence is about.
func (r *reader) absent() (fields []*policy.Field) {
	given := map[string]bool{}
	note := func(fields map[string]proposal.Field) {
		for name, f := range fields {
			given[name] = given[name] || f.Value.Kind() != proposal.Null
		}
	}
	note(r.Payload.Fields)
	for _, line := range r.Payload.Lines {
		note(line.Fields)
	}
	for _, m := range r.decision.Marks {
		given[m.Field] = true
	}
	for _, name := range r.spec.FieldOrder {
		if !given[name] {
			fields = append(fields, r.spec.Fields[name])
		}
	}
	return fields
}
