package card

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	emojiStyle   = '\ufe0f'
	brailleBlank = '\u2800'

	// More white space than this could push the end of a value out of sight.
	mostBlankLines = 2
	mostSpaces     = 39
)

var (
	codePoint = regexp.MustCompile(`⟨U\+[0-9A-F]{4,6}⟩`)
	marker    = regexp.MustCompile(`⟨(U\+[0-9A-F]{4,6}|\d+ (blank lines|spaces?|tabs?)|new line|no line break at the end)⟩`)
)

func invisible(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' && r != '\n' && r != '\t' || r == unicode.MaxASCII
	}
	return r == brailleBlank ||
		unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co, unicode.Zl, unicode.Zp, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// Reveal writes each character that cannot be seen, or that reorders its
// neighbours, as its code: ⟨U+202E⟩. The selector that colours an emoji stays.
func Reveal(text string) string {
	var b strings.Builder
	done, previous := 0, rune(0)
	for i, r := range text {
		if invisible(r) && (r != emojiStyle || !unicode.Is(unicode.So, previous)) {
			fmt.Fprintf(&b, "%s⟨%U⟩", text[done:i], r)
			done = i + utf8.RuneLen(r)
		}
		previous = r
	}
	if done == 0 {
		return text
	}
	return b.String() + text[done:]
}

// Unreveal undoes Reveal, for a text that comes back from an editor.
func Unreveal(text string) string {
	return codePoint.ReplaceAllStringFunc(text, func(code string) string {
		n, err := strconv.ParseInt(strings.Trim(code, "⟨U+⟩"), 16, 32)
		if err != nil || !invisible(rune(n)) {
			return code
		}
		return string(rune(n))
	})
}

// Visible is Reveal for a text that is only read. It also counts long runs of
// blank lines or spaces, in place of showing them.
func Visible(text string) string {
	text = Reveal(strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\r\n", "\n"))
	var b strings.Builder
	for {
		start := strings.IndexFunc(text, unicode.IsSpace)
		if start < 0 {
			return b.String() + text
		}
		rest := strings.TrimLeftFunc(text[start:], unicode.IsSpace)
		b.WriteString(text[:start])
		b.WriteString(unpadded(text[start : len(text)-len(rest)]))
		text = rest
	}
}

func unpadded(space string) string {
	if blank := strings.Count(space, "\n") - 1; blank > mostBlankLines {
		return fmt.Sprintf("\n⟨%d blank lines⟩\n", blank)
	}
	if len(space) <= mostSpaces {
		return space
	}
	lines := strings.Split(space, "\n")
	for i, line := range lines {
		if n := utf8.RuneCountInString(line); n > mostSpaces {
			lines[i] = fmt.Sprintf(" ⟨%d spaces⟩ ", n)
		}
	}
	return strings.Join(lines, "\n")
}

// Line is Visible for a text that must stay on one line.
func Line(text string) string { return strings.ReplaceAll(Visible(text), "\n", "⟨new line⟩") }

// Highlight passes each marker that Visible or Line left in a text through mark.
func Highlight(text string, mark func(marker string) string) string {
	if !strings.Contains(text, "⟨") {
		return text
	}
	return marker.ReplaceAllStringFunc(text, mark)
}
