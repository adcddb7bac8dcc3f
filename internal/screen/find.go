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
	means    meanings
}

// add takes a term that matches whole words, except at an end that has a star.
func (t *trie) add(term string, means meanings) bool {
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
	t.nodes[at].means = t.nodes[at].means.with(means)
	return true
}

// longest returns the length and meanings of the longest term that text starts with.
func (t *trie) longest(text []byte) (size int, means meanings) {
	for at, read := t.first[text[0]], 1; at != 0; read++ {
		n := &t.nodes[at]
		if n.means.any() {
			size, means = read, n.means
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
	return size, means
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
	means                meanings
	start, end, sentence int32
}

// findings are the hits in a text, in order and not overlapping.
type findings struct {
	hits []hit
	all  meanings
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
		words := plain(text)
		for i := 0; i < len(words)-1; {
			size, means := v.terms.longest(words[i:])
			start := at.position
			// The space after a term also starts the next word.
			for end := i + max(size-1, 1); i < end; i++ {
				if words[i] == ' ' {
					at.pass(words[i+1])
				}
			}
			if means.any() {
				hits = append(hits, hit{means, start, at.position, at.sentence})
			}
			if len(hits) == stretch {
				if !yield(v.derive(slices.Clone(hits))) {
					return
				}
				hits = slices.Delete(hits, 0, stretch-overlap)
			}
		}
		yield(v.derive(hits))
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

func (v *vocabulary) derive(hits []hit) findings {
	found := findings{hits: hits}
	for _, h := range hits {
		found.all = found.all.with(h.means)
	}
	for _, d := range v.derived {
		found.apply(d)
	}
	return found
}
