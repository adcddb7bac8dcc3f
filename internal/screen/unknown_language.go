package screen

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/text"
)

// A running tally gains one for each word outside the lexicon, and loses more
// for each common word of a known language.
const (
	commonWordWorth  = 4
	mostUnknownWords = 4  // a tally past this shows an unknown language
	mostLetters      = 11 // as do more letters than this of a script that is neither Latin nor Chinese
)

// languages reports whether a text shows a language that has no vocabulary and, if
// not, whether it shows one that has.
func (v *vocabulary) languages(body string) (unknown, known bool) {
	unfamiliar, letters := 0, 0
	for word := range wordsOf(body) {
		chinese, other := scripts(word)
		switch {
		case chinese > 0 || v.common[strings.ToLower(word)]:
			known, unfamiliar = true, max(unfamiliar-commonWordWorth, 0)
		case telling(word) && !v.lexicon[word]:
			unfamiliar++
		}
		if letters += other; unfamiliar > mostUnknownWords || letters > mostLetters {
			return true, false
		}
	}
	return false, known
}

// foreign judges one sentence, which may be too short for the tally. It has no
// common word of a known language, and at least half of its words are unfamiliar.
func (v *vocabulary) foreign(sentence string) bool {
	unfamiliar, familiar := 0, 0
	for word := range wordsOf(sentence) {
		switch chinese, other := scripts(word); {
		case chinese > 0 || v.common[strings.ToLower(word)]:
			return false
		case other > 1, telling(word) && !v.lexicon[word]:
			unfamiliar++
		case telling(word):
			familiar++
		}
	}
	return unfamiliar >= max(familiar, 1)
}

// wordsOf passes over addresses.
func wordsOf(body string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range strings.FieldsSeq(body) {
			if strings.ContainsAny(field, "@/") || strings.HasPrefix(field, "www.") {
				continue
			}
			for class, word := range text.Tokens(field) {
				if class != text.Digits && !yield(word) {
					return
				}
			}
		}
	}
}

// telling is false of a single letter, and of a word with a capital, which may be a name in any language.
func telling(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return unicode.IsLower(first) && len(word) > size
}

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
