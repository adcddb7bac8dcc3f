package reply

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/prose"
)

// builtinLanguages are those of the built-in phrases.
var builtinLanguages = []string{"en", "de", "es", "fr", "zh"}

// Phrase is an approved sentence, by language.
type Phrase struct {
	Name string
	Line int
	Text map[string]string
}

// Phrases are a policy's own, in the file's order. The built-in ones lie under them.
type Phrases []*Phrase

// Languages returns those that there are phrases in, sorted.
func (p Phrases) Languages() []string {
	languages := slices.Clone(builtinLanguages)
	for _, phrase := range p {
		languages = slices.AppendSeq(languages, maps.Keys(phrase.Text))
	}
	slices.Sort(languages)
	return slices.Compact(languages)
}

// Text returns the policy's phrase of that name in a language, or else the
// built-in one. A language such as de-CH falls back to de, but never to another.
func (p Phrases) Text(name, language string) (string, bool) {
	base, _, _ := strings.Cut(language, "-")
	for _, phrase := range p {
		if text := cmp.Or(phrase.Text[language], phrase.Text[base]); phrase.Name == name && text != "" {
			return text, true
		}
	}
	return prose.Builtin(name, base)
}

func (p Phrases) text(name, language string) string {
	text, _ := p.Text(name, language)
	return text
}

// Field is what the phrases need to know of a reply's field.
type Field struct {
	Name, Label string
	// Bare says that its placeholder needs no phrase around it.
	Bare bool
	// Confirmable says that an interim reply may state it.
	Confirmable bool
}

// Approved tells approved phrases from other words.
type Approved struct {
	anywhere *prose.Phrases
	interim  *prose.Phrases // those, and all that an interim reply is made of
	topics   []string       // what {topics} may be made of, longest first
}

// Approved approves the policy's phrases, and the built-in ones of those names.
func (p Phrases) Approved(fields []Field, builtin []string) *Approved {
	texts := []string{"{lines}"}
	for _, f := range fields {
		if f.Bare {
			texts = append(texts, "{"+f.Name+"}")
		}
	}
	for _, phrase := range p {
		texts = slices.AppendSeq(texts, maps.Values(phrase.Text))
	}
	for _, name := range builtin {
		for _, language := range builtinLanguages {
			texts = append(texts, p.text(name, language))
		}
	}
	return &Approved{prose.NewPhrases(texts), prose.NewPhrases(append(texts, p.interimPhrases(fields)...)), topicWords(fields)}
}

// Unapproved returns the parts of a text that are no approved phrase. Only
// one of the products may stand for {sku}, and only what listAt finds for {variants}.
func (a *Approved) Unapproved(text string, inInterim bool, products KeySet, listAt func(string) []int) []prose.Span {
	phrases := a.anywhere
	if inInterim {
		phrases = a.interim
	}
	return phrases.Unapproved(text, func(placeholder, rest string) []int {
		switch placeholder {
		case "sku":
			return products.at(rest)
		case Variants:
			return listAt(rest)
		case "topics":
			return a.topicsAt(rest)
		}
		return nil
	})
}

// topicsAt returns the length of each list of the policy's topics that text begins with.
func (a *Approved) topicsAt(text string) []int {
	const most = 16
	var ends []int
	for end := 0; len(ends) < most; ends = append(ends, end) {
		i := slices.IndexFunc(a.topics, func(topic string) bool { return topic != "" && strings.HasPrefix(text[end:], topic) })
		if i < 0 {
			break
		}
		end += len(a.topics[i])
	}
	return ends
}
