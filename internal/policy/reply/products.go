package reply

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/prose"
	"github.com/countersign-project/countersign/internal/record"
)

// Naming finds the records' keys that a reply's own words name.
type Naming struct {
	// words is the reply's text with the records' values blanked out: the 200 of
	// "200 pcs" names no product.
	words, subject string
	sentences      []prose.Span
	records        record.Finder
	found          map[search][]string
}

// A Passage is a range of the reply's text or, if it is the zero value, the subject.
type Passage struct{ Start, End int }

type search struct {
	in     Passage
	source string
}

// Naming reads the text without the pieces that namesNothing picks.
func (t *Text[Origin]) Naming(subject string, records record.Finder, namesNothing func(Piece[Origin]) bool) *Naming {
	words := []byte(t.Body)
	for _, p := range t.Pieces {
		if namesNothing(p) {
			for i := range len(strings.TrimRight(t.Body[p.Start:p.End], ".!?。")) {
				words[p.Start+i] = '*'
			}
		}
	}
	n := &Naming{words: string(words), subject: subject, records: records, found: map[search][]string{}}
	n.sentences = sentencesIn(n.words)
	return n
}

// Around returns the sentences that hold a range or, if none does, the whole text.
func (n *Naming) Around(start, end int) Passage {
	around := Overlapping(n.sentences, start, end)
	if len(around) == 0 {
		return Passage{End: len(n.words)}
	}
	return Passage{around[0].Start, around[len(around)-1].End}
}

// Keys returns those of a source that a passage names, sorted.
func (n *Naming) Keys(in Passage, source string) []string {
	text := n.words[in.Start:in.End]
	if in.End == 0 {
		text = n.subject
	}
	if text == "" {
		return nil
	}
	keys, done := n.found[search{in, source}]
	if !done {
		keys = slices.Sorted(slices.Values(n.records.Named(source, text)))
		n.found[search{in, source}] = keys
	}
	return keys
}

// A KeySet holds keys, letter for letter, by their length.
type KeySet map[int]map[string]bool

// Add takes in a key.
func (s KeySet) Add(key string) {
	if s[len(key)] == nil {
		s[len(key)] = map[string]bool{}
	}
	s[len(key)][key] = true
}

// at returns the length of each key that text begins with.
func (s KeySet) at(text string) []int {
	var lengths []int
	for n, keys := range s {
		if n <= len(text) && keys[text[:n]] {
			lengths = append(lengths, n)
		}
	}
	return lengths
}
