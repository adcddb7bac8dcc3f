package followup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
)

// An omission is something that owners wrote in an earlier reply, and that the new draft lacks.
type omission struct {
	message string
	owners  []string
	// fields are those that the words are about.
	fields []string
}

// tellLeftOut compares the finished draft with every reply that still stands, so it finds the
// same whatever the drafter made of the mail. A draft with an omission always waits for a person.
// It waits for the owners of those words if it offers anything, or speaks of what they did.
func (c *carry) tellLeftOut(standing []*earlier) {
	stated := statedIn(c.to.Payload)
	offers := slices.ContainsFunc(stated, func(name string) bool { return name == policy.PriceField || c.field(name).Tier > policy.Auto })
	told := map[string]bool{} // a reply repeats what it kept of the one before it
	for i, r := range standing {
		if slices.ContainsFunc(standing[:i], r.replacedBy) {
			continue
		}
		for _, o := range append(c.valuesLeftOut(r, told), c.sentencesLeftOut(r, told)...) {
			if len(r.Restricted) > 0 { // the new draft may have other readers
				o = omission{message: "A colleague wrote their own words in an earlier reply. The desk has left them out, so check whether they still hold."}
			}
			if len(o.owners) == 0 || !offers && !slices.ContainsFunc(o.fields, func(name string) bool { return slices.Contains(stated, name) }) {
				c.to.Asks = append(c.to.Asks, policy.Ask{Code: CodeNotKept, Message: o.message, IfUnasked: true})
				continue
			}
			for _, owner := range o.owners {
				c.ask(CodeNotKept, owner, "%s", o.message)
			}
		}
	}
}

func statedIn(p proposal.Payload) []string {
	names := slices.Collect(maps.Keys(p.Fields))
	for _, line := range p.Lines {
		names = slices.AppendSeq(names, maps.Keys(line.Fields))
	}
	return names
}

// replacedBy reports whether a later reply has left with a new offer for the same goods.
// The owners were asked then about whatever it did not keep.
func (r *earlier) replacedBy(next *earlier) bool {
	if next.unsent() || !slices.ContainsFunc(next.Payload.Lines, isPriced) {
		return false
	}
	if was, is := r.Payload.Quotation, next.Payload.Quotation; was != nil && is != nil && is.Replaces == was.Number {
		return true
	}
	if len(r.Payload.Lines) > 0 {
		return !slices.ContainsFunc(r.Payload.Lines, func(line proposal.Line) bool { return !hasLine(next.Payload.Lines, line.SKU) })
	}
	return next.Revision.Decision.Has(CodeRevised) ||
		slices.ContainsFunc(next.Payload.Lines, func(line proposal.Line) bool { return strings.Contains(r.Revision.Decision.Text, line.SKU) })
}

// valuesLeftOut passes over a value for which an owner has written another since.
func (c *carry) valuesLeftOut(r *earlier, told map[string]bool) (all []omission) {
	typed := r.Revision.Facts.Typed
	check := func(was proposal.Line, path func(name string) string, where string, now []proposal.Line) {
		for _, name := range slices.Sorted(maps.Keys(was.Fields)) {
			value, key := was.Fields[name].Value, name+" of "+describe(was)
			if !slices.Contains(typed.Paths, path(name)) || told[key] {
				continue
			}
			told[key] = true
			if !slices.ContainsFunc(now, func(is proposal.Line) bool {
				return sameSKU(is.SKU, was.SKU) && proposal.Same(is.Fields[name].Value, value)
			}) {
				all = append(all, omission{
					message: fmt.Sprintf("The %s %q was written %s, and the desk has left that out.", c.field(name).Label, value.String(), where),
					owners:  []string{r.writerOf(c.field(name), path(name))}, fields: []string{name},
				})
			}
		}
	}
	check(proposal.Line{Fields: r.Payload.Fields}, func(name string) string { return name }, "in an earlier reply", []proposal.Line{{Fields: c.to.Payload.Fields}})
	for i, line := range r.Payload.Lines {
		check(line, func(name string) string { return proposal.LinePath(i, name) }, "for "+describe(line), c.to.Payload.Lines)
	}
	return all
}

// sentencesLeftOut gives those of one reply as one omission, for their writers and for the owners of what they promise.
func (c *carry) sentencesLeftOut(r *earlier, told map[string]bool) []omission {
	var o omission
	var words []string
	for _, tp := range reply.TemplatesOf(r.Payload) {
		var left []string
		for _, key := range tp.Sentences(0, len(tp.Text)) {
			writers := r.Revision.Facts.Typed.Sentences[key]
			if writers == nil || told[key] || c.to.Typed.Sentences[key] != nil || tp.In == reply.InSubject && strings.Contains(c.to.Payload.Subject, key) {
				continue
			}
			told[key], left = true, append(left, key)
			words, o.owners = append(words, r.asRead(key, tp.In)), approval.Union(o.owners, []string{r.askedAmong(writers)})
		}
		for _, m := range r.Revision.Decision.Marks {
			if m.In == tp.In && m.Owner != "" && slices.ContainsFunc(tp.Sentences(m.From, m.To), func(key string) bool { return slices.Contains(left, key) }) {
				o.owners, o.fields = approval.Union(o.owners, []string{m.Owner}), append(o.fields, m.Field)
			}
		}
	}
	if len(words) == 0 {
		return nil
	}
	o.message = fmt.Sprintf("A colleague wrote in an earlier reply: %q The desk has left that out, so check whether it still holds.", strings.Join(words, " "))
	return []omission{o}
}

// asRead returns a sentence of a template with its values in their places.
func (r *earlier) asRead(sentence, in string) string {
	fields := cloned(r.Payload.Fields)
	for i, line := range r.Payload.Lines {
		if in == proposal.LinePath(i, "template") {
			maps.Copy(fields, line.Fields)
			fields["sku"], fields["quantity"] = proposal.Field{Value: proposal.Text(line.SKU)}, proposal.Field{Value: line.Quantity}
		}
	}
	values := []string{linesPlace, ""}
	for name, f := range fields {
		values = append(values, "{"+name+"}", f.Value.String())
	}
	return strings.NewReplacer(values...).Replace(sentence)
}
