package passage

import (
	"slices"
	"strings"
)

// A hunk puts a text in the place of some bytes.
type hunk struct {
	span
	text string
}

// Merge makes both of two people's changes to one text. Where they changed the
// same words it keeps mine, and reports false.
func Merge(was, mine, theirs string) (merged string, clean bool) {
	if theirs == was || theirs == mine {
		return mine, true
	}
	own := hunksOf(was, mine)
	all, clean := slices.Clone(own), true
	for _, h := range hunksOf(was, theirs) {
		met := slices.IndexFunc(own, func(o hunk) bool { return o.span == h.span || o.start < h.end && h.start < o.end })
		if met < 0 {
			all = append(all, h)
		} else if own[met] != h {
			clean = false
		}
	}
	slices.SortFunc(all, func(a, b hunk) int { return a.start + a.end - b.start - b.end })
	var b strings.Builder
	done := 0
	for _, h := range all {
		b.WriteString(was[done:h.start] + h.text)
		done = h.end
	}
	return b.String() + was[done:], clean
}

// hunksOf returns what lies between the tokens that two texts share, wherever that differs.
func hunksOf(before, after string) (hunks []hunk) {
	was, is := tokensOf(before), tokensOf(after)
	var doneWas, doneIs int
	upTo := func(a, b span) {
		if text := after[doneIs:b.start]; text != before[doneWas:a.start] {
			hunks = append(hunks, hunk{span{doneWas, a.start}, text})
		}
		doneWas, doneIs = a.end, b.end
	}
	for i, place := range align(was.words, is.words) {
		if place != gone {
			upTo(was.at[i], is.at[place])
		}
	}
	upTo(span{start: len(before)}, span{start: len(after)})
	return hunks
}
