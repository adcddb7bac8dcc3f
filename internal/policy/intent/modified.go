package intent

import (
	"slices"
	"strings"
)

// longestSentence bounds, in words on each side, how far a modifier is looked for.
const longestSentence = 60

// sentenceOf returns the sentence that words stand in.
func (t *Text) sentenceOf(s stretch) stretch {
	whole := s
	for s.first-whole.first < longestSentence && !t.endsSentence(whole.first-1) {
		whole.first--
	}
	for whole.last-s.last < longestSentence && !t.endsSentence(whole.last+1) {
		whole.last++
	}
	return whole
}

// amountModified reports whether other words make another amount of this one, or take it back:
// "half of 400 euros", "twice the €40", "400 euros less the deposit".
func (t *Text) amountModified(s stretch) bool {
	lead := s.first - 1
	for s.first-lead < 3 && t.word(lead).is(anObject) {
		lead--
	}
	w, head := t.word(lead), t.word(lead-1)
	// "of" takes a part of the amount, unless the word before says what the whole of it is: "a refund of $18".
	isWhole := head.is(aNoun|aVerb) || head.does(answered) || lead == s.first-1 && slices.Contains([]string{"amount", "total", "sum", "fee", "deposit", "credit"}, head.text)
	if w.text == "of" && !isWhole || w.does(scaling|reckoning) && w.text != "*" || w.text == "off" || w.text == "to" && head.text == "up" || t.takenBack(s.last) {
		return true
	}
	sentence := t.sentenceOf(s)
	for i := sentence.first; i <= sentence.last; i++ {
		w, next := t.word(i), t.word(i+1)
		share := w.text == "half" && next.text != "past" && next.text != "an" || (w.text == "%" || w.text == "percent") && (i < s.first || t.word(i-2).in("+-"))
		if share && (i < s.first || next.text != "of") || i > s.last && w.does(reckoning) && (i == s.last+1 || w.isLetters() && w.text != "x" && w.text != "times") {
			return true
		}
	}
	return false
}

// timeModified reports whether other words move a time, put it in another place's zone, or take it back:
// "an hour before 2pm", "2pm in Tokyo".
func (t *Text) timeModified(s stretch) bool {
	place := t.word(s.last + 2)
	if t.word(s.first-1).does(shifting) || t.takenBack(s.last) || t.word(s.last+1).text == "in" && place.isLetters() && place.class == 0 {
		return true
	}
	sentence := t.sentenceOf(s)
	for i := sentence.first; i <= sentence.last; i++ {
		w, before := t.word(i), t.word(i-1)
		lasts := slices.Contains([]string{"h", "hr", "hour", "min", "minute"}, strings.TrimSuffix(before.text, "s"))
		switch {
		case lasts && (w.does(shifting) || w.text == "to" && i == s.first-1),
			before.text == "in" && t.isProper(i) && !w.is(aNoun|aDate),
			(w.text == "time" || w.text == "timezone") && (t.isProper(i-1) && !t.opensSentence(i-1) || before.is(aPerson) || before.text == "their" || before.text == "local"):
			return true
		}
	}
	return false
}

// inWorkingDay reports whether an hour with no half of the day can be taken for one at work:
// its sentence is about a meeting, or about nothing else.
func (t *Text) inWorkingDay(s stretch) bool {
	sentence, work, other := t.sentenceOf(s), false, false
	for i := sentence.first; i <= sentence.last; i++ {
		switch w := t.word(i); {
		case w.is(aMorning | anEvening):
			return false
		case w.noun == "event" || w.does(working) || w.text == "lunch":
			work = true
		case i >= s.first && i <= s.last, !w.isLetters(), w.class != 0, w.function != 0, goesOnBefore(t.lower, w.start), w.text == "next", w.text == "until":
		default:
			other = other || !t.isProper(i) || t.word(i-1).text != "with"
		}
	}
	return work || !other
}
