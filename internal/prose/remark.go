package prose

// The parts of a remark, as the vocabulary's sections name them.
const (
	partSubject = "subjects" // a thing about which little can be promised: "canteen", "form"
	partVerb    = "verbs"    // says where it is or how it is used: "is kept in", "click"
	partTells   = "tells"    // says what it is about: "explains"
	partHours   = "hours"    // says when: "opens"
	partChat    = "chat"     // needs no subject, and may say when: "it is raining"
	partTrade   = "trade"    // needs no subject, and says what we are: "we manufacture"
	partName    = "names"    // needs no subject, but a name after it: "I am"
	partTalk    = "talk"     // says who said or knew something: "mentioned"
	partPerson  = "persons"  // may stand only beside talk: "you", "not"
	partTime    = "times"    // a day or an hour, never a period
	partPlace   = "places"   // may stand anywhere, and before a name: "in"
	partWord    = "words"    // may stand anywhere: "please"
	partStop    = "stops"    // may stand nowhere: "goods"
)

// remarkRoom is the most unknown half words beside each kind of verb.
var remarkRoom = map[string]int{partVerb: 6, partTells: 8, partHours: 4, partChat: 4, partName: 4, partTrade: 8, partTalk: 4}

// A remark is a clause that only informs: "The forms are kept at reception". It
// needs a listed subject and a listed verb, and has room for words that describe a
// subject, but none for the goods, an amount or a clue to a commitment.
type remark struct {
	verb         string // the part of its verb: of several, the first that is more than partVerb
	subject      bool
	open         bool // its verb takes any object
	timed        bool // it has a time
	personal     bool // it has a person
	unknownWords int  // half words that are not known

	// Of the last word.
	loose  bool // it is safe only if it describes a subject that follows
	linked bool // it is "is", "to" or "we", so a word after it is no noun
	headed bool // it is a subject, or the "de" after one
	named  bool // it is a name, or calls for one
}

func (m *remark) dated() bool { return m.verb == partHours || m.verb == partChat }

// remark reads a clause that has no other form as a remark, or as more of the one before.
func (w *walk) remark() (remark, bool) {
	var m remark
	items := w.clause.items
	end := items[len(items)-1].to
	for i := items[0].from; i < end; {
		for items[0].to <= i {
			items = items[1:]
		}
		n, part := w.part(i, end, items)
		if part == partStop || part == "" && !w.fitsRemark(&m, i, items[0]) || part != "" && !w.addPart(&m, part, items[0]) {
			return remark{}, false
		}
		i += max(n, 1)
	}
	before := w.before.remark
	switch {
	case m.personal && m.verb != partTalk:
		return remark{}, false
	case m.verb != "":
		return m, m.subject && !m.loose && (m.dated() || !m.timed) && m.unknownWords <= remarkRoom[m.verb]
	case w.continues():
		return before, (before.dated() || !m.timed) && !m.loose && m.unknownWords <= 2
	}
	return remark{}, m.subject && !m.loose && !m.timed && m.unknownWords == 0 && !w.last
}

func (w *walk) continues() bool { return w.before.remark.verb != "" && w.tie != turn }

// part returns the length and part of the remark's phrase at token i, if there is one.
func (w *walk) part(i, end int, items []item) (int, string) {
	n, m := w.lex.longest(w.lex.remarks, w.language, w.tokens[i:end])
	if n == 0 {
		if _, clue := w.clue(i); clue.role != unknown {
			return 0, partStop
		}
		if items[0].role == unknown && w.tokens[i].class == latinWord {
			n, m = 1, w.lex.remarks.stem(w.page.spelling(w.tokens[i]), w.language)
		}
	}
	for j := i; j < i+max(n, 1); j++ {
		if more, _ := w.words.match(w.page, w.tokens[j:]); more > 0 {
			return 0, partStop // a policy's own word
		}
	}
	// A phrase explains a topic or a commitment only if it holds all of it.
	for _, it := range items {
		if it.from >= i+n {
			break
		}
		if it.role >= topic && it.role <= term && it.meaning != (meaning{measure, "time"}) && (it.from < i || it.to > i+n) {
			return 0, partStop
		}
	}
	if next := i + n; m.kind == partName && (next == end || w.last && next+1 == end || !w.page.capital(int(w.tokens[next].start))) {
		return 0, ""
	}
	return n, m.kind
}

// addPart takes a listed phrase, which begins in it.
func (w *walk) addPart(m *remark, part string, it item) bool {
	_, verb := remarkRoom[part]
	switch {
	case part == partSubject, part == partTalk, part == partTrade:
		m.subject, m.loose = true, false
	case m.loose && (verb || !w.continues()):
		return false
	case part == partPerson:
		m.subject, m.personal = true, true
	case part == partChat, part == partName:
		m.subject = true
	case part == partTime:
		m.timed = true
	}
	if verb && m.verb != "" && (part == partTalk) != (m.verb == partTalk) {
		return false // "I told you the desk is upstairs"
	}
	if verb && (m.verb == "" || m.verb == partVerb) {
		m.verb = part
	}
	m.linked = it.role != lead && (part == partPerson || part == partWord && m.linked)
	m.headed = part == partSubject || m.headed && w.joinsNouns(it)
	m.named, m.open = part == partName || part == partChat || part == partTalk, m.open || part == partTrade
	return true
}

// fitsRemark takes token i, which no phrase of a remark lists, by the role of its item.
func (w *walk) fitsRemark(m *remark, i int, it item) bool {
	switch it.role {
	case auxiliary, infinitive:
		m.linked, m.named, m.headed = it.role == auxiliary || m.verb == partTalk, false, false
		if it.role == auxiliary && m.verb == partTalk && w.language != german {
			return false // a second thing said: "I hear the price is right"
		}
		return !m.loose || w.continues()
	case lead, about, question, key, link:
		m.linked, m.named, m.headed = false, false, m.headed && w.joinsNouns(it)
		m.open = m.open || it.role == question && m.verb == partTells
		return !m.loose || w.continues()
	case unknown, plain, mention, pointer:
		return w.fitsNoun(m, i, it.role == unknown)
	}
	return false
}

// fitsNoun takes token i as a noun or an adjective. Unless the verb takes any
// object, it must describe a subject or name a place.
func (w *walk) fitsNoun(m *remark, i int, isUnknown bool) bool {
	t := w.tokens[i]
	if t.class != latinWord && t.class != hanWord {
		return false
	}
	name := isUnknown && t.class == latinWord && w.page.capital(int(t.start))
	if isUnknown {
		m.unknownWords += w.weight(w.tokens, item{from: i, to: i + 1})
	}
	switch {
	case name && (m.named || w.placed(i)):
		m.unknownWords--
		m.named = true
		return true
	case !isUnknown && m.verb == partTalk:
		return true
	case isUnknown && (m.linked && !name || w.language == german && !w.germanNoun(i)):
		return false // a verb
	case m.open, w.continues() && w.before.remark.open && m.verb == "":
		return true
	case w.language == spanish || w.language == french:
		return m.headed // the subject's own noun comes first
	}
	m.loose = true // it comes last, so "the office car" is no office
	return true
}

// joinsNouns reports whether an item is the "de" of "formulario de gastos".
func (w *walk) joinsNouns(it item) bool {
	word := w.page.spelling(w.tokens[it.from])
	return (word == "de" || word == "d") && (w.language == spanish || w.language == french)
}

// placed reports whether token i follows a word such as "in".
func (w *walk) placed(i int) bool {
	_, m := w.lex.longest(w.lex.remarks, w.language, w.tokens[max(i-1, 0):i])
	return m.kind == partPlace
}
