package text

import (
	"iter"
	"unicode"
	"unicode/utf8"
)

// A Class is what a token is made of.
type Class uint8

// Letters and digits part, so that VLV20, VLV-20 and VLV 20 have the same words.
const (
	Sign    Class = iota // one character of any other kind, white space included
	Letters              // a run of them
	Digits               // a run of them
	Han                  // one Chinese character
)

// FirstHan and LastHan bound the common Chinese characters.
const (
	FirstHan = 0x4e00
	LastHan  = 0x9fff
)

// IsCommonHan reports whether r lies between FirstHan and LastHan.
func IsCommonHan(r rune) bool { return FirstHan <= r && r <= LastHan }

// ClassOf returns the class of a token that starts with r.
func ClassOf(r rune) Class {
	switch {
	case IsCommonHan(r) || r >= 0x2e80 && unicode.Is(unicode.Han, r):
		return Han
	case unicode.IsLetter(r):
		return Letters
	case unicode.IsDigit(r):
		return Digits
	}
	return Sign
}

// FirstToken returns the class and the length in bytes of the token that text
// starts with. An accent or an invisible character does not end a run.
func FirstToken(text string) (class Class, length int) {
	r, length := utf8.DecodeRuneInString(text)
	if class = ClassOf(r); class == Sign || class == Han {
		return class, length
	}
	for at, size := length, 0; at < len(text); at += size {
		r, size = utf8.DecodeRuneInString(text[at:])
		if ClassOf(r) == class || r >= utf8.RuneSelf && unicode.IsMark(r) {
			length = at + size
		} else if r < utf8.RuneSelf || !unicode.Is(unicode.Cf, r) {
			break
		}
	}
	return class, length
}

// Tokens yields the tokens of text as they are written, without the signs.
func Tokens(text string) iter.Seq2[Class, string] {
	return func(yield func(Class, string) bool) {
		for rest := text; rest != ""; {
			class, length := FirstToken(rest)
			if class != Sign && !yield(class, rest[:length]) {
				return
			}
			rest = rest[length:]
		}
	}
}
