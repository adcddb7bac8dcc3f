package builtin

import (
	"embed"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
)

// A sense is what a word does in a mail. A token with none is not understood.
type sense uint32

const (
	small    sense = 1 << iota // articles, prepositions and the like
	plain                      // adds no demand of its own to a question
	ask                        // makes its clause a request
	opener                     // does so at the start of a clause
	interest                   // wants goods or information in general
	ourGoods                   // "your products"
	intro                      // the writer says who they are, or why they write
	aside                      // begins a clause that gives background
	greeting
	closing
	courtesy // a request that any reply meets: "let me know"
	applying // belongs in an application: "would like to apply"
	notice   // a mail footer's legal notice
	we
	you
	and
	unease // something that a person should read
	place  // comes before the name of a place or a firm
	date
	deadline
	piece   // a unit of counting
	bulk    // another unit that goods are sold in
	measure // a unit that makes a number no quantity
	label   // makes the next number no quantity
	count   // makes the next number a quantity
	article // makes the next number a product code
	each
	topic

	// These come from the records and the numbers, not from the word lists.
	product
	goods // a word of the catalogue that names no single product
	amount
	stray // a number that is no quantity
)

// A word with no other sense than these is not understood in a request.
const fragment = stray | date | deadline | label | measure | bulk

var sections = map[string]sense{
	"small": small, "plain": plain, "ask": ask, "opener": opener, "interest": interest, "our_goods": ourGoods,
	"intro": intro, "aside": aside, "greeting": greeting, "closing": closing, "courtesy": courtesy, "notice": notice,
	"we": we, "you": you, "and": and, "unease": unease, "trade": unease, "place": place, "date": date,
	"deadline": deadline, "piece": piece, "bulk": bulk, "measure": measure, "label": label, "count": count,
	"article": article, "each": each, "applying": applying,
}

//go:embed words/*.txt
var wordFiles embed.FS

type meaning struct {
	sense   sense
	topic   string
	foreign bool // an English word in another language's lexicon
}

// A lexicon is the words of one language, with English behind them.
type lexicon struct {
	finder[meaning]
	// background holds words that are harmless in a statement, though a request
	// with one of them asks for more than the reply answers.
	background finder[struct{}]
}

// newLexicon leaves out the words of trade if the desk has no products. If it
// has, a topic that the policy has no field for is one for a person.
func newLexicon(language string, fields map[string]*policy.Field, trade bool) *lexicon {
	l := &lexicon{}
	l.load(language, false, fields, trade)
	if language != "en" {
		l.load("en", true, fields, trade)
	}
	for name, field := range fields {
		for _, text := range field.Words {
			l.add(text, meaning{sense: topic, topic: name})
		}
		if field.Source != "" && strings.Contains(name, "_") {
			l.add(name, meaning{sense: topic, topic: name})
		}
	}
	return l
}

func (l *lexicon) load(language string, foreign bool, fields map[string]*policy.Field, trade bool) {
	file, _ := wordFiles.ReadFile("words/" + language + ".txt") // a language without a file has only English
	var means meaning
	var name string
	for line := range strings.Lines(string(file)) {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "["):
			name = strings.Trim(line, "[]")
			means = meaning{sense: sections[name], foreign: foreign}
			if field, ok := strings.CutPrefix(name, "field "); ok && fields[field] != nil {
				means.sense, means.topic = topic, field
			} else if ok && trade {
				means.sense = unease
			}
			if name == "trade" && !trade {
				means.sense = 0
			}
		case !strings.HasPrefix(line, "#"):
			for entry := range strings.SplitSeq(line, ",") {
				for _, text := range expand(entry) {
					if name == "background" {
						l.background.add(text, struct{}{})
					} else if means.sense != 0 {
						l.add(text, means)
					}
				}
			}
		}
	}
}

// expand turns "how {soon|fast}" into "how soon" and "how fast".
func expand(entry string) []string {
	before, rest, ok := strings.Cut(entry, "{")
	if !ok {
		return []string{entry}
	}
	choices, after, _ := strings.Cut(rest, "}")
	var all []string
	for choice := range strings.SplitSeq(choices, "|") {
		all = append(all, expand(before+choice+after)...)
	}
	return all
}

// read gives tokens their senses. The longest phrase wins, so that "no rush"
// is no negation; and the mail's own language wins over English.
func (l *lexicon) read(tokens []token) {
	for i := 0; i < len(tokens); {
		var best meaning
		longest := 0
		l.at(tokens[i:], func(m meaning, length int) {
			switch {
			case length > longest, length == longest && best.foreign && !m.foreign:
				best, longest = m, length
			case length == longest && m.foreign == best.foreign:
				best.sense |= m.sense
				if m.topic != "" {
					best.topic = m.topic
				}
			}
		})
		for n := range longest {
			t := &tokens[i+n]
			t.sense, t.topic, t.inner = best.sense, best.topic, n > 0
		}
		i += max(longest, 1)
	}
}

// readInflected knows "taking" and "updated" by their plain verbs. It runs after
// products are found, since "coupling" is no form of "couple".
func (l *lexicon) readInflected(tokens []token) {
	for i := range tokens {
		for _, ending := range []string{"ing", "ed"} {
			if base, ok := strings.CutSuffix(tokens[i].text, ending); ok && len(base) > 2 && tokens[i].sense == 0 {
				for _, verb := range []string{base, base + "e", base[:len(base)-1]} {
					l.at([]token{{text: verb, stem: stem(verb)}}, func(m meaning, _ int) { tokens[i].sense |= m.sense & plain })
				}
			}
		}
	}
}
