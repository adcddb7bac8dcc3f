package policy

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/prose"
)

// builtinLanguages are those of the built-in phrases.
var builtinLanguages = []string{"en", "de", "es", "fr", "zh"}

// wording is what the checks of prose prepare once.
type wording struct {
	scanner  *prose.Scanner
	approved *prose.Phrases
	holding  *prose.Phrases // approved, and the built-in phrases
	deciding bool           // some phrase of the policy holds decision wording

	kinds    map[string]*Field // the reply's field for each kind of commitment
	products []string          // the sources whose keys may stand for {sku}
	topics   []string          // what {topics} may be made of, longest first
	flags    []*prose.Words    // one for each of RiskFlags
}

func (p *Policy) compileWording() {
	w := &p.wording
	fields := p.specs[p.Actions[proposal.Reply]]
	w.scanner = prose.NewScanner(prose.Options{Links: p.Links, Words: p.compileKinds(fields)})
	for _, flag := range p.RiskFlags {
		w.flags = append(w.flags, prose.NewWords(flag.Words))
	}

	approved := []string{"{lines}"}
	for _, f := range fields {
		if f.Tier > Auto || f.Source == "" && len(f.Allowed) == 0 { // its value is reviewed, or is phrases itself
			approved = append(approved, "{"+f.Name+"}")
		}
	}
	for _, phrase := range p.Phrases {
		for _, text := range phrase.Text {
			approved = append(approved, text)
			w.deciding = w.deciding || slices.ContainsFunc(w.scanner.Scan(prose.Text{Body: text}), isDecision)
		}
	}
	for _, c := range p.Categories {
		for _, name := range c.Phrases {
			for _, language := range builtinLanguages {
				text, _ := p.Phrase(name, language)
				approved = append(approved, text)
			}
		}
	}
	w.approved = prose.NewPhrases(approved)
	w.holding = prose.NewPhrases(append(approved, p.holdingPhrases(fields)...))
	p.compileFills(fields)
}

// compileKinds finds the field that each kind of commitment counts as: the one
// of its name, or else one such as price, whose name raises that topic. It
// returns the words that the policy adds.
func (p *Policy) compileKinds(fields []spec) map[string][]string {
	kinds, words, builtin := map[string]*Field{}, map[string][]string{}, prose.NewScanner(prose.Options{})
	for _, f := range fields {
		kinds[f.Name], words[f.Name] = f.Field, f.Words
	}
	for _, f := range fields {
		if _, isKind := prose.Topic(f.Name, "en"); isKind || f.Tier == Auto && f.Source == "" {
			continue
		}
		name := strings.ReplaceAll(f.Name, "_", " ")
		if raised := builtin.Topics(name); len(raised) == 1 && kinds[raised[0]] == nil {
			kinds[raised[0]] = f.Field
		} else if f.Tier > Auto {
			words[f.Name] = append(slices.Clone(f.Words), name, f.Label)
		}
	}
	p.wording.kinds = kinds
	return words
}

func (p *Policy) compileFills(fields []spec) {
	w := &p.wording
	for _, f := range fields {
		for _, phrase := range p.Phrases {
			for _, text := range phrase.Text {
				if f.Source != "" && strings.Contains(text, "{sku}") && strings.Contains(text, "{"+f.Name+"}") {
					w.products = appendNew(w.products, f.Source)
				}
			}
		}
	}
	if w.products == nil {
		w.products = p.quoted
	}
	for _, language := range builtinLanguages {
		w.topics = append(w.topics, theEnquiry[language])
		w.topics = append(w.topics, strings.FieldsFunc(prose.List([]string{"|", "|", "|"}, language), func(r rune) bool { return r == '|' })...)
		for _, f := range fields {
			w.topics = append(w.topics, f.Label, topicOf(f.Field, language))
		}
	}
	slices.SortFunc(w.topics, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	w.topics = slices.Compact(w.topics)
}

// topicsAt returns the length of each list of the policy's topics that text begins with.
func (w *wording) topicsAt(text string) []int {
	const most = 16
	var ends []int
	for end := 0; len(ends) < most; ends = append(ends, end) {
		i := slices.IndexFunc(w.topics, func(topic string) bool { return topic != "" && strings.HasPrefix(text[end:], topic) })
		if i < 0 {
			break
		}
		end += len(w.topics[i])
	}
	return ends
}

// Languages returns those that there are phrases in, sorted.
func (p *Policy) Languages() []string {
	languages := slices.Clone(builtinLanguages)
	for _, phrase := range p.Phrases {
		languages = slices.AppendSeq(languages, maps.Keys(phrase.Text))
	}
	slices.Sort(languages)
	return slices.Compact(languages)
}

// Phrase returns the policy's phrase of that name in a language, or else the
// built-in one. A language such as de-CH falls back to de, but never to another.
func (p *Policy) Phrase(name, language string) (string, bool) {
	base, _, _ := strings.Cut(language, "-")
	for _, phrase := range p.Phrases {
		if text := cmp.Or(phrase.Text[language], phrase.Text[base]); phrase.Name == name && text != "" {
			return text, true
		}
	}
	return prose.Builtin(name, base)
}

// TopicsIn returns the reply's fields whose topic a customer's text raises, sorted.
func (p *Policy) TopicsIn(inbound string) []string {
	var fields []string
	for _, kind := range p.wording.scanner.Topics(inbound) {
		if f := p.wording.kinds[kind]; f != nil {
			fields = appendNew(fields, f.Name)
		}
	}
	slices.Sort(fields)
	return fields
}

// FlagsIn returns, in the policy's order, the risk flags whose words stand in any of the texts that each reads.
func (p *Policy) FlagsIn(reads func(*RiskFlag) []string) []string {
	var flags []string
	for i, words := range p.wording.flags {
		if slices.ContainsFunc(reads(p.RiskFlags[i]), words.In) {
			flags = append(flags, p.RiskFlags[i].Name)
		}
	}
	return flags
}
