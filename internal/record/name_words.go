package record

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// NameWord is one word that could be part of a name.
type NameWord struct {
	Start, End int    // in bytes
	Folded     string // in lower case, and without the accents of Latin letters
}

// NameWords cuts a text into words. "Anne-Marie", "O'Brien" and a mail address are
// one word each, and the "'s" of "Sarah's" is part of none.
func NameWords(text string) (words []NameWord) {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		if !inName(r) {
			at += size
			continue
		}
		start := at
		at = nameEnd(text, at)
		word := text[start:at]
		for _, ending := range []string{"'s", "’s", "'S", "’S"} {
			word = strings.TrimSuffix(word, ending)
		}
		words = append(words, NameWord{start, start + len(word), foldName(word)})
	}
	return words
}

func inName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r >= utf8.RuneSelf && unicode.In(r, unicode.M, unicode.Cf)
}

func nameEnd(text string, at int) int {
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		next, _ := utf8.DecodeRuneInString(text[at+size:])
		if !inName(r) && (!strings.ContainsRune("-'’.@+", r) || !inName(next)) {
			break
		}
		at += size
	}
	return at
}

func foldName(word string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '’':
			return '\''
		case '\u0300' <= r && r <= '\u036f':
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(word))
}
