package screen

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A running tally gains one for each word outside the lexicon, and loses more
// for each common word of a known language.
const (
	commonWordWorth = 4
	mostStrange     = 4  // a tally past this shows an unknown language
	mostLetters     = 11 // as do more letters than this of a script that is neither Latin nor Chinese
)

// languages reports whether text shows a language that has no vocabulary and, if
// not, whether it shows one that has. It passes over addresses and over words
// with a capital, which may be names in any language.
func (v *vocabulary) languages(text string) (unknown, known bool) {
	strange, letters := 0, 0
	for field := range strings.FieldsSeq(text) {
		if strings.ContainsAny(field, "@/") || strings.HasPrefix(field, "www.") {
			continue
		}
		for word := range strings.FieldsFuncSeq(field, partsWords) {
			chinese, other := scripts(word)
			switch first, size := utf8.DecodeRuneInString(word); {
			case chinese > 0 || v.common[strings.ToLower(word)]:
				known, strange = true, max(strange-commonWordWorth, 0)
			case unicode.IsLower(first) && len(word) > size && !v.lexicon[word]:
				strange++
			}
			if letters += other; strange > mostStrange || letters > mostLetters {
				return true, false
			}
		}
	}
	return false, known
}

func partsWords(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }

// scripts counts a word's letters that are not Latin.
func scripts(word string) (chinese, other int) {
	for _, r := range word {
		switch {
		case r < utf8.RuneSelf:
		case unicode.Is(unicode.Han, r):
			chinese++
		case unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r):
			other++
		}
	}
	return chinese, other
}
