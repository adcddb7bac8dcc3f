package intent

import (
	"slices"
	"strings"
	"unicode"
)

// isAnothers reports whether the words are part of a longer name that is not the
// bearer's: "Sarah Connor", "Sarah van Dyke", "Sarah Street", or "Sarah from Initech".
func (n naming) isAnothers() bool {
	if n.goesOnAsName(n.to) && n.initial() == "" || n.begunBefore() {
		return true
	}
	link, beyond := n.at(n.last+1), n.to+2
	if n.gap(n.to) == "(" || n.gap(n.to) == "<" {
		return n.isOtherAddress(n.to + 1)
	} else if n.gap(n.to) != "" || n.gap(n.to+1) != "" {
		return false
	}
	if link.is(aBelonging) && n.isOtherAddress(beyond) {
		return true
	}
	if n.at(n.terms[beyond].first).is(aParticle) && n.adjoins(beyond) { // "van der"
		beyond++
	}
	// "at" can also say where to meet, and "in" nearly anything.
	belongs := link.is(aParticle) || link.is(aBelonging) && link.text != "in" && (link.text != "at" || n.isVerb(n.at(n.first-1)))
	return belongs && n.looksLikeName(beyond) && !n.cells[n.terms[beyond].Folded]
}

func (n naming) isOtherAddress(i int) bool {
	return strings.Contains(n.terms[i].Folded, "@") && !n.cells[n.terms[i].Folded]
}

// goesOnAsName reports whether the term after this one reads as more of the same name.
func (t *Text) goesOnAsName(i int) bool { return t.adjoins(i) && t.looksLikeName(i+1) }

// looksLikeName reports whether a term has a capital that nothing else explains.
func (t *Text) looksLikeName(i int) bool {
	term := t.terms[i]
	w, next := t.at(term.first), t.at(term.last+1)
	explained := w.text == "i" && next.text != "." || w.weekday > 0 || w.month > 0 && next.isNumber() ||
		t.shouts(term) && signOf(t.text[term.Start:term.End]) != "" || strings.ContainsFunc(term.Folded, unicode.IsDigit)
	return t.capitalised(term.Start) && !explained
}

// begunBefore reports whether the word before is a first name. At the start of a
// sentence it is likelier a verb, unless the name that follows is a surname.
func (n naming) begunBefore() bool {
	if !n.adjoins(n.lead-1) || !n.looksLikeName(n.lead-1) {
		return false
	}
	before := n.terms[n.lead-1]
	switch w := n.at(before.first); {
	case w.is(aTitle), n.isShortVerb(before.first):
		return false
	case !n.opensSentence(before.first):
		return true
	default:
		return !n.leading[n.terms[n.from].Folded] && !n.isVerb(w) && !w.is(aSmall)
	}
}

// opensSentence reports whether a word would have a capital whatever it meant.
func (t *Text) opensSentence(i int) bool {
	for i--; t.word(i).text != "" && t.word(i).in(quotes+"([-*•)"); {
		i--
	}
	return t.endsSentence(i) || t.word(i).text == ":"
}

func (t *Text) shouts(term term) bool {
	typed := t.text[term.Start:term.End]
	return len(typed) > 1 && typed == strings.ToUpper(typed)
}

func (m mention) isVerb(w word) bool { return w.is(aVerb|aTelling) || m.hasVerb(w) }

// isName reports whether the words are used as a name, and not for what they mean, as in "mark it done".
func (n naming) isName() bool {
	head, before, self, after := n.terms[n.from], n.at(n.first-1), n.at(n.terms[n.from].first), n.at(n.last+1)
	if !strings.ContainsFunc(n.value, unicode.IsLetter) {
		return false
	}
	if n.quoted(n.span()) || n.alone() || before.text != "" && before.in("@#") && n.touches(n.first) {
		return true
	}
	capital := n.capitalised(head.Start) && (!n.shouts(head) || strings.Contains(n.written, n.text[head.Start:head.End]))
	switch {
	case n.from < n.to:
		return capital && !n.surnameFollows() || n.closing[n.terms[n.to].Folded] || n.closes(n.last) || n.hasNoun(after)
	case self.is(aDate): // "mail June the notes", but not "in June"
		person := n.isVerb(before) || n.named(before.text) && !before.is(aSmall) || before.text == "with" || before.is(anAnd) && n.from > 1 && n.looksLikeName(n.from-2) && !n.at(n.first-2).is(aDate)
		return capital && person && !after.isNumber() && !n.at(n.last+1).is(aNoun) && !n.surnameFollows()
	case capital && !n.opensSentence(head.first):
		return !n.surnameFollows() || before.is(anObject) && !before.is(aSubject|aPerson) && before.text != "that" // "the Inkwell bill"
	case n.standsAsName():
		return true
	case capital:
		return n.isSubject()
	case n.plain[head.Folded]:
		return n.isPlainName()
	case n.hasNoun(self) || n.hasVerb(self):
		return false
	}
	return n.hasNoun(after) && before.is(anObject) && !before.is(aSubject) || n.isPerson()
}

