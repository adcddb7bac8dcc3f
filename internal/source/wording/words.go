// Package wording reads what the words on a price list say: the title of a
// column, a quantity tier, and a heading or a note. It knows nothing of where they stand.
package wording

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/countersign-project/countersign/internal/text"
)

// Words returns a text's words as they compare. Each Chinese character is one.
func Words(written string) []string {
	var spaced strings.Builder
	for _, r := range text.Fold(written) {
		switch {
		case unicode.Is(unicode.Han, r):
			spaced.WriteString(" " + string(r) + " ")
		case unicode.IsLetter(r), unicode.IsDigit(r):
			spaced.WriteRune(r)
		default:
			spaced.WriteByte(' ')
		}
	}
	return strings.Fields(spaced.String())
}

// A vocabulary is phrases that mean one thing, ordered from the longest.
type vocabulary func() []phrase

// In a phrase, * stands for any beginning of its first word or any ending of its last.
type phrase struct {
	words              []string
	openStart, openEnd bool
}

// listed takes phrases with commas between them, and choices as in "item (no|code)".
func listed(entries string) vocabulary {
	return sync.OnceValue(func() (all []phrase) {
		for entry := range strings.SplitSeq(entries, ",") {
			for _, one := range text.Choices(strings.TrimSpace(entry)) {
				all = append(all, phrase{Words(one), strings.HasPrefix(one, "*"), strings.HasSuffix(one, "*")})
			}
		}
		slices.SortStableFunc(all, func(a, b phrase) int { return len(b.words) - len(a.words) })
		return all
	})
}

func (p phrase) starts(words []string) bool {
	for i, want := range p.words {
		before, after := p.openStart && i == 0, p.openEnd && i == len(p.words)-1
		switch {
		case i >= len(words):
			return false
		case words[i] == want, before && strings.HasSuffix(words[i], want), after && strings.HasPrefix(words[i], want):
		case !before || !after || !strings.Contains(words[i], want):
			return false
		}
	}
	return len(p.words) > 0
}

// without returns the words that are left once the vocabularies' phrases are taken out.
func without(words []string, all ...vocabulary) (rest []string) {
	for len(words) > 0 {
		length := 0
		for _, v := range all {
			if at := slices.IndexFunc(v(), func(p phrase) bool { return p.starts(words) }); at >= 0 {
				length = max(length, len(v()[at].words))
			}
		}
		if length == 0 {
			rest, length = append(rest, words[0]), 1
		}
		words = words[length:]
	}
	return rest
}

func (v vocabulary) in(words []string) bool { return len(without(words, v)) < len(words) }

// isAll also holds for a title that says the same in two languages.
func (v vocabulary) isAll(words []string) bool { return len(words) > 0 && without(words, v) == nil }

// pattern compiles an expression when it is first needed, since most commands read no price list.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func hasDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }

// Mentions tells whether a text has one of some words, in the singular or the plural.
func Mentions(written string, words []string) bool {
	return slices.ContainsFunc(Words(written), func(have string) bool {
		return slices.ContainsFunc(words, func(want string) bool {
			short, long := min(have, want), max(have, want)
			ending, alike := strings.CutPrefix(long, short)
			return alike && (ending == "" || len(short) > 2 && slices.Contains([]string{"s", "es", "e", "n", "en"}, ending))
		})
	})
}

// Company returns a firm's name without its legal form, as it compares.
func Company(name string) string { return strings.Join(without(Words(name), legalForms), " ") }

var legalForms = listed(`ltd, limited, llc, inc, corp, co, plc, pty, gmbh, ag, kg, ohg, sa, s a, sl, s l, sas, sarl, srl, s r l, spa, s p a, bv, b v, nv, ab, as, a s, oy, aps, lda, ltda, 有限公司`)

// IsHan tells a text with Chinese characters, in which no spaces part the words.
func IsHan(written string) bool {
	return strings.ContainsFunc(written, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}
