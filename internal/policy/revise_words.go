package policy

import (
	"github.com/countersign-project/countersign/internal/proposal"
)

// templatesOf returns the places where a reply's words are written.
func templatesOf(reply proposal.Payload) []template {
	templates := []template{{in: inSubject, text: reply.Subject}, {in: inBody, text: reply.BodyTemplate}}
	for i, line := range reply.Lines {
		templates = append(templates, template{in: proposal.LinePath(i, inTemplate), text: line.Template})
	}
	for i := range templates {
		templates[i].sentences = sentencesIn(templates[i].text)
	}
	return templates
}

// tally counts each sentence, and each placeholder.
func tally(templates []template) (sentences, placed map[string]int) {
	sentences, placed = map[string]int{}, map[string]int{}
	for _, tp := range templates {
		for _, s := range tp.sentences {
			sentences[sentenceKey(tp.text, s)]++
		}
		for _, name := range placeholders(tp.text) {
			placed[name]++
		}
	}
	return sentences, placed
}

// words keeps other owners' sentences and fields in the text, and notes which
// sentences the editor wrote. A sentence with several owners is open to each.
func (r *revision) words(before, after proposal.Payload) {
	old := templatesOf(before)
	was, wasPlaced := tally(old)
	is, isPlaced := tally(templatesOf(after))

	own, adopted := map[string]bool{}, map[string]bool{}
	r.eachMarked(old, func(m Mark, sentence string) {
		if r.owns(m.Owner) {
			own[sentence] = true
			adopted[sentence] = adopted[sentence] || m.MustWrite && r.gave(m.In)
		}
	})
	r.eachMarked(old, func(m Mark, sentence string) {
		if is[sentence] < was[sentence] && !own[sentence] {
			r.refuse("only %s may change or remove the sentence %s", m.Owner, quoteClipped(sentence))
		}
	})
	for _, m := range r.marks[""] {
		dropped := isPlaced[m.Field] == 0 && wasPlaced[m.Field] > 0 || isPlaced["lines"] == 0 && wasPlaced["lines"] > 0 && m.Path != m.Field
		if dropped && m.Tier > Auto && !r.owns(m.Owner) {
			r.refuse("only %s may take {%s} out of the text", m.Owner, clipped(m.Field))
		}
	}
	for sentence := range is {
		if writers := r.old.Sentences[sentence]; was[sentence] == 0 || adopted[sentence] {
			r.typed.Sentences[sentence] = union(writers, r.owners)
		} else if writers != nil {
			r.typed.Sentences[sentence] = writers
		}
	}
}

// eachMarked visits each sentence that is marked as some owner's.
func (r *revision) eachMarked(templates []template, visit func(m Mark, sentence string)) {
	for _, tp := range templates {
		for _, m := range r.marks[tp.in] {
			if m.Owner == "" {
				continue
			}
			for _, s := range overlapping(tp.sentences, m.From, m.To) {
				visit(m, sentenceKey(tp.text, s))
			}
		}
	}
}