// surnameFollows reports whether the next word could be a surname that was typed without its capital.
func (n naming) surnameFollows() bool {
	w := n.at(n.last + 1)
	unknown := n.gap(n.to) == "" && w.isLetters() && w.class == 0 && !n.hasNoun(w) && !n.hasVerb(w) && !n.capitalised(w.start) && !n.inCode(n.last+1)
	inflected := strings.HasSuffix(w.text, "ed") || strings.HasSuffix(w.text, "ing")
	beyond := n.at(n.terms[min(n.to+1, len(n.terms)-1)].last + 1)
	return unknown && !inflected && !beyond.is(aLink|aStating) && (!beyond.isLetters() || beyond.is(aSmall|anAnd))
}

// isSubject reports whether a word that opens a sentence is a name, and no order such as "Bill the client".
func (n naming) isSubject() bool {
	after := n.at(n.last + 1)
	if n.at(n.first-1).text != "" && !n.endsSentence(n.first-1) && after.in("\n,.") || after.text == "and" && n.gap(n.to+1) == "" && n.looksLikeName(n.to+2) {
		return true // an item of a list
	}
	if _, _, ok := n.detail(); ok {
		return true
	}
	n.searched += wordCost * len(n.words)
	return !after.is(anObject|aSmall) && !after.isNumber() && slices.ContainsFunc(n.words[n.last:], func(w word) bool { return w.is(aPerson) })
}

// isPlainName is isName for a name that has no capital on record either, such as "landlord" or "design".
func (n naming) isPlainName() bool {
	before, after := n.at(n.first-1), n.at(n.last+1)
	led := before.is(aSmall|anAnd) && !before.is(aSubject) && !n.opensSentence(n.first-1) || before.text == "to" || n.isVerb(before)
	// With no article, "in design" is a place, unless it describes the thing that follows: "in design documents".
	place := (before.text == "in" || before.is(aTelling) && !before.is(aNoun)) && after.isLetters() && !after.is(aNoun) &&
		(!strings.HasSuffix(after.text, "s") || strings.HasSuffix(after.text, "ss"))
	return place || n.hasNoun(after) || n.isKinds(after) || (led || n.hasNoun(before)) && n.closes(n.last)
}

// isPerson reports whether a word with no capital stands where only a person could: "tell sarah",
// "send sarah the notes", "send the notes to sarah", "invite will and sarah".
func (n naming) isPerson() bool {
	last := n.end()
	before, after := n.at(n.first-1), n.at(last+1)
	switch {
	case before.is(aTelling) && !before.is(aNoun):
		return n.closes(last) || after.is(aFollower)
	case n.isVerb(before) || n.isOrder(n.first-1) && n.leading[n.terms[n.from].Folded]:
		return after.is(anObject|aTopic) || after.text == ":" || unicode.Is(unicode.Sc, firstRune(after.text)) || after.isNumber() && before.verb == "pay"
	case after.is(anObject) || after.text == "as" || !n.closes(last):
		return false
	case before.text == "and" || before.text == ",":
		return n.endsItem(last) || after.is(aTopic) || after.text == "to" && n.at(last+2).is(anObject)
	}
	return before.text == "with" || before.text == "to" && !n.startsInfinitive(n.first-1)
}

// isOrder reports whether a word that the lexicon lacks stands where the verb of an order does.
func (t *Text) isOrder(i int) bool {
	w, before := t.at(i), t.at(i-1).text
	return w.isLetters() && w.class == 0 && !t.inCode(i) && (t.opensSentence(i) || before == "please" || before == "pls")
}

// startsInfinitive reports whether a "to" may lead to a verb, as in "remind me to mark" or "what is left to bill".
func (n naming) startsInfinitive(to int) bool {
	if before := n.at(to - 1); before.is(aPerson) || before.text == "me" || before.text == "us" {
		return true
	}
	for i := to - 1; i >= max(0, to-12) && !n.endsSentence(i); i-- {
		switch w := n.at(i); {
		case n.hasVerb(w), n.isOrder(i):
			return false
		case w.is(aStating | aModal):
			return true
		case w.is(aVerb):
			return false
		}
	}
	return true
}

// ruledOut reports whether a negation covers the name, or follows it, as in "leave Sarah out" or "Sarah must not see it".
// To "take Sarah off" names her only for a field that removes.
func (n naming) ruledOut() bool {
	if _, negated := n.negationOver(n.first); negated {
		return true
	}
	last := n.last
	if _, to, ok := n.detail(); ok {
		last = n.terms[to].last
	}
	after := n.at(last + 1)
	if after.text == "out" || after.text == "off" {
		return !n.removes && !n.at(n.frameAt(n.first).order).does(exchanging)
	}
	if !after.is(aStating|aModal) || after.is(aSubject) && after.text != "can" && after.text != "will" && after.text != "could" || after.is(aPerson) {
		return false
	}
	_, negated := n.negationOver(last + 4)
	_, negatedSooner := n.negationOver(last + 3)
	return negatedSooner || negated && n.at(last+3).text == "t"
}
