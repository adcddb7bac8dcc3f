package screen

import (
	"bytes"
	"iter"
	"slices"
	"strings"
)

// A trie holds terms in their plain form, byte by byte.
type trie struct {
	first [256]int32 // the node for each first byte; 0 for none
	nodes []node
}

type node struct {
	bytes    []byte
	children []int32
	senses   []sense
}

// A sense is what a term means in one language.
type sense struct {
	language int
	means    meanings
}

// add takes a term that matches whole words, except at an end that has a star.
func (t *trie) add(term string, s sense) bool {
	key := plain(term)
	if len(key) == 1 {
		return false
	}
	if strings.HasPrefix(term, "*") {
		key = key[1:]
	}
	if strings.HasSuffix(term, "*") {
		key = key[:len(key)-1]
	}
	if t.nodes == nil {
		t.nodes = make([]node, 1)
	}
	if t.first[key[0]] == 0 {
		t.first[key[0]], t.nodes = int32(len(t.nodes)), append(t.nodes, node{})
	}
	at := t.first[key[0]]
	for _, c := range key[1:] {
		n := &t.nodes[at]
		i := bytes.IndexByte(n.bytes, c)
		if i >= 0 {
			at = n.children[i]
			continue
		}
		at = int32(len(t.nodes))
		n.bytes, n.children = append(n.bytes, c), append(n.children, at)
		t.nodes = append(t.nodes, node{})
	}
	// Languages are added one after another.
	n := &t.nodes[at]
	if last := len(n.senses) - 1; last >= 0 && n.senses[last].language == s.language {
		n.senses[last].means = n.senses[last].means.with(s.means)
	} else {
		n.senses = append(n.senses, s)
	}
	return true
}

// longest returns the length and senses of the longest term that text starts with.
func (t *trie) longest(text string) (size int, senses []sense) {
	for at, read := t.first[text[0]], 1; at != 0; read++ {
		n := &t.nodes[at]
		if n.senses != nil {
			size, senses = read, n.senses
		}
		if read == len(text) {
			break
		}
		i := bytes.IndexByte(n.bytes, text[read])
		if i < 0 {
			break
		}
		at = n.children[i]
	}
	return size, senses
}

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
	from, to             int // its bytes in the plain text
}

// findings are the hits in a text, in order and not overlapping.
type findings struct {
	hits      []hit
	all       meanings
	text      string // in plain form
	sentences []span
}

// A long text is judged in stretches, so that memory stays flat. They overlap
// by more hits than any rule spans.
const stretch, overlap = 4096, 256

// find reads left to right and takes the longest term each time, so "account
// manager" hides "account".
func (v *vocabulary) find(text string) iter.Seq[findings] {
	return func(yield func(findings) bool) {
		var (
			hits []hit
			at   cursor
		)
		spans, joined := sentences(text), []byte{}
		for _, s := range spans {
			joined = append(append(joined, plain(text[s.start:s.end])...), sentenceMark)
		}
		words := string(joined) + " "
		for i := 0; i < len(words)-1; {
			size, senses := v.terms.longest(words[i:])
			start, from := at.position, i
			// The space after a term also starts the next word.
			for end := i + max(size-1, 1); i < end; i++ {
				if words[i] == ' ' {
					at.pass(words[i+1])
				}
			}
			if senses != nil {
				hits = append(hits, hit{senses: senses, start: start, end: at.position, sentence: at.sentence, from: from, to: i})
			}
			if len(hits) == stretch {
				if !yield(v.derive(slices.Clone(hits), words, spans)) {
					return
				}
				hits = slices.Delete(hits, 0, stretch-overlap)
			}
		}
		yield(v.derive(hits, words, spans))
	}
}

type cursor struct{ position, sentence int32 }

// pass moves over the word that starts with the byte first.
func (c *cursor) pass(first byte) {
	switch {
	case first == sentenceMark:
		c.sentence++
	case first == pauseMark:
		c.position += pauseWidth
	case first >= 0xe0:
		c.position += hanWidth
	default:
		c.position += wordWidth
	}
}

// neighbours is how many hits on each side tell a term's language.
const neighbours = 6

// meant reads a term that several languages have, such as "sale" or "los", in
// the language of the terms around it, and in all of those that tie.
func meant(senses []sense, around []hit) (means meanings) {
	if len(senses) == 1 {
		return senses[0].means
	}
	most := 0
	for _, s := range senses {
		votes := 0
		for _, h := range around {
			if slices.ContainsFunc(h.senses, func(o sense) bool { return o.language == s.language }) {
				votes++
			}
		}
		if votes > most {
			most, means = votes, s.means
		} else if votes == most {
			means = means.with(s.means)
		}
	}
	return means
}

func (v *vocabulary) derive(hits []hit, text string, spans []span) findings {
	found := findings{hits: hits, text: text, sentences: spans}
	for i := range hits {
		hits[i].means = meant(hits[i].senses, hits[max(i-neighbours, 0):min(i+neighbours+1, len(hits))])
		found.all = found.all.with(hits[i].means)
	}
	for _, d := range v.derived {
		found.apply(d)
	}
	return found
}
