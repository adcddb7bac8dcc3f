package record

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// names is a trie of keys, flattened into a map with one entry for each place
// where a token ends inside a key. The entry of a whole key is that key.
type names map[string]string

func (n names) add(key, folded string) {
	text := foldText(key)
	if text == folded {
		text = folded // share its bytes
	}
	for end := tokenEnd(text, 0); end < len(text); end = tokenEnd(text, end) {
		if _, ok := n[text[:end]]; !ok {
			n[text[:end]] = ""
		}
	}
	if n[text] == "" {
		n[text] = key
	}
}

// in returns the keys that stand in text. Where several start at one place,
// the longest wins.
func (n names) in(text string) []string {
	text = foldText(text)
	var keys []string
	seen := map[string]bool{}
	for start := 0; start < len(text); {
		if text[start] == ' ' {
			start++
			continue
		}
		next, found := tokenEnd(text, start), ""
		for end := next; ; end = tokenEnd(text, end) {
			key, ok := n[text[start:end]]
			if key != "" {
				found, next = key, end
			}
			if !ok || end == len(text) {
				break
			}
		}
		if found != "" && !seen[found] {
			seen[found] = true
			keys = append(keys, found)
		}
		start = next
	}
	return keys
}

// tokenEnd returns the end of the word or single character at i. A hyphen
// inside a word, or a point or comma inside a number, does not end it: VLV-20
// does not stand in VLV-20-B or VLV-20.5.
func tokenEnd(s string, i int) int {
	end := i
	for end < len(s) {
		r, size := utf8.DecodeRuneInString(s[end:])
		if !isWordRune(r) {
			if end == i {
				return end + size
			}
			next, _ := utf8.DecodeRuneInString(s[end+size:])
			inWord := r == '-' && isWordRune(next)
			inNumber := (r == '.' || r == ',') && isDigit(s[end-1]) && '0' <= next && next <= '9'
			if !inWord && !inNumber {
				break
			}
		}
		end += size
	}
	return end
}

// foldText removes what could hide a key from the search but not from a
// reader: letter case, width, other dashes and spaces, invisible characters.
func foldText(s string) string {
	var b strings.Builder
	b.Grow(len(s))
	space := true
	for _, r := range s {
		switch {
		case r < utf8.RuneSelf:
		case r == '，': // a comma between words, even where digits surround it
		case '！' <= r && r <= '～':
			r -= '！' - '!'
		case isDash(r) && r < '\u2014' || r == '\u2212':
			r = '-'
		case unicode.Is(unicode.Cf, r):
			continue
		}
		if !unicode.IsSpace(r) {
			b.WriteRune(unicode.ToLower(r))
			space = false
		} else if !space {
			b.WriteByte(' ')
			space = true
		}
	}
	return b.String()
}
