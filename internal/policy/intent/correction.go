package intent

import (
	"regexp"
	"strings"
)

var secondThought = regexp.MustCompile(`^(?:(?:or|but|oh|hm+) )?(?:i meant?|make (?:that|it \pL+[.!]?$)|never ?mind|on second thought|(?:forget|cancel|ignore) (?:that|it)|hold on|hang on)`)

// takenBack reports whether a correction follows a word. Nothing shows how far back one reaches.
func (t *Text) takenBack(i int) bool {
	if t.frames == nil {
		t.readFrames()
	}
	return i < t.retracted
}

// corrects reports whether a word takes back what came before: "no wait", "I mean", or a "don't" with nothing after it.
func (t *Text) corrects(i int) bool {
	w, before, after := t.word(i), t.word(i-1), t.word(i+1)
	if lead, negates := t.negator(i); negates && after.in("\n.!") && before.text != "or" && !t.word(lead).is(aStating) && !t.frames[i].told {
		return true
	}
	if w.text == "no" && after.does(correcting) {
		return true
	}
	if !t.endsSentence(i-1) && (!t.partsClauses(i-1) || before.text == ":") && before.text != "oh" {
		return false
	}
	if w.text == "no" || w.text == "sorry" || w.text == "wait" {
		if after.in("\n,.!-–—") {
			if w.text != "sorry" {
				return true
			}
			i, after = i+1, t.word(i+2)
		}
		return after.does(correcting) || after.is(aVerb|aTelling|aNot) || after.isNumber() || t.signAt(i+1) != "" || t.isProper(i+1) ||
			strings.HasPrefix(t.lower[after.start:], "i mean") || after.text == "wrong" || after.text == "to" && before.text != "and" && w.text != "wait"
	}
	return w.does(correcting) && after.text != "than" || secondThought.MatchString(t.lower[w.start:min(len(t.lower), w.start+40)])
}

// negatesUnclearly reports whether a word is a negation whose own clause holds nothing for it to rule out, as in "never, ever".
func (t *Text) negatesUnclearly(i int) bool {
	n, negated := t.negationOver(i + 1)
	if !negated || n.first != i || n.states || t.word(i-1).text == "if" || t.corrects(i) {
		return false
	}
	for i++; i < n.last; i++ {
		if (t.word(i).is(aVerb|aTelling) || t.word(i).does(reaching)) && i+1 < n.last || t.isProper(i) {
			return false
		}
	}
	return true
}
