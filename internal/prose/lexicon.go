package prose

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/text"
)

// A lexicon holds every language's phrases as paths of numbered words, so that
// a text is read with one look-up for each word and a few for each phrase.
type lexicon struct {
	ids     map[string]int32
	han     [text.LastHan - text.FirstHan + 1]int32 // ids again, for the common Chinese characters
	words   []wordInfo
	ours    *trie // for what we write
	theirs  *trie // for what a customer writes
	clues   *trie // for naming the kind of what is already held
	remarks *trie // for what only informs
}

// A wordInfo holds sets of languages, one bit each.
type wordInfo struct {
	languages uint8 // whose phrases use the word
	numeral   uint8 // in which it is a number
}

// anyNumber is the word "#", which stands for a number in a pattern.
const anyNumber = 1

func newLexicon() *lexicon {
	return &lexicon{ids: map[string]int32{"#": anyNumber}, words: make([]wordInfo, 2), ours: newTrie(), theirs: newTrie(), clues: newTrie(), remarks: newTrie()}
}

func (l *lexicon) intern(spelling string, language int) int32 {
	id := l.ids[spelling]
	if id == 0 {
		id = int32(len(l.words))
		l.ids[spelling], l.words = id, append(l.words, wordInfo{})
	}
	l.words[id].languages |= 1 << language
	return id
}

func (l *lexicon) finish() {
	for spelling, id := range l.ids {
		if r, _ := utf8.DecodeRuneInString(spelling); text.IsCommonHan(r) {
			l.han[r-text.FirstHan] = id
		}
	}
	l.ours.index(len(l.words))
	l.theirs.index(len(l.words))
	l.clues.index(len(l.words))
	l.remarks.index(len(l.words))
}

// number looks up each token's word.
func (l *lexicon) number(p *page, tokens []token) {
	for i, t := range tokens {
		if t.class > symbol {
			continue
		}
		spelling := p.spelling(t)
		if r, _ := utf8.DecodeRuneInString(spelling); text.IsCommonHan(r) {
			tokens[i].word = l.han[r-text.FirstHan]
		} else {
			tokens[i].word = l.ids[spelling]
		}
	}
}

// language returns the language that knows the most of some tokens, or usual
// if no other knows more.
func (l *lexicon) language(tokens []token, usual int) int {
	var votes [len(languages)]int
	for _, t := range tokens {
		switch t.class {
		case hanWord:
			votes[mandarin]++
		case latinWord:
			for language := range mandarin {
				votes[language] += int(l.words[t.word].languages >> language & 1)
			}
		}
	}
	for language, n := range votes {
		if n > votes[usual] {
			usual = language
		}
	}
	return usual
}

// A trie's states are numbered; 0 is none, and each language has a root.
type trie struct {
	next  map[uint64]int32
	first [][len(languages)]int32 // the steps from the roots, by word
	means []meaning
	forks []uint64 // the bit of each word that leaves a state, which spares most look-ups in next

	stems   map[string][]stem // by their first stemKey bytes
	endings [len(languages)][]stem
}

// A stem matches the words that begin with it or, if it is inner, hold it.
type stem struct {
	text     string
	inner    bool
	language int
	meaning
}

const stemKey = 4

func newTrie() *trie {
	states := len(languages) + 1
	return &trie{next: map[uint64]int32{}, means: make([]meaning, states), forks: make([]uint64, states), stems: map[string][]stem{}}
}

func root(language int) int32 { return int32(language + 1) }

func bit(word int32) uint64 { return 1 << (word & 63) }

func edge(state, word int32) uint64 { return uint64(state)<<32 | uint64(word) }

func (t *trie) grow(state, word int32) int32 {
	next := t.next[edge(state, word)]
	if next == 0 {
		next = int32(len(t.means))
		t.next[edge(state, word)] = next
		t.forks[state] |= bit(word)
		t.means, t.forks = append(t.means, meaning{}), append(t.forks, 0)
	}
	return next
}

func (t *trie) index(words int) {
	t.first = make([][len(languages)]int32, words)
	for word := range t.first {
		for language := range languages {
			t.first[word][language] = t.next[edge(root(language), int32(word))]
		}
	}
}

func (t *trie) addStem(pattern string, language int, m meaning) {
	text := strings.Trim(pattern, "*")
	if !strings.HasSuffix(pattern, "*") {
		t.endings[language] = append(t.endings[language], stem{text: text, meaning: m})
		return
	}
	list := append(t.stems[text[:stemKey]], stem{text, pattern[0] == '*', language, m})
	slices.SortStableFunc(list, func(a, b stem) int { return len(b.text) - len(a.text) })
	t.stems[text[:stemKey]] = list
}

// stem returns the meaning of a word that no phrase lists whole. Only German
// joins words, so only there is a stem looked for inside one.
func (t *trie) stem(word string, language int) meaning {
	for i := 0; i+stemKey <= len(word) && (i == 0 || language == german); i++ {
		for _, s := range t.stems[word[i:i+stemKey]] {
			if s.language == language && (i == 0 || s.inner) && strings.HasPrefix(word[i:], s.text) {
				return s.meaning
			}
		}
	}
	for _, s := range t.endings[language] {
		if len(word) > len(s.text)+1 && strings.HasSuffix(word, s.text) {
			return s.meaning
		}
	}
	return meaning{}
}

// longest returns the length and meaning of the longest phrase of a language
// that tokens begin with.
func (l *lexicon) longest(t *trie, language int, tokens []token) (int, meaning) {
	n, state := l.walk(t, language, root(language), tokens)
	return n, t.means[state]
}

func (l *lexicon) walk(t *trie, language int, from int32, tokens []token) (n int, end int32) {
	if len(tokens) == 0 || t.forks[from] == 0 || tokens[0].class > symbol || tokens[0].keyed >= codeStart {
		return 0, 0
	}
	words := [2]int32{tokens[0].word}
	if tokens[0].class == digits || l.words[words[0]].numeral>>language&1 != 0 {
		words[1] = anyNumber
	} else if words[0] == anyNumber {
		return 0, 0
	}
	for _, word := range words {
		var state int32
		switch {
		case word == 0:
		case from == root(language):
			state = t.first[word][language]
		case t.forks[from]&bit(word) != 0:
			state = t.next[edge(from, word)]
		}
		if state == 0 {
			continue
		}
		more, last := l.walk(t, language, state, tokens[1:])
		if more == 0 {
			last = state
		}
		if t.means[last].role != unknown && more+1 > n {
			n, end = more+1, last
		}
	}
	return n, end
}
