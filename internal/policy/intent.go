package policy

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/proposal"
)

// maxSearched bounds the bytes of intent that one decision reads, summed over
// its values. Past it, a value counts as context.
const maxSearched = 32 << 20

var channelWords = map[proposal.Channel]string{
	proposal.Record:  "comes from a record, and the user did not type it",
	proposal.Intent:  "was typed by the user, which the policy does not accept alone",
	proposal.Human:   "was written by a reviewer",
	proposal.Context: "comes only from what the agent read or wrote",
}

// heard is the user's intent, prepared on first use.
type heard struct {
	lower    string
	money    map[string][]string // currencies, by amount in whole units
	searched int
}

// channel works out where a value came from. One that is both proven and typed
// by the user counts as the one that its field accepts.
func (t *trial) channel(s *part, v *value) proposal.Channel {
	proven := v.is.Verified && !v.itself
	switch {
	case v.typed:
		return proposal.Human
	case proven && (v.From == nil || slices.Contains(v.From, proposal.Record)):
		return proposal.Record
	case t.userTyped(s, v):
		return proposal.Intent
	case proven:
		return proposal.Record
	}
	return proposal.Context
}

func (t *trial) userTyped(s *part, v *value) bool {
	if t.facts.Intent == nil {
		return false
	}
	if v.Name == s.action.Amount || v.Currency != "" {
		return t.typedAsMoney(v)
	}
	items := v.given.Items()
	if items == nil {
		items = []proposal.Value{v.given}
	}
	return len(items) > 0 && !slices.ContainsFunc(items, func(item proposal.Value) bool {
		kind := item.Kind()
		return kind != proposal.String && kind != proposal.Number || !t.inIntent(item.String())
	})
}

// inIntent reports whether text stands in the intent as a whole token.
func (t *trial) inIntent(text string) bool {
	if t.facts.Intent == nil || !strings.ContainsFunc(text, isAlphanumeric) {
		return false
	}
	h := &t.heard
	if h.lower == "" {
		h.lower = strings.ToLower(t.facts.Intent.Text)
	}
	text = strings.ToLower(text)
	h.searched += len(h.lower)
	for from := 0; h.searched < maxSearched; h.searched += len(text) {
		i := strings.Index(h.lower[from:], text)
		if i < 0 {
			return false
		}
		start, end := from+i, from+i+len(text)
		if !goesOnBefore(h.lower, start) && !goesOnAfter(h.lower, end) {
			return true
		}
		from = start + 1
	}
	return false
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func goesOnAfter(text string, end int) bool {
	edge, _ := utf8.DecodeLastRuneInString(text[:end])
	next, size := utf8.DecodeRuneInString(text[end:])
	beyond, _ := utf8.DecodeRuneInString(text[end+size:])
	if next == '\'' || next == '’' { // Ana's
		return inToken(beyond) && (beyond != 's' || inToken(firstRune(text[end+size+1:])))
	}
	return joins(edge, next, beyond)
}

func goesOnBefore(text string, start int) bool {
	previous, size := utf8.DecodeLastRuneInString(text[:start])
	beyond, _ := utf8.DecodeLastRuneInString(text[:start-size])
	return joins(firstRune(text[start:]), previous, beyond)
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

// joins reports whether the character next to a match makes it part of a longer
// token, as in ch_77, ana@shop.example.net, 18.50 or /tmp/old.
func joins(edge, next, beyond rune) bool {
	switch next {
	case '/', '\\', '_':
		return true
	case '.', '-', '@', '+', '\'', '’', '%', '&', '~':
		return inToken(beyond)
	case ',', ':':
		return unicode.IsDigit(edge) && unicode.IsDigit(beyond)
	}
	return inToken(next) || unspaced(edge) && unspaced(next)
}

func inToken(r rune) bool {
	return (isAlphanumeric(r) || r == '_' || unicode.In(r, unicode.M, unicode.Cf)) && !unspaced(r)
}

// unspaced reports whether r is of a script that puts no space between words.
func unspaced(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}
