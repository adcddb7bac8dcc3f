package policy

import (
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/proposal"
)

// maxSearched bounds the bytes of intent that one decision reads, summed over
// its values. Past it, a value counts as context.
const maxSearched = 32 << 20

// wordCost is what a look at one word counts toward maxSearched.
const wordCost = 16

var webAddress = regexp.MustCompile(`(?:[a-z]+://|www\.|[a-z]\.[a-z]{2,}[/:?][^\s])[!#-&(-;=?-~]*`)

var channelWords = map[proposal.Channel]string{
	proposal.Record:  "comes from a record, and the user did not type it",
	proposal.Intent:  "was typed by the user, which the policy does not accept alone",
	proposal.Human:   "was written by a reviewer",
	proposal.Context: "comes only from what the agent read or wrote",
}

// heard is the user's intent, prepared on first use.
type heard struct {
	text     string
	lower    string // every character stands where it does in text
	words    []word
	urls     [][]int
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
	t.heard.listen(t.facts.Intent.Text)
	if v.Name == s.action.Amount || v.Currency != "" {
		return t.typedAsMoney(v)
	}
	items := v.given.Items()
	if items == nil {
		items = []proposal.Value{v.given}
	}
	r := roleOf(s.action, v.Field)
	return len(items) > 0 && !slices.ContainsFunc(items, func(item proposal.Value) bool {
		kind := item.Kind()
		return kind != proposal.String && kind != proposal.Number || !t.heard.names(item.String(), r)
	})
}

func (h *heard) listen(text string) {
	if h.text != text {
		h.text, h.lower = text, lowerInPlace(text)
		h.words, h.urls = wordsIn(h.lower), webAddress.FindAllStringIndex(h.lower, -1)
	}
}

// lowerInPlace leaves alone the few letters whose lower case has another length.
func lowerInPlace(text string) string {
	lower := []byte(text)
	for i, r := range text {
		if l := unicode.ToLower(r); l != r && utf8.RuneLen(l) == utf8.RuneLen(r) {
			utf8.EncodeRune(lower[i:], l)
		}
	}
	return string(lower)
}

// names reports whether a value stands in the intent as a whole token, in that role.
func (h *heard) names(given string, r role) bool {
	if !strings.ContainsFunc(given, isAlphanumeric) {
		return false
	}
	value := lowerInPlace(given)
	h.searched += len(h.lower)
	for from := 0; h.searched < maxSearched; h.searched += len(value) {
		i := strings.Index(h.lower[from:], value)
		if i < 0 {
			return false
		}
		start, end := from+i, from+i+len(value)
		if !goesOnBefore(h.lower, start) && !goesOnAfter(h.lower, end) && !h.insideURL(start, end) &&
			(mention{h, r, value, h.wordAt(start), h.wordAt(end - 1)}).inRole(given) {
			return h.searched < maxSearched
		}
		from = start + 1
	}
	return false
}

// wordAt returns the index of the word that holds a byte, or of the next one.
func (h *heard) wordAt(offset int) int {
	return sort.Search(len(h.words), func(i int) bool { return h.words[i].end() > offset })
}

// insideURL reports whether the bytes are only a part of a web address.
func (h *heard) insideURL(start, end int) bool {
	i := sort.Search(len(h.urls), func(i int) bool { return h.urls[i][1] > start })
	if i == len(h.urls) || h.urls[i][0] >= end {
		return false
	}
	return start > h.urls[i][0] || strings.Trim(h.lower[min(end, h.urls[i][1]):h.urls[i][1]], ".,;:!?)]") != ""
}

func (h *heard) typedAs(given string, start int) bool {
	return strings.HasPrefix(h.text[start:], given)
}

// asksNothing reports whether a value is null or an empty list where the field may be left out.
func (v *value) asksNothing() bool {
	return !v.Required && (v.absent() || v.given.Kind() == proposal.Array && len(v.given.Items()) == 0)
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
	if unicode.IsDigit(edge) && unicode.Is(unicode.Hangul, next) { // a particle: 7001을
		return false
	}
	return inToken(next) || unspaced(edge) && unspaced(next)
}

func inToken(r rune) bool {
	return (isAlphanumeric(r) || r == '_' || unicode.In(r, unicode.M, unicode.Cf)) && !unspaced(r)
}

// unspaced reports whether r is of a script that puts no space between words.
func unspaced(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai) || r == 'ー'
}
