package prose

import (
	"slices"
	"strings"
)

// A walk goes through one clause, asking of each item whether the clause's form
// has a place for it. Words that are not known have a place only where a name
// or a product can stand, and only a few of them.
type walk struct {
	*reader
	clause
	before  context
	ahead   role // the form of the next clause that has one
	signing bool

	slot     bool // a product may stand here
	verb     bool // a verb would stand here
	about    bool
	valued   bool // a field's value has been passed
	subjects int
	strange  int // half words that are not known
	failed   bool
	held     []item // the commitments
	topics   []item // the topics that pass if the clause does
}

// maxStrange is the most unknown half words in a clause of each form.
var maxStrange = [link + 1]int{
	unknown: 6, pointer: 0, courtesy: 10, greeting: 10, closing: 8, handoff: 8, request: 14, question: 14, link: 10, field: 10,
}

func (w *walk) run() context {
	w.about = w.clause.form == unknown && w.before.about
	w.slot = w.clause.form == field || w.clause.form == link || w.clause.form == unknown && w.before.open
	owned := w.own != nil && !w.own.saying
	for i, it := range w.items() {
		if owned {
			w.inValue(it)
		} else if !w.fits(i, it) {
			w.failed = true
			if it.role == topic || it.role == given {
				w.hold(it)
			}
		}
	}
	if owned {
		w.endValue()
	} else if w.strange > w.allowance() {
		w.failed = true
	}
	if w.failed || len(w.held) > 0 {
		items := w.items()
		w.mark(append(w.held, w.topics...))
		w.note(item{meaning{kind: kindStatement}, items[0].from, items[len(items)-1].to})
		return context{}
	}
	if w.clause.form == unknown {
		return context{w.before.form, w.about, w.before.open}
	}
	last := w.items()[len(w.items())-1].role
	return context{w.clause.form, w.about, w.slot && (last == unknown || last == key || w.about) && w.clause.form != field}
}

func (w *walk) items() []item { return w.clause.items }

func (w *walk) allowance() int {
	if w.clause.form == unknown && (w.signing || w.asking()) {
		return 10
	}
	return maxStrange[w.clause.form]
}

// hold keeps one commitment of each meaning.
func (w *walk) hold(it item) { w.held = appendNew(w.held, it) }

func appendNew(items []item, it item) []item {
	if slices.ContainsFunc(items, func(have item) bool { return have.meaning == it.meaning }) {
		return items
	}
	return append(items, it)
}

// asking reports whether the clause asks for something, or lists more of what the one before asked for.
func (w *walk) asking() bool {
	form := w.clause.form
	if form == unknown {
		form = w.before.form
	}
	return form == question || form == request
}

func (w *walk) fits(i int, it item) bool {
	form := w.clause.form
	if it.role < number && it.role != plain && it.role != lead && it.role != about && (w.spellsField(it) || w.isName(i, it)) {
		return true
	}
	switch it.role {
	case unknown:
		return w.fitsUnknown(it)
	case lead, about, key:
		w.slot, w.verb, w.about = true, false, w.about || it.role == about
	case infinitive:
		w.slot, w.verb = false, true
	case we, auxiliary, framing, states:
		w.slot, w.verb = false, true
		return w.fitsVerb(i, it)
	case pointer:
		w.slot, w.verb = form == link, false
	case field, link:
		w.slot, w.verb, w.valued = false, false, it.role == field && form == field
	case topic, given:
		w.topics, w.verb = appendNew(w.topics, it), false
		w.slot = w.slot && form != field
		return w.fitsTopic(it)
	case number, measure, term:
		if it.role == number || !w.spellsField(it) {
			w.hold(it)
		}
	case plain:
	default:
		w.slot, w.verb = w.language == mandarin, false
	}
	return true
}

func (w *walk) fitsUnknown(it item) bool {
	t, form := w.tokens[it.from], w.clause.form
	w.strange += w.weight(w.tokens, it)
	naming := w.signing || form == greeting || form == closing
	switch {
	case t.class == symbol:
		return false
	case t.class == otherWord:
		return form == greeting && w.page.capital(int(t.start))
	case w.asking():
		return true
	case t.class == hanWord:
		return naming || w.slot && !w.valued || form == unknown && w.ahead == greeting
	case w.page.capital(int(t.start)) && !w.verb:
		return form != unknown || w.slot || naming || w.before.form == greeting || w.before.form == courtesy && len(w.items()) <= 2
	}
	return w.slot && !w.valued && !naming && (form != unknown || w.before.open || w.ahead != unknown)
}

func (w *walk) fitsVerb(i int, it item) bool {
	if it.role == we {
		w.subjects++
	}
	switch form := w.clause.form; form {
	case question, request:
		return it.role != we || form == request && i < w.anchor
	case field, link:
		return it.role != states && w.subjects <= 1 && (it.role == framing || w.has(framing) || w.has(pointer) || w.has(topic))
	case courtesy, handoff, closing, pointer:
		early := i < w.anchor || w.language == german && i <= w.anchor+2
		return (it.role == we || it.role == auxiliary) && early && w.subjects <= 1
	}
	return false
}

// has looks only at the start of a clause, which bounds the cost of a long one.
func (w *walk) has(r role) bool {
	items := w.items()
	return slices.ContainsFunc(items[:min(len(items), 32)], func(it item) bool { return it.role == r })
}

func (w *walk) fitsTopic(it item) bool {
	form := w.clause.form
	if form == field || form == unknown && (w.ahead == field || w.before.form == field) && w.about {
		return slices.ContainsFunc(w.fields, func(f *fieldName) bool { return f.names(it.kind) })
	}
	switch {
	case w.asking():
		return it.role == topic
	case form == handoff, form == unknown && w.before.form == handoff && w.before.about:
		return it.role == topic || w.about
	case form == unknown && w.ahead == handoff:
		return w.about
	case form == unknown && (w.ahead == question || w.ahead == request):
		return it.role == topic && (w.about || w.language == mandarin)
	}
	return w.about && (form == courtesy || form == link || form == unknown && w.before.form == courtesy)
}

// spellsField reports whether an item in a frame is words of its field's name.
func (w *walk) spellsField(it item) bool {
	if w.clause.form != field && w.clause.form != link || it.role == we {
		return false
	}
	return slices.ContainsFunc(w.fields, func(f *fieldName) bool {
		return !slices.ContainsFunc(w.tokens[it.from:it.to], func(t token) bool {
			word := strings.TrimSuffix(w.page.spelling(t), "s")
			return !slices.ContainsFunc(f.words, func(own string) bool { return strings.TrimSuffix(own, "s") == word })
		})
	})
}

// isName reports whether a word that means something else is a person's name here: "Dear Will".
func (w *walk) isName(i int, it item) bool {
	return w.clause.form == greeting && i > w.anchor && i == len(w.items())-1 && it.to == it.from+1 && it.role != unknown &&
		w.page.capital(int(w.tokens[it.from].start))
}
