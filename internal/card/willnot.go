package card

import (
	"slices"
	"strconv"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// willNot lists the bounds of an approval. Code works them out from the payload
// and the policy: an agent has no say in them.
func (r *reader) willNot(c Card) []string {
	switch {
	case r.Verdict == policy.Block:
		return nil
	case c.Mail != nil:
		return r.replyBounds(c.Mail)
	}
	bounds := []string{"This approval cannot be used twice, or later than " + Span(r.GrantFor) + " after it is given."}
	for i, part := range c.Parts {
		subject := "It"
		if part.Step != "" {
			subject = "Step " + strconv.Itoa(i+1)
		}
		for _, f := range part.Fields {
			switch {
			case f.amount:
				bounds = append(bounds, subject+" cannot be for more than "+Clip(f.Value, 40)+".")
			case f.Key:
				bounds = append(bounds, subject+" covers nothing but “"+Clip(f.Value, 80)+"”.")
			case len(f.Diff) > 1 && slices.ContainsFunc(f.Diff, func(line Run) bool { return line.Change == Kept }):
				bounds = append(bounds, subject+" leaves the unmarked lines as they are.")
			}
		}
	}
	if len(r.Steps) > 0 && r.Executor {
		bounds = append(bounds, "If a step fails, the later ones do not run, and the earlier ones are not undone.")
	}
	if absent := r.absent(func(*policy.Field) bool { return true }); absent != "" {
		bounds = append(bounds, "It gives no "+absent+".")
	}
	return bounds
}

func (r *reader) replyBounds(m *Mail) []string {
	if len(m.Body) == 0 {
		return nil
	}
	var bounds []string
	if r.Draft && len(r.Restricted) > 0 {
		bounds = append(bounds, "It is not sent, nor put in the shared Drafts: you download it from this card.")
	} else if r.Draft {
		bounds = append(bounds, "It is not sent: it goes to the mailbox's Drafts.")
	}
	if absent := r.absent(func(f *policy.Field) bool { return f.Tier > policy.Auto }); absent != "" {
		typed := r.Revision.Facts.Typed
		if !r.pol.Approved || r.decision.Has(policy.CodeUnapproved) || len(typed.Paths)+len(typed.Sentences) > 0 {
			absent += ", as far as a scan of the wording can tell"
		}
		bounds = append(bounds, "It gives no "+absent+".")
	}
	switch {
	case r.Payload.Mail == nil:
	case m.Cc != "":
		bounds = append(bounds, "No copy goes to anyone but those in Cc.")
	case len(m.Files) == 0 && m.PDF == "":
		bounds = append(bounds, "It has no attachment, and no copy goes to anyone else.")
	default:
		bounds = append(bounds, "No copy goes to anyone else.")
	}
	return bounds
}

// absent lists the action's fields that have no value, and that no marked sentence is about.
func (r *reader) absent(counts func(*policy.Field) bool) string {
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
	var labels []string
	for _, name := range r.spec.FieldOrder {
		if f := r.spec.Fields[name]; !given[name] && counts(f) {
			labels = append(labels, Words(f.Label))
		}
	}
	return List(labels, "or")
}
