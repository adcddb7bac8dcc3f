package screen

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/prose"
)

// foreignBankDetails finds bank details in a text that is written, even in
// part, in a language with no vocabulary. Nothing can tell what it says of them.
func (v *vocabulary) foreignBankDetails(text string, sentences []sentence) []Finding {
	if !v.hasUnknownLanguage(text) {
		return nil
	}
	var found []Finding
	for i, s := range sentences {
		if v.hasBankDetails(prose.Fold(text[s.start:s.end]), sentences[max(i-1, 0):i+1]) {
			found = append(found, Finding{SuspectedFraud, s.start, s.end})
		}
	}
	return found
}

var (
	iban = regexp.MustCompile(`\b[a-z]{2} ?\d\d[ -]?[a-z\d]{4}(?:[ -]?\d){4}(?:[ -]?[a-z\d]){3}`)
	// A telephone number is shorter, or starts with a plus.
	longNumber = regexp.MustCompile(`(?:^|[^+\d])[1-9](?:[ -]?\d){13}`)
	number     = regexp.MustCompile(`\d(?:[ ./-]?\d){5}`)
	swiftCode  = regexp.MustCompile(`\b(?:swift|bic)(?:[^a-z]|$)`)
)

// hasBankDetails takes a number for an account's if it is very long, or if a
// word for a bank or an account stands around it.
func (v *vocabulary) hasBankDetails(folded string, around []sentence) bool {
	if iban.MatchString(folded) || longNumber.MatchString(folded) || swiftCode.MatchString(folded) {
		return true
	}
	return number.MatchString(folded) && slices.ContainsFunc(around, func(s sentence) bool {
		for i := range len(s.words) {
			if size, _ := v.accountWords.longest(s.words[i:]); size > 0 {
				return true
			}
		}
		return false
	})
}

// A text has an unknown language if it has this many words in a row and no
// common one among them, or this many letters of another script.
const strangeWords, strangeLetters = 9, 12

// hasUnknownLanguage passes over words with a capital, which may be names in
// any language. A text with no common word at all is in none that is known.
func (v *vocabulary) hasUnknownLanguage(text string) bool {
	known, inRow, letters := false, 0, 0
	for field := range strings.FieldsSeq(text) {
		if strings.Contains(field, "@") || strings.Contains(field, "://") {
			continue
		}
		for word := range strings.FieldsFuncSeq(field, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }) {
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
			case unicode.IsLower(first) && len(word) > size+1:
				inRow++
			}
			if inRow >= strangeWords || letters >= strangeLetters {
				return true
			}
		}
	}
	return !known
}
