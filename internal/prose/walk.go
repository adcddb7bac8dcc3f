package prose

import "slices"

// A walk goes through one clause, asking of each item whether the clause's form
// has a place for it. An anchor such as "thank you" has room for words that are
// not known, but not for a second thing said: a "we" or a "will" must lead to an
// anchor of its own. A clause with no anchor passes only as a short phrase with
// no verb, beside a clause that has one.
type walk struct {
	*reader
	clause
	before  context
	ahead   role // the form of the next clause that has one
	signing bool
	last    bool // it ends its sentence

	slot         bool // a product may stand here
	verb         bool // a verb would stand here
	about        bool // a topic may stand here
	valued       bool // a field's value has been passed
	speaker      bool // a "we" has been passed
	anchor       int  // the place of the next anchor; len(items) if there is none
	gap          int  // the place of the last unknown word before that anchor
	unknownWords int  // half words that are not known
	inARow       int
	failed       bool
	held         []item // the commitments
	topics       []item // the topics that pass if the clause does
}

// maxUnknownWords is the most unknown half words in a clause of each form.
var maxUnknownWords = [link + 1]int{
	unknown: 4, mention: 10, pointer: 12, courtesy: 14, greeting: 10, closing: 8, handoff: 10, request: 18, question: 18, link: 12, field: 10,
}

// maxInARow is the most unknown words together: a product's name, but not a
// clause in another language.
const maxInARow = 4

func (w *walk) run() context {
	w.inherit()
	items := w.clause.items
	owned := w.own != nil && !w.own.saying
	for i, it := range items {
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
	} else if w.unknownWords > w.allowance() {
		w.failed = true
	}
	if w.failed || len(w.held) > 0 {
		if !owned && len(w.reader.fields) == 0 {
			if m, ok := w.remark(); ok {
				return context{remark: m}
			}
		}
		w.mark(append(w.held, slices.DeleteFunc(w.topics, w.shipsOnTerms)...))
		w.note(item{meaning{kind: kindStatement}, items[0].from, items[len(items)-1].to})
		return context{}
	}
	if w.form == unknown {
		return context{form: w.before.form, about: w.about, remark: w.before.remark}
	}
	wants := w.language == german && len(items) == 2 && items[0].role == we && items[1].role == courtesy
	return context{form: w.form, about: w.about, wants: wants}
}

// inherit gives a clause that only completes its neighbour, such as "if that
// is easier" or "which size you need", the neighbour's form.
func (w *walk) inherit() {
	w.slot, w.anchor = w.form == field, -1
	if w.tie == turn {
		w.before.about = false
	}
	if rank[w.form] > rank[mention] {
		return
	}
	w.about = w.before.about
	neighbour := w.before.form
	if neighbour == unknown {
		neighbour = w.ahead
	}
	items := w.clause.items
	relative := items[0].role == question || len(items) > 1 && items[0].role == lead && items[1].role == question
	relative = relative && (w.before.form == unknown || w.before.form >= handoff)
	if (w.tie == condition || relative || w.before.wants) && neighbour != field && rank[neighbour] > rank[mention] {
		w.form = neighbour
	}
	w.failed = w.tie == condition && w.form == unknown
}

func (w *walk) allowance() int {
	switch {
	case w.form != unknown:
		return maxUnknownWords[w.form]
	case w.signing, w.asking(), w.about, w.ahead == greeting, w.ahead == field, w.before.form == greeting:
		return 8
	case w.language == mandarin:
		return 2 // a Chinese clause needs no small words to show that it has a verb
	case w.last && w.before.form != unknown && w.clause.items[0].role == lead && w.tokens[w.clause.items[0].from-1].class == pause:
		return 2 // a list would end with "and", so this is more likely a statement: "Thanks, the presses roll"
	}
	return maxUnknownWords[unknown]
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
	form := w.form
	if form == unknown && w.tie == join {
		form = w.before.form
	}
	return form == question || form == request
}

func (w *walk) fits(i int, it item) bool {
	if it.role != unknown {
		w.inARow = 0
	}
	if it.role < number && (it.role == unknown || it.role > about) && (w.spellsField(it) || w.isName(i, it)) {
		return true
	}
	switch it.role {
	case unknown:
		return w.fitsUnknown(it) && !w.hints(it)
	case lead, about, key:
		w.slot, w.verb, w.about = true, false, w.about || it.role == about
	case infinitive:
		w.slot, w.verb = false, true
	case we, auxiliary, framing, states, binds:
		w.slot = false
		return w.fitsVerb(i, it)
	case question, habit:
		w.about = true
		return w.form != unknown && w.form != field
	case field, link:
		w.slot, w.verb, w.valued = false, false, w.form == field
	case topic, given:
		w.topics, w.verb = appendNew(w.topics, it), false
		w.slot = w.slot && w.form != field
		return w.fitsTopic(it)
	case number, measure, term:
		if w.surveyed(it) {
			w.topics = appendNew(w.topics, it)
		} else if it.role == number || !w.spellsField(it) {
			w.hold(it)
		}
	default:
		w.verb = false
	}
	return true
}

func (w *walk) fitsUnknown(it item) bool {
	t := w.tokens[it.from]
	w.unknownWords += w.weight(w.tokens, it)
	name := t.class == hanWord || w.page.capital(int(t.start))
	if !name {
		w.inARow++
	}
	switch {
	case t.class == symbol, w.inARow > maxInARow:
		return false
	case t.class == otherWord:
		return w.form == greeting && name
	case w.form == field:
		return !w.valued && w.slot || name && t.class != hanWord
	case w.form == handoff:
		return name || !w.verb // "will contact you to scrap the surcharge"
	case w.form != unknown, w.asking():
		return true
	case w.before.form == field, w.ahead == field:
		return w.slot || name && t.class != hanWord
	case w.before.form == greeting && w.ahead == unknown, w.signing:
		return name
	case w.before.form != unknown, w.ahead != unknown:
		return true
	}
	return w.slot && (w.heading || name && t.class != hanWord && w.language != german)
}

// hints reports whether an unknown word says more than so weak a clause can
// explain: a clue, as in "Thanks, debt cleared", a verb, or a word that no remark may have.
func (w *walk) hints(it item) bool {
	if rank[w.form] > rank[mention] || w.asking() || w.about && w.language != mandarin || w.signing || w.ahead >= greeting {
		return false
	}
	_, clue := w.clue(it.from)
	_, part := w.lex.longest(w.lex.remarks, w.language, w.tokens[it.from:])
	verb := part.kind != partTalk && remarkRoom[part.kind] > 0 || w.language == german && !w.germanNoun(it.from) && !w.has(infinitive)
	return clue.role != unknown || w.form == unknown && (verb || part.kind == partStop)
}

// germanNoun reports whether token i is a noun or may be the adjective before one.
func (r *reader) germanNoun(i int) bool {
	return r.page.capital(int(r.tokens[i].start)) || i+1 < len(r.tokens) && r.page.capital(int(r.tokens[i+1].start))
}

func (w *walk) fitsVerb(i int, it item) bool {
	switch w.form {
	case unknown:
		return w.asking() && (it.role == states || it.role == framing)
	case field:
		return w.framed(i, it)
	}
	switch it.role {
	case auxiliary:
		return true
	case states:
		if w.form == mention {
			w.unknownWords += 2
		}
		return w.form != handoff || !w.verb
	case we:
		first := !w.speaker
		w.speaker = true
		return w.leads(i) || first && (w.open || w.follows(i) || w.trails(i))
	}
	return w.asking() || w.leads(i) || w.language == german && w.follows(i)
}

// leads reports whether the subject or verb at i belongs to an anchor after it.
// German and Chinese put objects between the two; the others only known words.
func (w *walk) leads(i int) bool {
	items := w.clause.items
	if w.anchor <= i {
		for w.anchor = i; w.anchor < len(items) && (items[w.anchor].role < pointer || items[w.anchor].role > request); w.anchor++ {
			if r := items[w.anchor].role; r == unknown || r == states || r == topic {
				w.gap = w.anchor
			}
		}
	}
	return w.anchor < len(items) && (w.gap <= i || w.language == german || w.language == mandarin)
}

// follows reports whether the item at i belongs to an anchor just before it:
// the subject in "gerne melde ich mich", or the object that ends a Chinese clause.
func (w *walk) follows(i int) bool {
	items := w.clause.items
	if w.language == mandarin {
		return i == len(items)-1
	}
	return w.language == german && i > 0 && pointer <= items[i-1].role && items[i-1].role <= request
}

// trails reports whether the subject at i ends its clause with no verb of its own: "better than I do".
func (w *walk) trails(i int) bool {
	items := w.clause.items
	return w.language == english && i > 0 && i == len(items)-2 && items[i+1].role == auxiliary
}

func (w *walk) fitsTopic(it item) bool {
	form := w.form
	if form == field || form == unknown && (w.ahead == field || w.before.form == field) {
		return (form == field || w.about) && slices.ContainsFunc(w.nearFields(), func(f *fieldName) bool { return f.names(it.kind) })
	}
	switch {
	case w.asking():
		return it.role == topic && (!w.speaker || !w.open)
	case form == handoff, form == unknown && w.before.form == handoff && w.about:
		return it.role == topic || w.about
	case form == unknown && w.ahead == handoff:
		return it.role == topic || w.about
	case form == unknown && (w.ahead == question || w.ahead == request):
		return it.role == topic && (w.about || w.language == mandarin)
	}
	return w.about && it.role == topic && (form != unknown || w.before.form != unknown)
}

// surveyed reports whether a term is only asked about: "Do you usually buy FOB?"
// A period of credit is an offer however it is asked.
func (w *walk) surveyed(it item) bool {
	if !w.surveys || w.form != question || it.role != term {
		return false
	}
	return it.kind == kindIncoterm || it.kind == kindCertification || it.kind == kindPayment &&
		!slices.ContainsFunc(w.tokens[it.from:it.to], func(t token) bool { return t.class == digits || w.lex.words[t.word].numeral != 0 })
}

// isName reports whether a word that means something else is a person's name here: "Dear Will".
func (w *walk) isName(i int, it item) bool {
	return w.form == greeting && i > 0 && i == len(w.clause.items)-1 && it.to == it.from+1 && it.role != unknown &&
		w.page.capital(int(w.tokens[it.from].start))
}
