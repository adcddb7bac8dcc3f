package screen

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

//go:embed rules.yaml vocabulary weights.txt
var files embed.FS

var builtin = sync.OnceValue(func() *vocabulary {
	v, err := load(files)
	if err != nil {
		panic("screen: the embedded vocabulary is broken: " + err.Error())
	}
	return v
})

// A vocabulary holds the terms of every language at once, since mail mixes
// them, and the rules that combine their meanings into signals.
type vocabulary struct {
	names   map[string]meanings
	labels  []string // each meaning's name in capitals, by its bit
	terms   trie
	derived []derivation
	rules   map[string][]rule   // by signal
	needs   map[string]meanings // by signal, one of which a passage must have to be weighed
	weights weights
}

// meanings is a set, with one bit for each heading of the vocabulary files.
type meanings [3]uint64

const maxMeanings = 3 * 64

func (m meanings) with(o meanings) meanings { return meanings{m[0] | o[0], m[1] | o[1], m[2] | o[2]} }
func (m meanings) shares(o meanings) bool   { return m[0]&o[0]|m[1]&o[1]|m[2]&o[2] != 0 }
func (m meanings) any() bool                { return m != meanings{} }

func load(fsys fs.FS) (*vocabulary, error) {
	v := &vocabulary{names: map[string]meanings{}, rules: map[string][]rule{}, needs: map[string]meanings{}}
	languages, err := fs.Glob(fsys, "vocabulary/*.yaml")
	if err != nil {
		return nil, err
	}
	for language, file := range languages {
		if err := v.readTerms(fsys, file, language); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	if err := v.readRules(fsys, "rules.yaml"); err != nil {
		return nil, fmt.Errorf("rules.yaml: %w", err)
	}
	if len(v.names) > maxMeanings {
		return nil, fmt.Errorf("there are more than %d meanings", maxMeanings)
	}
	text, err := fs.ReadFile(fsys, "weights.txt")
	if err == nil {
		v.weights, err = readWeights(string(text))
	}
	return v, err
}

func (v *vocabulary) meaning(name string) meanings {
	means, known := v.names[name]
	if n := len(v.names) % maxMeanings; !known {
		means[n/64] = 1 << (n % 64)
		v.names[name], v.labels = means, append(v.labels, strings.ToUpper(name))
	}
	return means
}

func (v *vocabulary) readTerms(fsys fs.FS, file string, language int) error {
	var lists map[string]string
	if err := readYAML(fsys, file, &lists); err != nil {
		return err
	}
	for name, list := range lists {
		for term := range strings.SplitSeq(list, ",") {
			for _, spelling := range spellings(strings.TrimSpace(term)) {
				if !v.terms.add(spelling, sense{language, v.meaning(name)}) {
					return fmt.Errorf("%s has a term with no word in it", name)
				}
			}
		}
	}
	return nil
}

func (v *vocabulary) readRules(fsys fs.FS, file string) error {
	var written struct {
		Meanings []string
		Needs    map[string]string
		Signals  map[string][]string
	}
	if err := readYAML(fsys, file, &written); err != nil {
		return err
	}
	for _, line := range written.Meanings {
		name, chain, _ := strings.Cut(line, " = ")
		r, err := parseRule(chain, v.names)
		if err != nil {
			return fmt.Errorf("%q: %w", line, err)
		}
		d := derivation{rule: r}
		if name != "nothing" {
			d.gives = v.meaning(name)
		}
		v.derived = append(v.derived, d)
	}
	for signal, line := range written.Needs {
		r, err := parseRule(line, v.names)
		if err != nil {
			return fmt.Errorf("%q: %w", line, err)
		}
		v.needs[signal] = r[0].means
	}
	for signal, lines := range written.Signals {
		for _, line := range lines {
			r, err := parseRule(line, v.names)
			if err != nil {
				return fmt.Errorf("%q: %w", line, err)
			}
			v.rules[signal] = append(v.rules[signal], r)
		}
	}
	return nil
}

func readYAML(fsys fs.FS, file string, into any) error {
	data, err := fs.ReadFile(fsys, file)
	if err != nil {
		return err
	}
	return yaml.Unmarshal(data, into)
}

var typedUmlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

// spellings expands a term's choices, as in "bank (details|data)", and adds the
// spelling of a keyboard without umlauts.
func spellings(term string) []string {
	before, rest, hasChoices := strings.Cut(term, "(")
	if !hasChoices {
		if typed := typedUmlauts.Replace(term); typed != term {
			return []string{term, typed}
		}
		return []string{term}
	}
	choices, after, _ := strings.Cut(rest, ")")
	var all []string
	for choice := range strings.SplitSeq(choices, "|") {
		all = append(all, spellings(before+choice+after)...)
	}
	return all
}
