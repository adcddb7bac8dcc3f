package screen

import (
	"regexp"
	"slices"

	"github.com/countersign-project/countersign/internal/prose"
)

var (
	iban      = regexp.MustCompile(`\biban\b|\b[a-z]{2} ?\d\d[ -]?[a-z\d]{4}(?:[ -]?[a-z\d]){2}(?:[ -]?\d){5}`)
	swiftCode = regexp.MustCompile(`\b(?:(?i:swift|bic)\b(?s:.{0,24}?)\b[A-Z]{6}[A-Z\d]{2}|[A-Z]{6}[A-Z\d]{2}XXX)`)
	number    = regexp.MustCompile(`\d(?:[ ./-]?\d){5}`)
	// A telephone number is shorter, or starts with a plus or a zero.
	longNumber = regexp.MustCompile(`(?:^|[^+\d])[1-9](?:[ -]?\d){13}`)
)

// foreignBankDetails finds bank details in a text that is written, even in
// part, in a language with no vocabulary. Nothing can tell what it says of them.
func (v *vocabulary) foreignBankDetails(text string, sentences []sentence) []Finding {
	if unknown, known := v.languages(text); known && !unknown {
		return nil
	}
	var found []Finding
	accounts := make([]bool, len(sentences))
	for i, s := range sentences {
		written := text[s.start:s.end]
		folded := prose.Fold(written)
		unknown, _ := v.languages(written)
		accounts[i] = v.namesAnAccount(s)
		if iban.MatchString(folded) || swiftCode.MatchString(written) || longNumber.MatchString(folded) ||
			accounts[i] && unknown ||
			slices.Contains(accounts[max(i-neighbourhood, 0):i+1], true) && number.MatchString(folded) {
			found = append(found, Finding{SuspectedFraud, s.start, s.end})
		}
	}
	return found
}

func (v *vocabulary) namesAnAccount(s sentence) bool {
	for i := range len(s.words) {
		if size, _ := v.accountWords.longest(s.words[i:]); size > 0 {
			return true
		}
	}
	return false
}
