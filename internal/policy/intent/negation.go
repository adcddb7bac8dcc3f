package intent

import (
	"slices"
	"strings"
	"unicode"
)

// A negation is a word such as "not" or "except", with the rest of its clause.
type negation struct {
	stretch
	// states says that it tells of something, as in "I never got order 13", and forbids nothing by itself.
	states bool
}

// negationOver returns the negation that a word stands under, if there is one.
func (t *Text) negationOver(i int) (negation, bool) {
	if t.negations == nil {
		t.negations = t.findNegations()
	}
	at, _ := slices.BinarySearchFunc(t.negations, i, func(n negation, i int) int { return n.first - i })
	if at > 0 && t.negations[at-1].last >= i {
		return t.negations[at-1], true
	}
	return negation{}, false
}

// meant reports whether words are the user's own, and not what they ruled out.
// isVerb tells the verbs of the action: "I don't want you to delete file 13" forbids it.
func (t *Text) meant(s stretch, isVerb func(word) bool) bool {
	if t.borrowed(s) {
		return false
	}
	n, negated := t.negationOver(s.first)
	if !negated || !n.states {
		return !negated
	}
	t.searched += wordCost * (s.first - n.first)
	return t.searched < maxSearched && !slices.ContainsFunc(t.words[n.first:s.first], isVerb)
}

func isAnyVerb(w word) bool { return w.is(aVerb) }

func (t *Text) findNegations() []negation {
	negations := []negation{}
	for i := range t.words {
		lead, negates := t.negator(i)
		if !negates || t.borrowed(stretch{i, i}) {
			continue
		}
		if w := t.word(lead); w.text == "do" || w.text == "don" {
			lead--
		}
		n := negation{stretch: stretch{first: i}, states: t.word(lead).is(aStating) && !t.word(i).is(aWithout|aRather)}
		switch last := len(negations) - 1; {
		case last < 0 || negations[last].last < i:
			n.last = t.clauseEnd(i)
			negations = append(negations, n)
		case negations[last].states && !n.states:
			n.last = negations[last].last
			negations = append(negations, n)
		}
	}
	return negations
}

// negator reports whether a word negates what follows. lead is the word that it leans on, such as the "don" of "don't".
func (t *Text) negator(i int) (lead int, negates bool) {
	w, before, after := t.words[i], t.word(i-1), t.word(i+1)
	switch {
	case w.text == "t":
		return i - 2, t.touches(i) && before.text != "" && before.in("'’") && strings.HasSuffix(t.word(i-2).text, "n") && !after.is(anUndoing)
	case w.text == "but":
		return i, before.is(anEveryone) || t.word(i-2).is(anEveryone) && before.is(aPlural)
	case w.is(aRather):
		return i, after.text == "of" || after.text == "than" || after.text == "from" && w.text == "apart"
	case !w.is(aNot|aWithout) || after.is(anUndoing) || goesOnBefore(t.lower, w.start) || goesOnAfter(t.lower, w.end()):
		return i, false
	}
	return i - 1, !w.is(aMarker) || !before.is(aNoun) && !after.isNumber() && !after.in(".:") // "order no 13"
}

// clauseEnd returns the last word that a negator reaches. A list goes on past its commas.
func (t *Text) clauseEnd(negator int) int {
	i, listing := negator+1, false
	if t.word(i).text == "," && (t.word(negator).text == "t" || t.word(negator-1).text == "do") { // "do not, on any account, …"
		i = t.next(i+1, ",") + 1
	}
	for ; i < len(t.words); i++ {
		switch w := t.words[i]; {
		case w.text == "\n":
			if listing = listing || t.word(i-1).text == ":"; !listing || t.word(i+1).text == "\n" {
				return i
			}
		case t.endsSentence(i), w.in(";)—–"), w.is(aTurn) && i > negator+1:
			return i
		case (w.text == "," || w.text == "and") && !t.touchesBoth(i) && (i == negator+1 || !t.startsItem(i+1)):
			return i
		}
	}
	return len(t.words)
}

// startsItem reports whether a word can carry on a list, where a verb would begin a new clause.
func (t *Text) startsItem(i int) bool {
	w := t.word(i)
	return !w.isLetters() || t.inCode(i) || w.is(anAnd|aNot) || w.text == "to" || w.is(aNoun) && !w.is(aVerb|aTelling) || t.capitalised(w.start) && w.text != "i"
}

func (t *Text) endsSentence(i int) bool {
	w := t.word(i)
	return w.in("\n!?。！？") || w.text == "." && !t.touchesBoth(i) && !t.word(i-1).is(aTitle|aMarker)
}

// touches reports whether no space stands before a word.
func (t *Text) touches(i int) bool {
	return i > 0 && i < len(t.words) && t.words[i-1].end() == t.words[i].start
}

func (t *Text) touchesBoth(i int) bool {
	return t.touches(i) && t.touches(i+1) && isAlphanumeric(firstRune(t.word(i+1).text))
}

func (t *Text) capitalised(offset int) bool { return unicode.IsUpper(firstRune(t.text[offset:])) }
