package text

import "bytes"

// A Trie holds values under keys, byte by byte. The zero value is empty. Once
// filled, it is safe to share between goroutines.
type Trie[T any] struct {
	first [256]int32 // the root's child for each byte; 0 for none
	nodes []node[T]  // the root is 0
}

type node[T any] struct {
	bytes    []byte
	children []int32
	values   []T
}

// Values returns the list under a key that is not empty, for the caller to add to at once.
func (t *Trie[T]) Values(key string) *[]T {
	if t.nodes == nil {
		t.nodes = make([]node[T], 1)
	}
	var at int32
	for _, c := range []byte(key) {
		next := t.child(at, c)
		if next == 0 {
			next, t.nodes = int32(len(t.nodes)), append(t.nodes, node[T]{})
			if n := &t.nodes[at]; at == 0 {
				t.first[c] = next
			} else {
				n.bytes, n.children = append(n.bytes, c), append(n.children, next)
			}
		}
		at = next
	}
	return &t.nodes[at].values
}

// child returns 0 if there is none.
func (t *Trie[T]) child(at int32, c byte) int32 {
	if at == 0 {
		return t.first[c]
	}
	n := &t.nodes[at]
	if i := bytes.IndexByte(n.bytes, c); i >= 0 {
		return n.children[i]
	}
	return 0
}

// Longest returns the values and the length of the longest key that text starts with.
func (t *Trie[T]) Longest(text string) (values []T, length int) {
	var at int32
	for i := range len(text) {
		if at = t.child(at, text[i]); at == 0 {
			break
		}
		if found := t.nodes[at].values; found != nil {
			values, length = found, i+1
		}
	}
	return values, length
}
