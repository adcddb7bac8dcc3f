package policy

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
)

// words keeps other owners' sentences and fields in the text, and notes which
// sentences the editor wrote. A sentence is open to each of its owners, and to whoever wrote it.
func (r *revision) words(before, after proposal.Payload) {
	old := reply.TemplatesOf(before)
	was, wasPlaced := reply.Count(old)
	is, isPlaced := reply.Count(reply.TemplatesOf(after))

	own, adopted, cut := map[string]bool{}, map[string]bool{}, r.cutFromPhrases(old, reply.TemplatesOf(after))
	r.eachMarked(old, func(m Mark, sentence string) {
		delete(cut, sentence)
		if slices.ContainsFunc(r.old.Sentences[sentence], r.owns) {
			own[sentence] = true
		}
		if r.owns(m.Owner) {
			own[sentence] = true
			adopted[sentence] = adopted[sentence] || m.MustWrite && r.gave(m.In)
		}
	})
	r.eachMarked(old, func(m Mark, sentence string) {
		if is[sentence] < was[sentence] && !own[sentence] {
			r.refuse("only %s may change or remove the sentence %s", m.Owner, quoteClipped(reply.Plain(sentence)))
		}
	})
	stated := map[string]bool{}
	for _, line := range append(slices.Clip(after.Lines), proposal.Line{Fields: after.Fields}) {
		for name := range line.Fields {
			stated[name] = true
		}
	}
	for _, m := range r.marks[""] {
		if !stated[m.Field] { // it went with its line, or the check of the fields refuses
			continue
		}
		dropped := isPlaced[m.Field] == 0 && wasPlaced[m.Field] > 0 || isPlaced["lines"] == 0 && wasPlaced["lines"] > 0 && m.Path != m.Field
		if dropped && m.Tier > Auto && !r.owns(m.Owner) {
			r.refuse("only %s may take the %s out of the text", m.Owner, clipped(strings.ReplaceAll(m.Field, "_", " ")))
		}
	}
	for sentence := range is {
		if writers := r.old.Sentences[sentence]; was[sentence] == 0 || adopted[sentence] || cut[sentence] && writers == nil {
			r.typed.Sentences[sentence], r.typed.Authors[sentence] = union(writers, r.owners), r.author
		} else if writers != nil {
			r.typed.Sentences[sentence], r.typed.Authors[sentence] = writers, r.old.Authors[sentence]
		}
	}
}

// cutFromPhrases returns the sentences that an edit leaves standing of an approved
// phrase. That wording is no longer the policy's, and it never was the agent's.
func (r *revision) cutFromPhrases(before, after []*reply.Template) map[string]bool {
	if len(r.p.Phrases) == 0 {
		return nil
	}
	unapproved := func(templates []*reply.Template) map[string]bool {
		sentences := map[string]bool{}
		for _, tp := range templates {
			for _, span := range r.p.wording.phrases.Unapproved(tp.Text, false, reply.KeySet{}, func(string) []int { return nil }) {
				for _, sentence := range tp.Sentences(span.Start, span.End) {
					sentences[sentence] = true
				}
			}
		}
		return sentences
	}
	cut := unapproved(after)
	for sentence := range unapproved(before) {
		delete(cut, sentence)
	}
	return cut
}

// eachMarked visits each sentence that is marked as some owner's.
func (r *revision) eachMarked(templates []*reply.Template, visit func(m Mark, sentence string)) {
	for _, tp := range templates {
		for _, m := range r.marks[tp.In] {
			if m.Owner == "" {
				continue
			}
			for _, sentence := range tp.Sentences(m.From, m.To) {
				visit(m, sentence)
			}
		}
	}
}
