package screen

import (
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/text"
)

// pauseMark stands for a comma or a dash in plain text, as a word of its own.
const pauseMark = ','

// plain returns a text in the one form in which terms are matched: folded, with a
// space on both sides of every word, mark and Chinese character. The characters
// that are typed for one another (l, I and 1; o and 0) become one, and a word
// spelled out l i k e t h i s is put together again.
func plain(s string) []byte {
	s = text.Fold(s)
	out := append(make([]byte, 0, len(s)+len(s)/4+2), ' ')
	gap := func() {
		if out[len(out)-1] != ' ' {
			out = append(out, ' ')
		}
	}
	alone := func(r rune) {
		gap()
		out = append(utf8.AppendRune(out, r), ' ')
	}
	for i := 0; i < len(s); {
		if n := spelledOut(s, i); n > 0 {
			for end := i + n; i < end; i += 2 {
				out = append(out, letter(s[i]))
			}
			i--
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		i += size
		switch endsWord := i == len(s) || !isAlphanumeric(s[i]); {
		case r < utf8.RuneSelf && isAlphanumeric(byte(r)):
			out = append(out, letter(byte(r)))
		case r == ',' && (endsWord || !isDigit(s[i])), r == ';', r == '、', r == '—', r == '–':
			alone(pauseMark)
		case text.ClassOf(r) == text.Han:
			alone(r)
		case r >= utf8.RuneSelf && unicode.IsLetter(r):
			out = utf8.AppendRune(out, r)
		default:
			gap()
		}
	}
	gap()
	return out
}

// spelledOut returns the length of the run of four or more single letters, all
// parted by the same character, that starts at i.
func spelledOut(s string, i int) int {
	if i+7 > len(s) || isAlphanumeric(s[i+1]) || s[i+1] >= utf8.RuneSelf || i > 0 && isAlphanumeric(s[i-1]) {
		return 0
	}
	single := func(at int) bool {
		return at < len(s) && 'a' <= s[at] && s[at] <= 'z' && (at+1 == len(s) || !isAlphanumeric(s[at+1]))
	}
	end := i
	for single(end) && (end == i || s[end-1] == s[i+1]) {
		end += 2
	}
	if end-i < 8 {
		return 0
	}
	return end - i - 1
}

func letter(c byte) byte {
	switch c {
	case 'l', '1':
		return 'i'
	case '0':
		return 'o'
	}
	return c
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isAlphanumeric(c byte) bool { return 'a' <= c && c <= 'z' || isDigit(c) }
