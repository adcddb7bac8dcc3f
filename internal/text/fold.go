// Package text reads what people write: it folds it, cuts it into tokens and
// sentences, finds phrases in it, and reads its numbers. It is lenient, so it
// never decides that two values or two targets are the same. It touches no
// file, network, clock or randomness.
//
// Code that proves something is stricter, and stays apart: record equality,
// targets, a user's intent and approved phrases. So does the search column, whose
// stored form must not change. The scanner, the screen and the builtin drafter each
// keep their own rule for where a sentence ends, because their rates were measured
// with it.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns text as it is matched: in lower case, without accents or
// invisible characters, and with full-width, styled and look-alike letters
// replaced by the plain ones that a reader takes them for. Fold both sides of
// a comparison.
func Fold(text string) string {
	folded, _ := FoldWithOffsets(text)
	return folded
}

// FoldWithOffsets also returns, for each byte of the result, the offset in text of the
// character that it came from. The offsets are nil where nothing moved.
func FoldWithOffsets(text string) (string, []int32) {
	out := []byte(text)
	ascii := 0
	for ; ascii < len(out) && out[ascii] < utf8.RuneSelf; ascii++ {
		out[ascii] = lower(out[ascii])
	}
	if ascii == len(out) {
		return string(out), nil
	}
	out, from := out[:0], make([]int32, 0, len(text))
	for i, r := range text {
		switch {
		case r < utf8.RuneSelf:
			out, from = append(out, lower(byte(r))), append(from, int32(i))
			continue
		case IsCommonHan(r):
			out = append(out, text[i:i+3]...)
		case frequent[r] != "":
			out = append(out, frequent[r]...)
		default:
			out = appendFolded(out, r, text[i:])
		}
		for len(from) < len(out) {
			from = append(from, int32(i))
		}
	}
	return string(out), from
}

func lower(b byte) byte {
	if 'A' <= b && b <= 'Z' {
		return b + 'a' - 'A'
	}
	return b
}

// frequent holds ready what the five languages' own letters and marks are read as.
var frequent = func() map[rune]string {
	table := map[rune]string{}
	for _, r := range "äöüÄÖÜßáéíóúñàâçèêîôùûÉÀ¿¡’€，。、：；？！（）" {
		table[r] = string(appendFolded(nil, r, string(r)))
	}
	return table
}()

// appendFolded appends what r, the first character of text, is read as.
func appendFolded(out []byte, r rune, text string) []byte {
	parts := norm.NFKD.PropertiesString(text).Decomposition()
	if _, listed := lookAlikes[r]; listed || parts == nil {
		return appendPlain(out, r)
	}
	for _, part := range string(parts) {
		out = appendPlain(out, part)
	}
	return out
}

func appendPlain(out []byte, r rune) []byte {
	if r < utf8.RuneSelf {
		return append(out, byte(unicode.ToLower(r)))
	}
	if plain, ok := lookAlikes[r]; ok {
		return append(out, plain...)
	}
	r = unicode.ToLower(r)
	switch plain, ok := lookAlikes[r]; {
	case ok:
		return append(out, plain...)
	case IsInvisible(r):
		return out
	case unicode.IsSpace(r):
		return append(out, ' ')
	case unicode.IsDigit(r):
		return append(out, digitValue(r))
	}
	return utf8.AppendRune(out, r)
}

// IsInvisible reports whether r takes no room of its own: an accent, a joiner, a filler.
func IsInvisible(r rune) bool {
	return unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}

// digitValue relies on every script's digits standing in runs of ten, from zero.
func digitValue(r rune) byte {
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + byte((r-zero)%10)
}

var typedUmlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

// WithoutUmlauts spells a word in lower case as it is typed on a keyboard that has none.
func WithoutUmlauts(word string) string { return typedUmlauts.Replace(word) }

var lookAlikes = func() map[rune]string {
	table := map[rune]string{}
	for plain, alikes := range map[string]string{
		"a": "аαɑᴀᎪꓮ", "b": "вьΒʙƅᏴꓐ", "c": "сϲϹᴄᏟꓚ", "d": "ԁđᴅᎠꓓ", "e": "еєεᴇᎬꓰ", "f": "ϝꜰƒꓝ",
		"g": "ɡɢԍցᏀꓖ", "h": "нһΗʜħհᎻꓧ", "i": "іιıɪɩӀꓲ", "j": "јϳȷᴊᎫꓙ", "k": "кκᴋᏦꓗ", "l": "ӏłʟǀᏞꓡ",
		"m": "мΜᴍᎷꓟ", "n": "пηΝɴոꓠ", "o": "оοσøᴏօꓳ", "p": "рρᴘᏢꓑ", "q": "ԛզ", "r": "гʀᎡꓣ",
		"s": "ѕꜱᏚꓢ", "t": "тτᴛᎢꓔ", "u": "υᴜսꓴ", "v": "νѵᴠᏙꓦ", "w": "ԝѡωᴡᎳꓪ", "x": "хχ×ꓫ",
		"y": "уүγΥʏꓬ", "z": "ΖᴢᏃꓜ", "ss": "ß", "ae": "æ", "oe": "œ",
		"'": "‘’‚ʼ´", `"`: "“”„«»‹›「」『』《》", "-": "‐‑‒−", "/": "⁄∕", "%": "٪",
		"\n": "\u0085\u2028\u2029", " ": "\u2800", "": "™®",
	} {
		for _, r := range alikes {
			table[r] = plain
		}
	}
	return table
}()
