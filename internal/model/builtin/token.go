package builtin

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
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
	text    string // in lower case, without accents
	stem    string // text without a plural ending
	gap     string // what stands between it and the token before
	shape   shape
	capital bool

	sense sense
	topic string // the field that it asks about
	inner bool   // it continues a phrase that an earlier token began
}

// tokenize also returns what follows the last token. Letters and digits part,
// so that VLV20, VLV-20 and VLV 20 give the same tokens.
func tokenize(text string) (tokens []token, tail string) {
	text = plainLetters(text)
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
		for at += size; at < len(text) && (kind == letters || kind == digits); at += size {
			var next rune
			if next, size = utf8.DecodeRuneInString(text[at:]); shapeOf(next) != kind {
				break
			}
		}
		word := strings.ToLower(text[start:at])
		tokens = append(tokens, token{text: word, stem: stem(word), gap: text[end:start], shape: kind, capital: unicode.IsUpper(r)})
		end = at
	}
	return tokens, text[end:]
}

func shapeOf(r rune) shape {
	switch {
	case r >= '0' && r <= '9':
		return digits
	case !unicode.IsLetter(r):
		return 0
	case r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r):
		return han
	}
	return letters
}

// plainLetters drops accents and invisible characters, and narrows wide ones.
func plainLetters(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return r
	}, norm.NFKD.String(ligatures.Replace(text)))
}

var (
	ligatures = strings.NewReplacer("ß", "ss", "œ", "oe", "’", "'", "×", " x ", "‑", "-", "–", "-", "\u00a0", " ")
	umlauts   = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u")
)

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

// spell writes tokens out again, shortened, for a person to recognise.
func spell(tokens []token) string {
	const most = 16
	var b strings.Builder
	for i, t := range tokens[:min(len(tokens), most)] {
		if i > 0 && t.gap != "" {
			if len(t.gap) > 3 || strings.ContainsAny(t.gap, "\n\t") {
				t.gap = " "
			}
			b.WriteString(t.gap)
		}
		b.WriteString(strings.ToValidUTF8(t.text[:min(len(t.text), 40)], ""))
	}
	if len(tokens) > most {
		b.WriteString(" …")
	}
	return b.String()
}
