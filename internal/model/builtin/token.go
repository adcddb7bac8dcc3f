package builtin

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/prose"
)

type shape uint8

const (
	letters shape = iota + 1
	digits
	han  // one Chinese character
	link // a web or mail address
)

// A token is one word, run of digits or Chinese character.
type token struct {
	written string // as the mail has it, with the gap before it
	text    string // in lower case, without accents
	stem    string // text without a plural ending
	gap     string // what stands between it and the token before
	shape   shape
	capital bool

	sense   sense
	topic   string // the field that it asks about, or the currency that it names
	inner   bool   // it continues a phrase that an earlier token began
	synonym string // the first word of its group of synonyms
}

// tokenize also returns what follows the last token. Letters and digits part,
// so that VLV20, VLV-20 and VLV 20 give the same tokens.
func tokenize(text string) (tokens []token, tail string) {
	tokens = make([]token, 0, len(text)/5+1)
	end := 0
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		kind := shapeOf(r)
		if kind == 0 {
			at += size
			continue
		}
		start := at
		if n := linkLength(text[at:]); kind != han && n > 0 {
			kind, size = link, n
		}
		for at += size; at < len(text) && (kind == letters || kind == digits) && r != '×'; at += size {
			var next rune
			next, size = utf8.DecodeRuneInString(text[at:])
			if (shapeOf(next) != kind || next == '×') && (next < utf8.RuneSelf || !unicode.In(next, unicode.Mn, unicode.Cf)) {
				break
			}
		}
		if word := prose.Fold(text[start:at]); word != "" {
			tokens = append(tokens, token{written: text[end:at], text: word, stem: stem(word), gap: foldGap(text[end:start]), shape: kind, capital: unicode.IsUpper(r)})
			end = at
		}
	}
	return tokens, foldGap(text[end:])
}

func foldGap(gap string) string { return strings.ReplaceAll(prose.Fold(gap), "–", "-") }

func shapeOf(r rune) shape {
	switch {
	case unicode.IsDigit(r):
		return digits
	case !unicode.IsLetter(r) && r != '×':
		return 0
	case r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r):
		return han
	}
	return letters
}

var umlauts = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u")

// linkLength returns the length of the address that text starts with, or 0.
func linkLength(text string) int {
	const longest = 200
	text = text[:min(len(text), longest)]
	if n := strings.IndexFunc(text, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune(`<>()",;|`, r) }); n >= 0 {
		text = text[:n]
	}
	if strings.HasPrefix(text, "http") || strings.HasPrefix(text, "www.") || strings.Contains(text, "@") {
		return len(strings.TrimRight(text, ".?!:"))
	}
	return 0
}

// stem makes a singular and its plural equal in English, German, Spanish and
// French. The result need not be a word.
func stem(word string) string {
	if len(word) > 6 && (strings.Contains(word, "ae") || strings.Contains(word, "oe") || strings.Contains(word, "ue")) {
		word = umlauts.Replace(word[:len(word)-3]) + word[len(word)-3:]
	}
	cut := func(longerThan int, endings ...string) {
		for _, ending := range endings {
			if len(word) > longerThan && strings.HasSuffix(word, ending) {
				word = word[:len(word)-1]
				return
			}
		}
	}
	if !strings.HasSuffix(word, "ss") {
		cut(3, "s", "ux")
	}
	cut(5, "en", "ln", "rn")
	cut(4, "e")
	cut(3, "xe")
	if len(word) > 4 && strings.HasSuffix(word, "i") {
		word = word[:len(word)-1] + "y"
	}
	return word
}

// joined reports whether t belongs to the same code or number as the token before.
func (t token) joined() bool {
	return t.shape != han && (t.gap == "" || t.gap == "-" || t.gap == "_" || t.gap == "." || t.gap == "/")
}

func (t token) is(s sense) bool { return t.sense&s != 0 }

// senses returns all that the tokens mean between them.
func senses(tokens []token) (all sense) {
	for i := range tokens {
		all |= tokens[i].sense
	}
	return all
}

func mark(tokens []token, s sense) {
	for i := range tokens {
		tokens[i].sense, tokens[i].topic = s, ""
	}
}

// spell quotes tokens on one line, shortened, for a person to recognise.
func spell(tokens []token) string {
	const most = 160 // bytes
	var b strings.Builder
	for i := 0; i < len(tokens) && b.Len() <= most; i++ {
		b.WriteString(tokens[i].written)
	}
	text := strings.Join(strings.Fields(strings.TrimLeftFunc(b.String(), func(r rune) bool { return shapeOf(r) == 0 })), " ")
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + " …"
	}
	return text
}
