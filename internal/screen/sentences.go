package screen

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A sentence is text[start:end] of the text as it was given.
type sentence struct {
	start, end int
	words      string // in plain form
}

// splitSentences splits text at closing punctuation and at empty lines. A single
// line break ends nothing, since mail programs wrap lines anywhere.
func splitSentences(text string) []sentence {
	var all []sentence
	start, lineEmpty := 0, false
	cut := func(end int) {
		rest := strings.TrimLeftFunc(text[start:end], isMargin)
		if trimmed := strings.TrimRightFunc(rest, isMargin); trimmed != "" {
			all = append(all, sentence{end - len(rest), end - len(rest) + len(trimmed), string(plain(trimmed))})
		}
		start = end
	}
	for i, r := range text {
		switch {
		case r == '\n' && lineEmpty, r == '!', r == '?', r == '。', r == '！', r == '？', r == '.' && isFullStop(text, i):
			cut(i + utf8.RuneLen(r))
		}
		lineEmpty = r == '\n' || lineEmpty && isMargin(r)
	}
	cut(len(text))
	return all
}

// isMargin reports whether r is white space or marks a quoted line.
func isMargin(r rune) bool { return r == '>' || unicode.IsSpace(r) }

var abbreviations = []string{"mr", "mrs", "ms", "dr", "sr", "sra", "no", "nr", "co", "ref", "inv", "approx", "ca", "bzw"}

// isFullStop reports whether the dot at i ends a sentence. It does not inside a
// word, before a comma, or after an abbreviation such as "Mr".
func isFullStop(text string, i int) bool {
	if next, _ := utf8.DecodeRuneInString(text[i+1:]); unicode.IsLetter(next) || unicode.IsDigit(next) || next == ',' {
		return false
	}
	word := text[len(strings.TrimRightFunc(text[:i], unicode.IsLetter)):i]
	return !slices.ContainsFunc(abbreviations, func(short string) bool { return strings.EqualFold(short, word) })
}
