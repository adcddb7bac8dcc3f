package intent

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	// numeral matches what could as well be a count, a day, a time, a version, a measure or a price.
	numeral = regexp.MustCompile(`^(?:[vq]|\p{Sc} ?)?-?\pN[\pN.,:/ -]*(?:\pL{1,3}|%|\p{Sc})?$`)
	// dialled matches the numerals that are nothing but an address: a phone number in full, and IPv4.
	dialled = regexp.MustCompile(`^(?:\+\d[\d ()-]{6,}|\d{1,3}(?:\.\d{1,3}){3})$`)
	// plainWords matches words as they stand in a sentence.
	plainWords = regexp.MustCompile(`^[\pL\pM]+(?:[ ,.'’&-]*[ '’-][\pL\pM]+)*\.?$`)
	moment     = regexp.MustCompile(`^(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4}|\d\d?:\d\d(?: ?[ap]m)?|\d\d? ?[ap]m)$`)
	year       = regexp.MustCompile(`^(?:19|20)\d\d$`)
)

// A mention is one place where a value stands in the intent as a whole token.
type mention struct {
	*Text
	Role
	value       string // in lower case
	first, last int    // in words
}

// word returns a word of the intent, or an empty one beyond its ends.
func (t *Text) word(i int) word {
	if i < 0 || i >= len(t.words) {
		return word{}
	}
	return t.words[i]
}

// at is word for work that is done again for each value, and so counts toward maxSearched.
func (t *Text) at(i int) word {
	t.searched += wordCost
	return t.word(i)
}

// inRole reports whether the words around a mention show that the user meant it
// as this field's value. given is the value as the agent wrote it.
func (m mention) inRole(given string) bool {
	switch {
	case dialled.MatchString(m.value):
		return true
	case numeral.MatchString(m.value) || m.speltOut():
		return m.alone() || m.asMeasure() || m.asID()
	case plainWords.MatchString(m.value):
		return m.alone() || m.asName(given)
	}
	return true // a code, an address or a path has no other reading
}

// speltOut reports whether the value is a date or a measure with words in it: "June 13", "30 days".
func (m mention) speltOut() bool {
	words := m.words[m.first : m.last+1]
	return slices.ContainsFunc(words, word.isNumber) && strings.Contains(m.value, " ") &&
		!slices.ContainsFunc(words, func(w word) bool { return w.isLetters() && !w.is(aDate|aUnit) })
}

// alone reports whether the value is all that was typed, as in the answer to "Which one?".
func (m mention) alone() bool {
	return m.first == 0 && m.at(m.last+2).text == "" && m.at(m.last+1).in(".!")
}

// asMeasure reports whether a numeral is the date, the share or the count that the field's name asks for.
func (m mention) asMeasure() bool {
	before, after := m.at(m.first-1), m.at(m.last+1)
	switch {
	case m.named("id", "ids"):
		return false
	case m.named("date", "day", "time", "start", "end", "due"):
		return moment.MatchString(m.value) || m.speltOut() || m.named("day") && (before.is(aDate) || after.is(aDate))
	case m.named("year"):
		return year.MatchString(m.value) && before.is(aSmall|aDate) && m.closes(m.last)
	case m.named("percent", "percentage", "pct"):
		return after.text == "%" || after.text == "percent"
	case m.target || !before.is(aSmall|aVerb) && !m.hasVerb(before) && before.text != "order" && before.text != "":
		return false
	case m.named("quantity", "qty", "count"):
		return after.isLetters() && !after.is(aSmall|aLink|anAnd|aDate) && signOf(after.text) == "" &&
			(!after.is(aUnit) || slices.Contains([]string{"pcs", "pieces", "units", "x", "more"}, after.text))
	}
	return len(m.name) > 0 && strings.HasSuffix(after.text, "s") && after.text == m.name[len(m.name)-1] // 3 replicas
}

// asID reports whether a numeral, or the list that it stands in, is introduced
// as this field's id, and counts or measures nothing.
func (m mention) asID() bool {
	if m.numbersAnItem() {
		return false
	}
	head, tail := m.list()
	at, tagged := head-1, false
	for head-at <= 6 && (m.at(at).is(aMarker|aLink) || m.opens(at) || m.at(at).text == "." && m.at(at-1).is(aMarker)) {
		tagged = tagged || m.at(at).is(aTag)
		at--
	}
	lead, next := m.at(at), m.at(m.last+1)
	single := head == m.first && tail == m.last
	buys := at == head-1 && lead.text == "order" && m.at(at-1).is(aSubject) // "can I order 2?"
	switch {
	case m.hasNoun(lead) && !buys:
		if lead.is(aPlural) {
			return m.closes(tail) && (!single || at < head-1 && !year.MatchString(m.value))
		}
		if head != m.first { // "order 12, 3 were damaged" names one order
			return m.closes(tail) && !m.at(tail+1).is(aLink)
		}
		long := len(m.value) >= 4 && !year.MatchString(m.value)
		if link := m.at(head - 1); at == head-2 && link.is(aLink) && link.isLetters() { // "my order was 50"
			return long && m.closes(m.last)
		}
		describes := strings.HasSuffix(next.text, "ed") || strings.HasSuffix(next.text, "ly") // "order 13 placed in May"
		return m.closes(m.last) || (long || describes) && next.isLetters() && !next.is(aUnit|aDate) && signOf(next.text) == ""
	case next.is(aMarker) && m.hasNoun(m.at(m.last+2)): // 13号文件
		return !m.at(m.first - 1).is(aDate)
	case !m.target:
		return false
	case tagged:
		return m.closes(tail) && (m.hasVerb(lead) || lead.is(aVerb|aSmall) && !lead.is(aNoun) || lead.in(".,;!?"))
	}
	return m.object && m.hasVerb(lead) && m.closes(tail) && !m.at(tail+1).is(aLink) && !year.MatchString(m.value) && !moment.MatchString(m.value)
}

