package passage

import (
	"regexp"

	"github.com/countersign-project/countersign/internal/card"
)

// A token is a figure with its separators, one Chinese character, a run of other
// letters, a line break, or any other character but a space.
var token = regexp.MustCompile(`\pN+(?:[.,]\pN+)*|\p{Han}|(?:[^\PL\p{Han}]|\pM)+|\n|\S`)

// A span is some bytes of a text.
type span struct{ start, end int }

// tokens are the words of a text, and where each stands.
type tokens struct {
	words []string
	at    []span
}

func tokensOf(text string) (t tokens) {
	t.add(text, 0)
	return t
}

func (t *tokens) add(text string, offset int) {
	for _, m := range token.FindAllStringIndex(text, -1) {
		t.words, t.at = append(t.words, text[m[0]:m[1]]), append(t.at, span{offset + m[0], offset + m[1]})
	}
}

const gone = -1

// align gives each of a its place in b, or gone.
func align(a, b []string) []int {
	places, next := make([]int, 0, len(a)), 0
	for _, run := range card.Diff(a, b) {
		switch run.Change {
		case card.Removed:
			places = append(places, gone)
		case card.Kept:
			places = append(places, next)
			next++
		default:
			next++
		}
	}
	return places
}
