package policy

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/prose"
)

// wording is what the checks of prose prepare once.
type wording struct {
	scanner       *prose.Scanner
	phrases       *reply.Approved
	phraseDecides bool // some phrase of the policy has decision wording

	kinds    map[string]*Field // the reply's field for each kind of commitment
	products []string          // the sources whose keys may stand for {sku}
	flags    []*prose.Words    // one for each of RiskFlags
}

func (p *Policy) compileWording() {
	w := &p.wording
	fields := p.specs[p.Actions[proposal.Reply]]
	w.scanner = prose.NewScanner(prose.Options{Links: p.Links, Words: p.compileKinds(fields)})
	for _, flag := range p.RiskFlags {
		w.flags = append(w.flags, prose.NewWords(flag.Words))
	}

	var stated []reply.Field
	for _, f := range fields {
		stated = append(stated, f.inPhrases())
	}
	var builtin []string
	for _, c := range p.Categories {
		builtin = append(builtin, c.Phrases...)
	}
	w.phrases = p.Phrases.Approved(stated, builtin)
	for _, phrase := range p.Phrases {
		for _, text := range phrase.Text {
			w.phraseDecides = w.phraseDecides || slices.ContainsFunc(w.scanner.Scan(prose.Text{Body: text}), isDecision)
		}
	}
	w.products = p.productSources(fields)
}

func (f *Field) inPhrases() reply.Field {
	return reply.Field{
		Name: f.Name, Label: f.Label, Confirmable: f.Tier == Auto && f.Source != "",
		Bare: f.Tier > Auto || f.Source == "" && len(f.Allowed) == 0, // its value is reviewed, or is phrases itself
	}
}

// productSources returns the sources of the fields that a phrase states beside {sku}, or else all that are quoted.
func (p *Policy) productSources(fields []spec) (sources []string) {
	for _, f := range fields {
		for _, phrase := range p.Phrases {
			for _, text := range phrase.Text {
				if f.Source != "" && strings.Contains(text, "{sku}") && strings.Contains(text, "{"+f.Name+"}") {
					sources = appendNew(sources, f.Source)
				}
			}
		}
	}
	if sources == nil {
		return p.quoted
	}
	return sources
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
