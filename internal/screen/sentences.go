package screen

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/text"
)

// A sentence is text[start:end] of the text as it was given.
type sentence struct {
	start, end int
	words      string // in plain form
}

func splitSentences(body string) (all []sentence) {
	for start, end := range text.Sentences(body, endsSentence) {
		if start, end = text.Trim(body, start, end, isMargin); start < end {
			all = append(all, sentence{start, end, string(plain(body[start:end]))})
		}
	}
	return all
}

// endsSentence is true of closing punctuation and of an empty line. A single
// line break ends nothing, since mail programs wrap lines anywhere.
func endsSentence(body string, _, mark int) bool {
	if body[mark] == '\n' {
		return strings.HasSuffix(strings.TrimRightFunc(body[:mark], func(r rune) bool { return r != '\n' && isMargin(r) }), "\n")
	}
	return body[mark] != '.' || isFullStop(body, mark)
}

// isMargin reports whether r is white space or marks a quoted line.
func isMargin(r rune) bool { return r == '>' || unicode.IsSpace(r) }

var abbreviations = []string{"mr", "mrs", "ms", "dr", "sr", "sra", "no", "nr", "co", "ref", "inv", "approx", "ca", "bzw"}

// isFullStop reports whether the dot at i ends a sentence. It does not inside a
// word, before a comma, or after an abbreviation such as "Mr".
func isFullStop(body string, i int) bool {
	if next, _ := utf8.DecodeRuneInString(body[i+1:]); unicode.IsLetter(next) || unicode.IsDigit(next) || next == ',' {
		return false
	}
	word := body[len(strings.TrimRightFunc(body[:i], unicode.IsLetter)):i]
	return !slices.ContainsFunc(abbreviations, func(short string) bool { return strings.EqualFold(short, word) })
}
