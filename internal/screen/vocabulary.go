package screen

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

//go:embed rules.yaml vocabulary weights.txt lexicon.txt
var files embed.FS

var builtin = sync.OnceValue(func() *vocabulary {
	v, err := load(files)
	if err != nil {
		panic("screen: the embedded vocabulary is broken: " + err.Error())
	}
	return v
})

// A vocabulary holds the terms of every language at once, since mail mixes
// them, and the rules that combine their meanings into signals. A further language
// takes a file in vocabulary/, labelled mails in testdata/training, and
// go test ./internal/screen -run Refit -refit.
type vocabulary struct {
	names         map[string]meanings
	labels        []string // each meaning's name, by its bit
	opening       meanings // given by a term's place, not by a list
	vague         meanings // marks a term that is too often harmless to block on
	addressing    meanings // shows who writes, or that the reader is spoken to
	languageCount int
	english       int // its number among the languages
	terms         terms
	derived       []derivation
	hardStops     map[string][]rule // by signal
	suspected     []rule
	accountWords  terms           // "bank" and "account" in languages with no vocabulary
	weighed       meanings        // a sentence is scored only if one of these is in or near it
	common        map[string]bool // words that show a sentence to be in a known language
	lexicon       map[string]bool // the words of the labelled mails
	weights       weights
}

func load(fsys fs.FS) (*vocabulary, error) {
	v := &vocabulary{names: map[string]meanings{}, hardStops: map[string][]rule{}, common: map[string]bool{}, lexicon: map[string]bool{}}
	v.opening, v.vague = v.meaning("opening"), v.meaning("vague")
	languages, err := fs.Glob(fsys, "vocabulary/*.yaml")
	if err != nil {
		return nil, err
	}
	v.languageCount, v.english = len(languages), slices.Index(languages, "vocabulary/en.yaml")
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
	lexicon, err := fs.ReadFile(fsys, "lexicon.txt")
	if err != nil {
		return nil, err
	}
	for word := range strings.FieldsSeq(string(lexicon)) {
		v.lexicon[word] = true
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
		v.names[name], v.labels = means, append(v.labels, name)
	}
	return means
}

func (v *vocabulary) readTerms(fsys fs.FS, file string, language int) error {
	var lists map[string]string
	if err := readYAML(fsys, file, &lists); err != nil {
		return err
	}
	for word := range strings.SplitSeq(lists["common"], ",") {
		v.common[strings.TrimSpace(word)] = true
	}
	delete(lists, "common")
	// In sorted order, a meaning has the same bit every time.
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		for term := range strings.SplitSeq(lists[name], ",") {
			if !v.terms.add(term, sense{language, v.meaning(name)}) {
				return fmt.Errorf("%s has a term with no word in it", name)
			}
		}
	}
	return nil
}

func (v *vocabulary) readRules(fsys fs.FS, file string) error {
	var written struct {
		Meanings     []string
		Weighed      string
		Addressing   string
		Suspected    []string
		AccountWords string              `yaml:"account_words"`
		LookAlikes   string              `yaml:"not_account_words"`
		HardStops    map[string][]string `yaml:"hard_stops"`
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
	for list, means := range map[string]meanings{written.AccountWords: v.meaning("account"), written.LookAlikes: {}} {
		for term := range strings.SplitSeq(list, ",") {
			v.accountWords.add(term, sense{means: means})
		}
	}
	var err error
	for signal, lines := range written.HardStops {
		if v.hardStops[signal], err = parseRules(lines, v.names); err != nil {
			return err
		}
	}
	if v.suspected, err = parseRules(written.Suspected, v.names); err != nil {
		return err
	}
	if v.addressing, err = anyOf(written.Addressing, v.names); err != nil {
		return err
	}
	v.weighed, err = anyOf(written.Weighed, v.names)
	return err
}

func readYAML(fsys fs.FS, file string, into any) error {
	data, err := fs.ReadFile(fsys, file)
	if err != nil {
		return err
	}
	return yaml.Unmarshal(data, into)
}
