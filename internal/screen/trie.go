package screen

import (
	"bytes"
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
