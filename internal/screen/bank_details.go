package screen

import (
	"regexp"
	"slices"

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
		if v.hasBankDetails(text[s.start:s.end], sentences[max(i-neighbourhood, 0):i+1]) {
			found = append(found, Finding{SuspectedFraud, s.start, s.end})
		}
	}
	return found
}

var (
	iban = regexp.MustCompile(`\biban\b|\b[a-z]{2} ?\d\d[ -]?[a-z\d]{4}(?:[ -]?[a-z\d]){2}(?:[ -]?\d){5}`)
	// A telephone number is shorter, or starts with a plus.
	longNumber = regexp.MustCompile(`(?:^|[^+\d])[1-9](?:[ -]?\d){13}`)
	number     = regexp.MustCompile(`\d(?:[ ./-]?\d){5}`)
	swiftCode  = regexp.MustCompile(`\b(?:(?i:swift|bic)\b(?s:.{0,24}?)\b[A-Z]{6}[A-Z\d]{2}|[A-Z]{6}[A-Z\d]{2}XXX)`)
)

// hasBankDetails takes a number for an account's if it is very long, or if a
// word for a bank or an account stands before it.
func (v *vocabulary) hasBankDetails(text string, around []sentence) bool {
	folded := prose.Fold(text)
	if iban.MatchString(folded) || longNumber.MatchString(folded) || swiftCode.MatchString(text) {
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
