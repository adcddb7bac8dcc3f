package record

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Equal tells whether two values read the same to a person. Letter case,
// spacing, the kind of dash, the spelling of a number and the side on which its
// currency stands do not matter. Another unit or currency, or extra words, do.
//
// 1,000 is a thousand. 1.000 is one to some readers and a thousand to others,
// so it equals only 1.000.
func Equal(a, b string) bool {
	return a == b || sameTokens(a, b, func(x, y token) bool { return x == y })
}

// Figure tells whether a cell is a number or a range with at most a currency
// and three words or signs, as against a sentence that has a number in it.
func Figure(cell string) bool {
	if len(cell) > 80 {
		return false
	}
	var room [8]token
	numbers, words := 0, 0
	for _, t := range tokenize(room[:0], cell) {
		if t.numeric() {
			numbers++
		} else if t.kind == wordToken && t != dash {
			words++
		}
	}
	return numbers > 0 && words <= 3
}

// matchesCell is Equal for a cell, whose 1.250 is known to be 1.25 if the cell is a Figure.
func matchesCell(cell, value string) bool {
	return cell == value || sameTokens(cell, value, func(c, v token) bool {
		return c == v || c.kind == doubtfulToken && v.kind == numberToken && v.text == trimZeros(c.text) && Figure(cell)
	})
}

func sameTokens(a, b string, same func(a, b token) bool) bool {
	var roomA, roomB [8]token
	return slices.EqualFunc(tokenize(roomA[:0], a), tokenize(roomB[:0], b), same)
}

type tokenKind uint8

const (
	wordToken     tokenKind = iota // a word, a code or one other character
	numberToken                    // without separators and trailing zeros
	doubtfulToken                  // a number such as 1.000, as written
	currencyToken
)

type token struct {
	kind tokenKind
	text string
}

func (t token) numeric() bool { return t.kind == numberToken || t.kind == doubtfulToken }

var dash = token{wordToken, "-"}

func isDash(r rune) bool { return r == '-' || '\u2010' <= r && r <= '\u2015' || r == '\u2212' }

// tokenize folds width but not compatibility forms, which would turn 10² into 102.
func tokenize(tokens []token, s string) []token {
	if strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		s = norm.NFC.String(width.Fold.String(s))
	}
	s = strings.ToLower(s)
	for i := 0; i < len(s); {
		r, size := utf8.DecodeRuneInString(s[i:])
		switch {
		case unicode.IsSpace(r):
		case startsNumber(s, i):
			n := numberAt(s, i)
			size = n.End - i
			tokens = append(tokens, numberAsToken(n, s[i:n.End]))
		case isDash(r):
			tokens = append(tokens, dash)
		default:
			var t token
			t, size = wordAt(s[i:])
			tokens = append(tokens, t)
		}
		i += size
	}
	return arrange(tokens)
}

func numberAsToken(n Number, written string) token {
	switch {
	case n.Point == "" && n.Comma == "":
		return token{wordToken, written}
	case n.Ambiguous() && n.Point == written:
		return token{doubtfulToken, written}
	}
	return token{numberToken, trimZeros(cmp.Or(n.Point, n.Comma))}
}

func trimZeros(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}

// wordAt reads the currency, word or single character that s starts with.
func wordAt(s string) (token, int) {
	first, size := utf8.DecodeRuneInString(s)
	if unicode.Is(unicode.Han, first) {
		for _, n := range []int{2 * size, 3 * size} {
			if n <= len(s) && currencies[s[:n]] != "" {
				return token{currencyToken, currencies[s[:n]]}, n
			}
		}
	}
	letters := len(s) - len(strings.TrimLeftFunc(s, func(r rune) bool { return isWordRune(r) && !unicode.IsDigit(r) }))
	_, sign := utf8.DecodeRuneInString(s[letters:])
	for _, n := range []int{letters + sign, letters} { // us$, then usd
		if code := currencies[s[:n]]; code != "" {
			return token{currencyToken, code}, n
		}
	}
	if letters == 0 {
		return token{wordToken, s[:size]}, size
	}
	size = len(s) - len(strings.TrimLeftFunc(s, isWordRune))
	for isDigit(s[size-1]) && size+1 < len(s) && s[size] == '.' && isDigit(s[size+1]) { // v1.10 is not v1.1
		size += 1 + digitsAt(s, size+1)
	}
	if unit := units[s[:size]]; unit != "" {
		if strings.HasPrefix(s[size:], ".") && digitsAt(s, size+1) == 0 {
			size++ // "pcs."
		}
		return token{wordToken, unit}, size
	}
	return token{wordToken, s[:size]}, size
}

// arrange writes each range with a dash, and each currency after its number or range.
func arrange(tokens []token) []token {
	for i := 1; i+1 < len(tokens); i++ {
		if t := tokens[i].text; (t == "to" || t == "bis" || t == "~") && tokens[i-1].numeric() && tokens[i+1].numeric() {
			tokens[i] = dash
		}
	}
	for i := 0; i+1 < len(tokens); i++ {
		if tokens[i].kind != currencyToken || !tokens[i+1].numeric() || i > 0 && tokens[i-1].numeric() {
			continue
		}
		last := i + 1
		if last+2 < len(tokens) && tokens[last+1] == dash && tokens[last+2].numeric() {
			last += 2
		}
		for ; i < last; i++ {
			tokens[i], tokens[i+1] = tokens[i+1], tokens[i]
		}
	}
	return tokens
}
