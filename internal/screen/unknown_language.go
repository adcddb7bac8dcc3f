package screen

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A text has an unknown language if this many words outside the lexicon come
// with no common word among them, or if it has this many letters of another script.
const strangeWords, strangeLetters = 6, 12

// hasUnknownLanguage passes over words with a capital, which may be names in
// any language. A text with no common word at all is in none that is known.
func (v *vocabulary) hasUnknownLanguage(text string) bool {
	known, inRow, letters := false, 0, 0
	for field := range strings.FieldsSeq(text) {
		if strings.Contains(field, "@") || strings.Contains(field, "://") {
			continue
		}
		for word := range strings.FieldsFuncSeq(field, partsWords) {
			chinese := false
			for _, r := range word {
				switch {
				case r < utf8.RuneSelf:
				case unicode.Is(unicode.Han, r):
					chinese = true
				case unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r):
					letters++
				}
			}
			switch first, size := utf8.DecodeRuneInString(word); {
			case chinese || v.common[strings.ToLower(word)]:
				known, inRow = true, 0
			case unicode.IsLower(first) && len(word) > size+1 && !v.lexicon[word]:
				inRow++
			}
			if inRow >= strangeWords || letters >= strangeLetters {
				return true
			}
		}
	}
	return !known
}

func partsWords(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }
