package prose

import (
	"slices"
	"strings"
)

// An item is a phrase of a sentence: tokens[from:to], and what they mean.
type item struct {
	meaning
	from, to int
}

// keyed says how a token stands to the keys of a text.
type keyed uint8

const (
	notKey    keyed = iota
	bareKey         // all digits or all words, so it may still be part of a commitment: "20 days"
	codeStart       // letters and digits, which mean nothing else
	codeRest
)

// markKeys marks the tokens that spell a key.
func (p *page) markKeys(keys []string) {
	if len(keys) == 0 {
		return
	}
	words := NewWords(keys)
	for i := 0; i < len(p.tokens); i++ {
		n, _ := words.match(p, p.tokens[i:])
		if n == 0 {
			continue
		}
		run := p.tokens[i : i+n]
		code := slices.ContainsFunc(run, func(t token) bool { return t.class == digits }) &&
			slices.ContainsFunc(run, func(t token) bool { return t.class < digits })
		for j := range run {
			switch {
			case !code:
				run[j].keyed = bareKey
			case j == 0:
				run[j].keyed = codeStart
			default:
				run[j].keyed = codeRest
			}
		}
		i += n - 1
	}
}

// itemise reads a sentence into r.items, taking the longest phrase at each place.
func (r *reader) itemise(tokens []token, t *trie) {
	r.language = r.lex.language(tokens, r.language)
	r.items = r.items[:0]
	for i := 0; i < len(tokens); {
		n, m := r.next(tokens[i:], t)
		if tokens[i].class != stop {
			r.items = append(r.items, item{m, i, i + n})
		}
		end := i + n
		// A phrase must not swallow the first words of a commitment: "feel free of charge".
		for j := i + 1; j < i+n; j++ {
			if more, inner := r.lex.longest(t, r.language, tokens[j:]); j+more > end && inner.role >= measure && (m.role < topic || inner.role == term) {
				r.items, end = append(r.items, item{inner, j, j + more}), j+more
			} else if more, kind := r.words.match(r.page, tokens[j:]); more > 0 && tokens[j].keyed < codeStart {
				r.items, end = append(r.items, item{meaning{topic, kind}, j, j + more}), max(end, j+more)
			}
		}
		i = end
	}
}

// next returns the length and meaning of the phrase that tokens begin with.
func (r *reader) next(tokens []token, t *trie) (int, meaning) {
	first := tokens[0]
	switch {
	case first.keyed >= codeStart:
		n := 1
		for n < len(tokens) && tokens[n].keyed == codeRest {
			n++
		}
		return n, meaning{role: key}
	case first.class == value:
		return 1, meaning{field, r.page.declared[first.word].Kind}
	case first.class == address && allowed(r.page.original(tokens[:1]), r.links):
		return 1, meaning{role: link}
	case first.class == address:
		return 1, meaning{term, kindLink}
	case first.class == pause && r.page.spelling(first) == ";":
		return 1, meaning{role: turn}
	case first.class >= pause:
		return 1, meaning{role: join}
	}
	n, m := r.listed(tokens, t)
	if more, kind := r.words.match(r.page, tokens); more > 0 {
		if m.role < measure {
			return more, meaning{topic, kind}
		}
		r.items = append(r.items, item{meaning{topic, kind}, r.place(), r.place() + more})
	}
	switch {
	case first.keyed == bareKey && n <= 1 && m.role < measure && m.role != given && m.role != states && m.role != binds:
		return 1, meaning{role: key}
	case n == 0 && first.class == digits:
		return 1, meaning{role: number}
	}
	return max(n, 1), m
}

// place is where the next item starts.
func (r *reader) place() int {
	if len(r.items) == 0 {
		return 0
	}
	return r.items[len(r.items)-1].to
}

// listed looks in the sentence's language and then in the others, so that a
// change of language in mid-sentence hides nothing.
func (r *reader) listed(tokens []token, t *trie) (int, meaning) {
	n, m := r.lex.longest(t, r.language, tokens)
	first := tokens[0]
	if n == 1 && m.role == courtesy && r.language == german && r.page.spelling(first) == "schon" && !strings.ContainsAny(r.page.original(tokens[:1]), "öÖ\u0308") {
		return 1, meaning{role: plain} // it folds to the same letters as "schön"
	}
	if n > 0 && (m.role != number || first.class != digits) {
		return n, m
	}
	if first.class == latinWord {
		if m := t.stem(r.page.spelling(first), r.language); m.role != unknown {
			return 1, m
		}
		// A word of this language is not another language's commitment: French "des" is no Incoterm.
		if t == r.lex.theirs && r.language != mandarin && r.lex.words[first.word].languages>>r.language&1 != 0 {
			return 0, meaning{}
		}
	}
	for language := range languages {
		if first.class != digits && r.lex.words[first.word].languages>>language&1 == 0 {
			continue
		}
		if more, other := r.lex.longest(t, language, tokens); more > n && (t == r.lex.theirs || travels(other.role)) {
			n, m = more, other
		}
	}
	return n, m
}

// travels reports whether a phrase keeps its role in another language's
// sentence. Small words and topics are too often false friends: "chargé".
func travels(r role) bool { return r == we || r == binds || r >= pointer && r != topic && r != given }

// weight measures an item in half words: a Chinese character is one.
func (r *reader) weight(tokens []token, it item) int {
	if tokens[it.from].class == hanWord {
		return it.to - it.from
	}
	return 2 * (it.to - it.from)
}
