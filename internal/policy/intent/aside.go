package intent

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A stretch is the words from first to last.
type stretch struct{ first, last int }

// borrowed reports whether words are only a part of something that the user quoted
// or pasted, which are somebody else's words or meant for somebody else. A value that
// is the whole quotation is the user's own.
func (t *Text) borrowed(s stretch) bool {
	if t.asides == nil {
		t.asides = t.findAsides()
	}
	i := sort.Search(len(t.asides), func(i int) bool { return t.asides[i].last >= s.first })
	for ; i < len(t.asides) && t.asides[i].first <= s.last; i++ {
		aside := t.asides[i]
		if aside.last > aside.first && t.at(aside.last).in(".,!?") {
			aside.last--
		}
		if aside.first < s.first && !t.tags(aside.first, s.first) || aside.last > s.last {
			return true
		}
	}
	return false
}

// tags reports whether one word is the sign that belongs to the next, as in "#design" or "$18".
func (t *Text) tags(sign, next int) bool {
	return sign+1 == next && (t.at(sign).in("#@") || unicode.Is(unicode.Sc, firstRune(t.at(sign).text)))
}

func (t *Text) findAsides() []stretch {
	asides, end := []stretch{}, len(t.words)-1
	for i := 0; i <= end; i++ {
		aside, resume := stretch{i, end}, end
		switch w, startsLine := t.words[i], t.word(i-1).in("\n"); {
		case startsLine && w.text == ">":
			aside.last = t.next(i, "\n") - 1
			resume = aside.last
		case startsLine && t.startsPasted(i):
		case w.text == ":" && t.announces(i):
			aside.first = i + 1
		case strings.HasPrefix(t.lower[w.start:], "```"):
			aside.first = i + 3
			if length := strings.Index(t.lower[w.start+3:], "```"); length >= 0 {
				aside.last = t.wordAt(w.start+3+length) - 1
				resume = aside.last + 3
			}
		case t.opensQuote(i):
			resume = t.closingQuote(i)
			aside = stretch{i + 1, resume - 1}
		default:
			continue
		}
		if i = resume; aside.first <= aside.last {
			asides = append(asides, aside)
		}
	}
	return asides
}

// next returns the index of the next such word, or the number of words.
func (t *Text) next(from int, text string) int {
	for from < len(t.words) && t.words[from].text != text {
		from++
	}
	return from
}

// startsPasted reports whether a line is a mail's header, or a rule that sets off what follows.
// Nothing shows where pasted text ends, so all the rest is taken for it.
func (t *Text) startsPasted(i int) bool {
	line, _, _ := strings.Cut(t.lower[t.words[i].start:], "\n")
	return strings.HasPrefix(line, "---") || strings.HasPrefix(line, "___") || strings.HasPrefix(line, "begin forwarded") ||
		t.word(i).is(aSender) && t.word(i+1).text == ":" && strings.Contains(line, "@")
}

// announces reports whether a colon brings in a text, as in "she wrote:" or "answer this mail:".
func (t *Text) announces(colon int) bool {
	after, before := colon+1, t.word(colon-1)
	if t.touches(after) && t.word(after).text != "\n" {
		return false
	}
	for t.word(after).text == "\n" {
		after++
	}
	switch {
	case t.opensQuote(after) || t.word(after).text == ">": // these show their own end
		return false
	case before.is(aSaying | aPointer):
		return before.is(aSaying) || !t.word(colon-2).is(anObject) && !t.inCode(after) // not "invite the following:"
	case before.is(aSmall) && !before.is(anObject) || t.inCode(after): // "send this mail to:"
		return false
	}
	text := t.word(colon+1).text == "\n" && !before.is(aPlural) && t.word(after).isLetters() // a paragraph, and no list
	for i := colon - 1; i >= max(0, colon-12) && !t.word(i).in("\n:;!?"); i-- {
		if w := t.word(i); w.is(aPointer) && (text || t.word(i-1).noun == "message") {
			return true
		} else if w.noun == "message" || w.noun == "invoice" || w.verb == "send" && w.text == "text" {
			text = true
		}
	}
	return false
}

// inCode reports whether a word starts an address, a path or an id.
func (t *Text) inCode(i int) bool {
	w := t.word(i)
	return strings.ContainsAny(w.text, "0123456789_") || t.touches(i+1) && t.touches(i+2) && t.word(i+1).in("@./-") && t.word(i+2).text != "\n"
}

const openingQuotes = "\"“„«「`'‘"

func (t *Text) opensQuote(i int) bool {
	w := t.word(i)
	switch {
	case w.text == "" || !w.in(openingQuotes):
		return false
	case w.in("„«「"):
		return true
	}
	previous, _ := utf8.DecodeLastRuneInString(t.lower[:w.start])
	starts := w.start == 0 || unicode.IsSpace(previous) || strings.ContainsRune(":=([：", previous) || unspaced(previous) && w.text == "“"
	return starts && (t.touches(i+1) || w.text == "“") && (!w.in("'‘") || !t.word(i+1).isNumber() || len(t.word(i+1).text) != 2 || t.word(i+2).in("'’")) // not '27
}

// closingQuote returns the mark that ends a quotation or, if none does, the number of words.
func (t *Text) closingQuote(open int) int {
	marks := "\"“”„«»「」"
	for _, family := range []string{"'‘’", "`"} {
		if t.words[open].in(family) {
			marks = family
		}
	}
	depth := 1
	for i := open + 1; i < len(t.words); i++ {
		switch next := t.word(i + 1); {
		case !t.words[i].in(marks):
		case t.opensQuote(i):
			depth++
		case t.words[i].in("'’") && t.touches(i+1) && next.isLetters(): // an apostrophe
		default:
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return len(t.words)
}

// quoted reports whether words are a quotation by themselves.
func (t *Text) quoted(s stretch) bool {
	return !slices.ContainsFunc([]word{t.at(s.first - 1), t.at(s.last + 1)}, func(w word) bool { return w.text == "" || !w.in(quotes) })
}