// opens reports whether a word is a quote, a bracket, a bullet, or the end of a line that announces something.
func (t *Text) opens(i int) bool {
	switch w := t.at(i); w.text {
	case "\n":
		return t.at(i-1).text == ":"
	case "-", "*", "•":
		return t.at(i-1).text == "\n"
	default:
		return w.text != "" && w.in(quotes+"([")
	}
}

const quotes = "\"'`“”‘’„«»「」"

// list returns the first and the last word of the list of numbers that the mention stands in.
func (m mention) list() (head, tail int) {
	return m.along(m.first, -1), m.along(m.last, +1)
}

func (m mention) along(from, step int) int {
	for i, joined := from+step, false; m.searched < maxSearched; i += step {
		switch w := m.at(i); {
		case w.isNumber() && joined:
			from, joined = i, false
		case w.is(anAnd) || w.text == "\n":
			joined = true
		case w.text == "#" || m.opens(i):
		default:
			return from
		}
	}
	return from
}

// closes reports whether what follows a word leaves it standing by itself: the
// end, a stop, or a word that cannot be counted.
func (m mention) closes(i int) bool {
	if w := m.at(i + 1); w.text != "" && w.in(quotes) {
		i++
	}
	next, beyond := m.at(i+1), m.at(i+2)
	if next.in(".,") && beyond.is(aDate) || next.in(".:/-") && beyond.isNumber() && beyond.start == next.end() { // 13. Juni, 10:30
		return false
	}
	if next.text == "o" && beyond.in("'’") || next.text == "to" && beyond.isNumber() && m.at(i+3).isLetters() && m.at(i).isNumber() && !m.at(i+3).is(aSmall) { // o'clock, 3 to 5 files
		return false
	}
	return next.in("\n.,;:!?()]-–—。，、！？；") || next.is(aSmall|aLink|anAnd|aVerb) && !next.is(aUnit|aDate|aNoun) || m.hasVerb(next) && !next.is(aNoun)
}

// numbersAnItem reports whether the numeral is the "2." or "2)" of a list.
func (m mention) numbersAnItem() bool {
	sign := m.at(m.last + 1).text
	n, err := strconv.Atoi(m.value)
	if err != nil || n > 99 || sign != "." && sign != ")" || m.at(m.last+2).in("\n") {
		return false
	}
	m.searched += len(m.lower)
	return m.at(m.first-1).in("\n") || n == 1 && m.at(m.first-1).text == ":" || strings.Contains(m.lower, " "+strconv.Itoa(n+1)+sign+" ")
}

// asName reports whether words are used as the name of something, and not for what they mean.
func (m mention) asName(given string) bool {
	before, self, after := m.at(m.first-1), m.at(m.first), m.at(m.last+1)
	switch {
	case m.quoted(m.span()):
		return true
	case before.text != "" && before.in("@#") && before.end() == self.start:
		return true
	case m.first == m.last && (self.is(aSmall|aLink|anAnd|aMarker|aDate) || m.hasNoun(self) || m.hasVerb(self)):
		return false
	case strings.Count(m.value, " ") >= 3: // a sentence is not repeated by chance
		return true
	case !m.speaksOfAction():
		return false
	}
	at := m.first - 1
	for m.first-at <= 2 && m.at(at).is(aLink) && !slices.Contains([]string{"is", "was", "are", "with"}, m.at(at).text) {
		at--
	}
	if m.hasNoun(m.at(at)) && m.closes(m.last) || m.hasNoun(after) && !after.is(aPlural) && m.closes(m.last+1) {
		return true
	}
	if unspaced(firstRune(m.value)) {
		return before.in(":：") && before.text != ""
	}
	proper := unicode.IsUpper(firstRune(given)) && !before.in("\n.!?") && m.typedAs(given, self.start)
	return (proper && (before.is(aSmall|anAnd|aLink) || m.hasVerb(before)) || m.target && m.hasVerb(before)) && m.closes(m.last)
}

// speaksOfAction reports whether the intent has a word of the action's name, beside the field's own noun.
func (m mention) speaksOfAction() bool {
	m.searched += wordCost * len(m.words)
	return slices.ContainsFunc(m.words, func(w word) bool {
		return m.hasVerb(w) || among(m.about, w.text, w.noun) && !m.hasNoun(w)
	})
}
