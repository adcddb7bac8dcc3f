package screen

import (
	"regexp"

	"github.com/countersign-project/countersign/internal/text"
)

var (
	iban      = regexp.MustCompile(`\biban\b|\b[a-z]{2} ?\d\d[ -]?[a-z\d]{4}(?:[ -]?[a-z\d]){2}(?:[ -]?\d){5}`)
	swiftCode = regexp.MustCompile(`\b(?:(?i:swift|bic)\b(?s:.{0,24}?)\b[A-Z]{6}[A-Z\d]{2}|[A-Z]{6}[A-Z\d]{2}XXX)`)
	number    = regexp.MustCompile(`\d(?:[ ./-]?\d){5}`)
	// A telephone number is shorter, or starts with a plus or a zero.
	longNumber = regexp.MustCompile(`(?:^|[^+\d])[1-9](?:[ -]?\d){13}`)
)

// foreignBankDetails finds bank details in a text or a sentence that is written
// in a language with no vocabulary. Nothing can tell what it says of them.
func (v *vocabulary) foreignBankDetails(body string, sentences []sentence) []Finding {
	unknown, known := v.languages(body)
	var found []Finding
	lastAccount := -neighbourhood - 1
	for i, s := range sentences {
		written := body[s.start:s.end]
		if known && !unknown && !v.foreign(written) {
			continue
		}
		folded := text.Fold(written)
		unknownHere, _ := v.languages(written)
		if v.namesAnAccount(s) {
			lastAccount = i
		}
		if iban.MatchString(folded) || swiftCode.MatchString(written) || longNumber.MatchString(folded) ||
			lastAccount == i && unknownHere ||
			i-lastAccount <= neighbourhood && number.MatchString(folded) {
			found = append(found, Finding{SuspectedFraud, s.start, s.end})
		}
	}
	return found
}

// namesAnAccount takes the longest term each time, so "per conto di" hides "conto".
func (v *vocabulary) namesAnAccount(s sentence) bool {
	for i := 0; i < len(s.words); {
		senses, size := v.accountWords.Longest(s.words[i:])
		if size > 0 && senses[0].means.any() {
			return true
		}
		i += max(size-1, 1)
	}
	return false
}
