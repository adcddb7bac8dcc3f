package text

import "strings"

// Phrases finds phrases of whole words, and tells what each stands for. The zero
// value is empty. Once filled, it is safe to share between goroutines.
type Phrases[T any] struct{ trie Trie[T] }

// Words gives the words that are searched, by their place. stem is compared
// whole, and spelling with a word that takes any ending. ok is false past the last.
type Words func(i int) (stem, spelling string, ok bool)

// Each word of a key ends in one of these bytes, which UTF-8 never uses.
const wholeWord, anyEnding = "\xff", "\xfe"

// Add takes the stems of a phrase. One that ends in * matches any ending.
func (p *Phrases[T]) Add(stems []string, means T) {
	var key strings.Builder
	for _, stem := range stems {
		if beginning, open := strings.CutSuffix(stem, "*"); open {
			key.WriteString(beginning + anyEnding)
		} else {
			key.WriteString(stem + wholeWord)
		}
	}
	if len(stems) > 0 {
		values := p.trie.Values(key.String())
		*values = append(*values, means)
	}
}

// Empty reports whether no phrase has been added.
func (p *Phrases[T]) Empty() bool { return p.trie.nodes == nil }

// MayBegin reports whether any phrase begins with a byte, which is quicker than a search.
func (p *Phrases[T]) MayBegin(c byte) bool { return p.trie.first[c] != 0 }

// At calls found with each phrase that words begin with: all that it stands
// for, in the order of adding, and its length. Whole words come before open ones.
func (p *Phrases[T]) At(words Words, found func(means []T, length int)) {
	p.search(0, 0, words, found)
}

// Longest returns the first of the longest phrases that At finds, or a length of 0.
func (p *Phrases[T]) Longest(words Words) (means []T, length int) {
	p.At(words, func(m []T, n int) {
		if n > length {
			means, length = m, n
		}
	})
	return means, length
}

// search goes on from the node that the first i words led to.
func (p *Phrases[T]) search(from int32, i int, words Words, found func([]T, int)) {
	stem, spelling, ok := words(i)
	if !ok {
		return
	}
	closeWord := func(at int32, how string) {
		if at = p.trie.child(at, how[0]); at != 0 {
			if means := p.trie.nodes[at].values; means != nil {
				found(means, i+1)
			}
			p.search(at, i+1, words, found)
		}
	}
	at := from
	for n := 0; ok && n < len(stem); n++ {
		at = p.trie.child(at, stem[n])
		ok = at != 0
	}
	if ok {
		closeWord(at, wholeWord)
		if spelling != "" && !strings.HasPrefix(spelling, stem) { // "injury*" finds "injuries"
			closeWord(at, anyEnding)
		}
	}
	for n := range len(spelling) {
		if from = p.trie.child(from, spelling[n]); from == 0 {
			return
		}
		closeWord(from, anyEnding)
	}
}

// Choices expands an entry of a word list: "how (soon|fast)" gives "how soon"
// and "how fast". Braces do the same. Neither nests.
func Choices(entry string) (all []string) {
	open, end := strings.IndexAny(entry, "({"), strings.IndexAny(entry, ")}")
	if open < 0 || end < open {
		return []string{entry}
	}
	for choice := range strings.SplitSeq(entry[open+1:end], "|") {
		all = append(all, Choices(entry[:open]+choice+entry[end+1:])...)
	}
	return all
}
