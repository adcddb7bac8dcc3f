package prose

import (
	"slices"
	"strings"
)

// framed reports whether a subject or verb may stand in the frame of a field.
// A frame only ties the value to its name, so "is" and "we can offer" may, and
// "is not" may not.
func (w *walk) framed(i int, it item) bool {
	switch it.role {
	case auxiliary, framing:
		return true
	case we:
		first := !w.speaker
		w.speaker = true
		return first && (w.has(framing) || w.has(topic))
	}
	items := w.clause.items
	return it.role == binds && !w.valued &&
		(w.has(framing) || i+1 < len(items) && items[i+1].role == auxiliary || slices.ContainsFunc(items[i:min(len(items), i+4)], w.conveys))
}

// conveys reports whether an item is a word such as "ship" or "deliver" in a
// clause whose own field says how or when: "We can ship {incoterm}".
func (w *walk) conveys(it item) bool {
	return it.meaning == meaning{topic, kindLeadTime} &&
		slices.ContainsFunc(w.clause.fields, func(f *fieldName) bool { return f.names(kindLeadTime) })
}

// shipsOnTerms reports whether an item only conveys an Incoterm. It is then no
// lead time, even if the clause is held for another word.
func (w *walk) shipsOnTerms(it item) bool {
	return it.meaning == meaning{topic, kindLeadTime} && w.weight(w.tokens, it) <= 2 &&
		slices.ContainsFunc(w.clause.fields, func(f *fieldName) bool { return slices.Contains(f.kinds, kindIncoterm) })
}

// nearFields returns the fields that may explain a topic: the clause's own, so
// that one field's value cannot be passed off as another's, or else the sentence's.
func (w *walk) nearFields() []*fieldName {
	if w.form == field {
		return w.clause.fields
	}
	return w.reader.fields
}

// has looks only at the start of a clause, which bounds the cost of a long one.
func (w *walk) has(r role) bool {
	items := w.clause.items
	return slices.ContainsFunc(items[:min(len(items), 32)], func(it item) bool { return it.role == r })
}

// spellsField reports whether an item in a frame is words of its field's name.
func (w *walk) spellsField(it item) bool {
	if w.form != field && w.form != link || it.role == we {
		return false
	}
	return slices.ContainsFunc(w.clause.fields, func(f *fieldName) bool {
		return !slices.ContainsFunc(w.tokens[it.from:it.to], func(t token) bool {
			word := strings.TrimSuffix(w.page.spelling(t), "s")
			return !slices.ContainsFunc(f.words, func(own string) bool { return strings.TrimSuffix(own, "s") == word })
		})
	})
}
