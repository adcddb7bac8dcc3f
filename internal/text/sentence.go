package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Ends reports whether text[mark], which is one of ".!?" or a line break, ends
// the sentence that began at start.
type Ends func(text string, start, mark int) bool

// AtSpace ends a sentence at each line break, and at each mark before white
// space. Decisions store sentences that were cut by it, so it must not change.
func AtSpace(text string, _, mark int) bool {
	next, _ := utf8.DecodeRuneInString(text[mark+1:])
	return text[mark] == '\n' || unicode.IsSpace(next)
}

// Sentences cuts text after each Chinese closing mark, and wherever ends says.
// It yields the start and end of each piece. Together they are the whole text,
// so a piece may be only white space.
func Sentences(text string, ends Ends) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		start := 0
		for at, r := range text {
			if r == '。' || r == '！' || r == '？' || (r == '.' || r == '!' || r == '?' || r == '\n') && ends(text, start, at) {
				end := at + utf8.RuneLen(r)
				if !yield(start, end) {
					return
				}
				start = end
			}
		}
		if start < len(text) {
			yield(start, len(text))
		}
	}
}

// Trim narrows text[start:end] to what stands between its margins.
func Trim(text string, start, end int, isMargin func(rune) bool) (from, to int) {
	rest := strings.TrimLeftFunc(text[start:end], isMargin)
	from = end - len(rest)
	return from, from + len(strings.TrimRightFunc(rest, isMargin))
}
