package record

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Number is a number as it is written in a text, with both of its readings.
// A reading has no thousands separators, a point before its decimals, and its
// trailing zeros. It is empty if the number cannot be read that way.
type Number struct {
	Start, End int
	Point      string // if the decimal mark is a point
	Comma      string // if it is a comma
}

// Ambiguous tells whether n has two readings that differ, as 1.000 does.
func (n Number) Ambiguous() bool { return n.Point != "" && n.Comma != "" && n.Point != n.Comma }

// Numbers yields the numbers of a text, without their signs. It leaves out
// digits that belong to a code (M8, 007), a date or a version (1.2.3).
func Numbers(text string) iter.Seq[Number] {
	return func(yield func(Number) bool) {
		for i := 0; i < len(text); {
			if !startsNumber(text, i) {
				i++
				continue
			}
			n := numberAt(text, i)
			if (n.Point != "" || n.Comma != "") && !endsInCode(text[:i]) && !yield(n) {
				return
			}
			i = n.End
		}
	}
}

func endsInCode(before string) bool {
	word := before[len(strings.TrimRightFunc(before, isWordRune)):]
	return word != "" && Currency(word) == ""
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// isWordRune leaves out the scripts that put no space between words.
func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || isDigit(byte(r)) || r == '_'
	}
	return (unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r)) &&
		!unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai)
}

// startsNumber accepts ".5" only at the start or after a space or a dollar
// sign, since "No.5" is five.
func startsNumber(s string, i int) bool {
	if s[i] == '.' {
		return i+1 < len(s) && isDigit(s[i+1]) && (i == 0 || s[i-1] == '$' || s[i-1] == ' ')
	}
	return isDigit(s[i])
}

func digitsAt(s string, i int) int {
	n := 0
	for i+n < len(s) && isDigit(s[i+n]) {
		n++
	}
	return n
}

func isSpacer(r rune) bool {
	return r == ' ' || r == '\u00a0' || r == '\u202f' || r == '\u2009' || r == '\'' || r == '’'
}

func numberAt(s string, start int) Number {
	end := start + digitsAt(s, start)
	lead := end
	spaced := end > start && end-start <= 3 && s[start] != '0' // may go on as 1 000 000
	for end < len(s) {
		r, size := utf8.DecodeRuneInString(s[end:])
		digits := digitsAt(s, end+size)
		if (r == '.' || r == ',') && digits > 0 {
			spaced = false
		} else if !spaced || !isSpacer(r) || digits != 3 {
			break
		}
		end += size + digits
	}
	n, written := Number{Start: start, End: end}, s[start:end]
	if end > lead {
		n.Point, n.Comma = reading(written, ".", ','), reading(written, ",", '.')
	} else if written[0] != '0' || len(written) == 1 {
		n.Point, n.Comma = written, written
	}
	return n
}

func reading(written, mark string, thousands rune) string {
	whole, decimals, marked := strings.Cut(written, mark)
	if digitsAt(decimals, 0) != len(decimals) || len(whole) > 1 && whole[0] == '0' {
		return ""
	}
	if digitsAt(whole, 0) == len(whole) {
		if whole != "" && mark == "." {
			return written
		}
	} else if whole = ungroup(whole, thousands); whole == "" {
		return ""
	}
	switch {
	case !marked:
		return whole
	case whole == "":
		return "0." + decimals
	}
	return whole + "." + decimals
}

// ungroup takes the separators out of 1,000,000, 1 000 000 or India's 10,00,000.
func ungroup(whole string, thousands rune) string {
	first := digitsAt(whole, 0)
	separator, _ := utf8.DecodeRuneInString(whole[first:])
	if first == 0 || first > 3 || separator != thousands && !isSpacer(separator) {
		return ""
	}
	groups := strings.Split(whole, string(separator))
	size := 3
	if separator == ',' && first < 3 && len(groups[1]) == 2 {
		size = 2
	}
	for i, group := range groups[1:] {
		if i == len(groups)-2 {
			size = 3
		}
		if len(group) != size || digitsAt(group, 0) != size {
			return ""
		}
	}
	return strings.Join(groups, "")
}
