package builtin

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

// A faq ranks entries by the character n-grams that they share with a question,
// weighted by TF-IDF. It is built once for a table.
type faq struct {
	entries  []entry
	postings map[string][]posting // by n-gram
	rules    keywords             // one for each entry
}

type entry struct {
	row      record.Row
	language string
	question []token
	// words holds all that a question may say and still be this one, each with how much it tells.
	words    map[string]float64
	keywords finder[struct{}]
	personal bool // it speaks of "my" or "your" own things
	norm     float64
}

type posting struct {
	entry  int
	weight float64
}

// An entry's question tells more about what it answers than its answer does.
const inQuestion, inAnswer = 1, 0.4

func newFAQ(table *record.Table, lexiconFor func(language, text string) *lexicon) *faq {
	f := &faq{postings: map[string][]posting{}}
	for row := range table.All() {
		cell := func(column string) string { text, _ := row.Text(column); return text }
		e := entry{row: row, language: strings.ToLower(cell("language")), words: map[string]float64{}}
		words, grams := lexiconFor(e.language, cell("question")+" "+cell("answer")), map[string]float64{}
		index := func(text string, weight float64) []token {
			tokens, _ := tokenize(text)
			words.read(tokens)
			for i, t := range tokens {
				e.personal = e.personal || t.is(ours) && weight == inQuestion || t.is(you) && weight == inAnswer
				for _, word := range []string{t.stem, verbStem(t.stem), "=" + t.synonym} {
					e.words[word] = max(e.words[word], weight)
				}
				for _, gram := range gramsAt(tokens, i) {
					grams[gram] = max(grams[gram], weight*math.Sqrt(tells(t)))
				}
			}
			return tokens
		}
		e.question = index(cell("question"), inQuestion)
		index(cell("answer"), inAnswer)
		index(strings.TrimSuffix(row.Key(), "-"+e.language), inAnswer)
		delete(e.words, "=")
		f.rules.addRule(cell("keywords"))
		for text := range strings.FieldsFuncSeq(cell("keywords"), func(r rune) bool { return strings.ContainsRune("+,;，、", r) }) {
			e.keywords.add(text, struct{}{})
		}
		for gram, weight := range grams {
			f.postings[gram] = append(f.postings[gram], posting{len(f.entries), weight})
		}
		f.entries = append(f.entries, e)
	}
	for gram, list := range f.postings {
		for _, p := range list {
			f.entries[p.entry].norm += math.Pow(p.weight*f.rarity(gram), 2)
		}
	}
	return f
}

func (f *faq) rarity(gram string) float64 {
	return math.Log(1 + float64(len(f.entries))/float64(len(f.postings[gram])))
}

// tells says how much a word says of what a question is about.
func tells(t token) float64 {
	switch {
	case t.is(grammar | amount):
		return 0
	case t.is(product):
		return 0.4
	case t.is(plain|opener) && t.synonym == "":
		return 0.5
	}
	return 1
}

// gramsAt returns the runs of four letters in a word, with its ends marked, or a
// Chinese character's pair. A group of synonyms counts as much as a short word.
func gramsAt(tokens []token, i int) (grams []string) {
	const n = 4
	t := tokens[i]
	if tells(t) == 0 {
		return nil
	}
	if t.synonym != "" {
		grams = []string{"=" + t.synonym, "==" + t.synonym, "===" + t.synonym, "====" + t.synonym}
	}
	switch word := []rune(" " + t.stem + " "); {
	case t.shape == han && i+1 < len(tokens) && tokens[i+1].shape == han:
		return append(grams, t.text, t.text+tokens[i+1].text)
	case t.shape == link:
		return grams
	case len(word) <= n:
		return append(grams, string(word))
	default:
		for at := 0; at+n <= len(word); at++ {
			grams = append(grams, string(word[at:at+n]))
		}
	}
	return grams
}

// verbStem makes "pack", "packed" and "packing" equal.
func verbStem(word string) string {
	for _, ending := range []string{"ing", "ed", "ly"} {
		if base, ok := strings.CutSuffix(word, ending); ok && len(base) > 2 {
			return stem(base)
		}
	}
	return strings.TrimSuffix(word, "e")
}

// A match is an entry and how well it fits a question.
type match struct {
	*entry
	score     float64
	byKeyword bool // the question meets the entry's keywords
}

// rank returns the entries that share anything with a question, the best first.
// The words of its context count for less. Of an FAQ in several languages, the
// entries in the mail's own come first.
func (f *faq) rank(question, context []token, language string) []match {
	asked := map[string]float64{}
	for weight, tokens := range map[float64][]token{1: question, 0.3: context} {
		for i, t := range tokens {
			for _, gram := range gramsAt(tokens, i) {
				asked[gram] = max(asked[gram], weight*tells(t))
			}
		}
	}
	scores := map[int]float64{}
	for gram, weight := range asked {
		for _, p := range f.postings[gram] {
			scores[p.entry] += weight * p.weight * math.Pow(f.rarity(gram), 2)
		}
	}
	met, around := f.rules.search(question, hits{}), f.rules.search(context, hits{})
	for i := range met {
		scores[i] += 0
	}
	var all []match
	for i, score := range scores {
		e := &f.entries[i]
		// The cube root lets a short entry win less often than under the cosine.
		m := match{entry: e, score: math.Round(1e6*score/math.Cbrt(e.norm+1)) / 1e6} // sums differ in their last bits from run to run
		// The first group of keywords names the subject, which may be left to the context.
		if m.byKeyword = met[i] != 0 && bits.OnesCount32(met[i]|around[i]&1) == f.rules.groups[i]; m.byKeyword {
			m.score = 2*m.score + 1
		}
		if !e.speaks(language) {
			m.score /= 2
		}
		all = append(all, m)
	}
	slices.SortFunc(all, func(a, b match) int {
		return cmp.Or(cmp.Compare(b.score, a.score), strings.Compare(a.row.Key(), b.row.Key()))
	})
	return all
}

func (e *entry) speaks(language string) bool {
	return e.language == "" || strings.HasPrefix(e.language, language)
}

// covers returns, for each token, how much the entry says of it: inQuestion, inAnswer or 0.
func (e *entry) covers(tokens []token) []float64 {
	weights := make([]float64, len(tokens))
	for i, t := range tokens {
		weights[i] = max(weights[i], e.words[t.stem], e.words[verbStem(t.stem)], e.words["="+t.synonym])
		_, length := e.keywords.longestAt(tokens[i:])
		for n := range length {
			weights[i+n] = inQuestion
		}
	}
	return weights
}

// askedIn returns the share of what the entry's question says that tokens say too.
func (e *entry) askedIn(tokens []token) float64 {
	var found, all float64
	for _, q := range e.question {
		all += tells(q)
		if slices.ContainsFunc(tokens, func(t token) bool {
			return verbStem(t.stem) == verbStem(q.stem) || t.synonym != "" && t.synonym == q.synonym
		}) {
			found += tells(q)
		}
	}
	return found / max(all, 1)
}
