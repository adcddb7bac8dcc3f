package builtin

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

// A faq finds the entry that answers a question. It is built once for a table.
type faq struct {
	table   *record.Table
	entries []entry // by rule
	rules   keywords
}

type entry struct {
	row      record.Row
	language string
	needs    int // how many of its rule's groups
	// words holds all that a question may say and still be this one.
	words finder[struct{}]
}

// isFAQ reports whether a table holds questions rather than products.
func isFAQ(table *record.Table) bool {
	for row := range table.All() {
		_, question := row.Value("question")
		_, words := row.Value("keywords")
		_, answer := row.Value("answer")
		return question || words && answer
	}
	return false
}

// newFAQ matches an entry by its keywords or, if it has none, by two thirds of
// the telling words of its question.
func newFAQ(table *record.Table, lexiconFor func(text string) *lexicon) *faq {
	f := &faq{table: table}
	for row := range table.All() {
		question, _ := row.Text("question")
		rule, _ := row.Text("keywords")
		language, _ := row.Text("language")
		e := entry{row: row, language: strings.ToLower(language)}
		tokens, _ := tokenize(question)
		lexiconFor(question).read(tokens)
		var telling []string
		for _, t := range tokens {
			e.words.add(t.text, struct{}{})
			if !t.is(small|opener|ask|we|you|and|place) && len(telling) < maxGroups {
				telling = append(telling, t.text)
			}
		}
		if rule != "" {
			for text := range strings.FieldsFuncSeq(rule, func(r rune) bool { return strings.ContainsRune("+,;，、", r) }) {
				e.words.add(text, struct{}{})
			}
			e.needs = f.rules.groups[f.rules.addRule(rule)]
		} else {
			f.rules.addRule(strings.Join(telling, "+"))
			e.needs = (2*len(telling) + 2) / 3
		}
		f.entries = append(f.entries, e)
	}
	return f
}

// answer returns the one entry that fits a question best, and marks the words
// that it explains. The question may leave its subject to the rest of the
// mail, whose hits are in around. Between two that fit alike, it returns nil.
func (f *faq) answer(question []token, around hits, language string) *entry {
	var best *entry
	var bestScore []int
	var explained []bool
	tied := false
	for rule, groups := range f.rules.search(question, hits{}) {
		e := &f.entries[rule]
		found := bits.OnesCount32(groups | around[rule]&1)
		if found < e.needs {
			continue
		}
		covers, left := e.explains(question)
		inLanguage := 0
		if e.language == language {
			inLanguage = 1
		}
		score := []int{-left, inLanguage, bits.OnesCount32(groups), found - f.rules.groups[rule]}
		switch order := slices.Compare(score, bestScore); {
		case order > 0:
			best, bestScore, explained, tied = e, score, covers, false
		case order == 0:
			tied = true
		}
	}
	if best == nil || tied {
		return nil
	}
	for i, covered := range explained {
		if covered && !question[i].is(product) && (!question[i].is(unease|topic) || phraseCovered(question, explained, i)) {
			question[i].sense, question[i].topic = question[i].sense&^(unease|topic|date|stray|goods)|plain, ""
		}
	}
	return best
}

// phraseCovered reports whether all of the phrase around tokens[i] is covered.
func phraseCovered(tokens []token, covered []bool, i int) bool {
	start, end := i, i+1
	for start > 0 && tokens[start].inner {
		start--
	}
	for end < len(tokens) && tokens[end].inner {
		end++
	}
	return !slices.Contains(covered[start:end], false)
}

// explains returns the tokens that are the entry's words, and the number of
// others that are not understood.
func (e *entry) explains(question []token) (covers []bool, left int) {
	covers = make([]bool, len(question))
	for i := range question {
		e.words.at(question[i:], func(_ struct{}, length int) {
			for n := range length {
				covers[i+n] = true
			}
		})
		if !covers[i] && (question[i].sense == 0 || question[i].is(unease)) {
			left++
		}
	}
	return covers, left
}
