package screen

import (
	"iter"
	"slices"
)

// Distances are counted in half words. A Chinese word is about two characters,
// and a pause parts its neighbours as much as two words do.
const (
	hanWidth   = 1
	wordWidth  = 2
	pauseWidth = 4
)

// A hit is a term found in a text.
type hit struct {
	senses               []sense
	means                meanings
	start, end, sentence int32
	offset               int  // bytes into the sentence's words
	opens                bool // it is the first or second word of a clause, where a command stands
	oneWord              bool // it is a single word, and not Chinese
}

// A stretch is a run of hits, in order and not overlapping, and all that they mean.
type stretch struct {
	hits []hit
	all  meanings
}

// A long text is judged in stretches, so that its hits are never all in memory.
// They overlap by more hits than any rule spans.
const stretchHits, overlapHits = 4096, 256

// stretches reads left to right and takes the longest term each time, so
// "account manager" hides "account".
func (v *vocabulary) stretches(sentences []sentence) iter.Seq[*stretch] {
	return func(yield func(*stretch) bool) {
		var (
			hits     []hit
			position int32
		)
		for n, s := range sentences {
			clause := position
			for i := 0; i < len(s.words)-1; {
				senses, size := v.terms.Longest(s.words[i:])
				start, offset, opens := position, i, position-clause <= wordWidth
				// The space after a term also starts the next word.
				for end := i + max(size-1, 1); i < end; i++ {
					if s.words[i] == ' ' {
						position += width(s.words[i+1])
						if s.words[i+1] == pauseMark {
							clause = position
						}
					}
				}
				if senses != nil {
					oneWord := position-start <= wordWidth && width(s.words[offset+1]) == wordWidth
					hits = append(hits, hit{senses: senses, start: start, end: position, sentence: int32(n), offset: offset, opens: opens, oneWord: oneWord})
				}
				if len(hits) == stretchHits {
					if !yield(v.derive(hits)) {
						return
					}
					hits = slices.Delete(hits, 0, stretchHits-overlapHits)
				}
			}
		}
		yield(v.derive(hits))
	}
}

// width is that of the word which starts with the byte first.
func width(first byte) int32 {
	switch {
	case first == pauseMark:
		return pauseWidth
	case first >= 0xe0:
		return hanWidth
	}
	return wordWidth
}

// neighbours is how many hits on each side tell a term's language.
const neighbours = 6

func around(hits []hit, i int) []hit {
	return hits[max(i-neighbours, 0):min(i+neighbours+1, len(hits))]
}

// votes counts the hits that are terms of the language.
func votes(language int, hits []hit) (n int) {
	for _, h := range hits {
		if slices.ContainsFunc(h.senses, func(s sense) bool { return s.language == language }) {
			n++
		}
	}
	return n
}

// meant reads a term that several languages have, such as "sale" or "los", in
// the language of the terms around it, and in all of those that tie.
func meant(senses []sense, around []hit) (means meanings) {
	if len(senses) == 1 {
		return senses[0].means
	}
	most := 0
	for _, s := range senses {
		if n := votes(s.language, around); n > most {
			most, means = n, s.means
		} else if n == most {
			means = means.with(s.means)
		}
	}
	return means
}

func (v *vocabulary) derive(hits []hit) *stretch {
	s := &stretch{hits: hits}
	for i := range hits {
		hits[i].means = meant(hits[i].senses, around(hits, i))
		if hits[i].opens {
			hits[i].means = hits[i].means.with(v.opening)
		}
		s.all = s.all.with(hits[i].means)
	}
	for _, d := range v.derived {
		s.apply(d)
	}
	return s
}
