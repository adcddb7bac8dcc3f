package screen

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

//go:embed rules.yaml vocabulary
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
	names map[string]meanings
	terms trie
	rules map[string][]rule // by signal
}

// meanings is a set, with one bit for each heading of the vocabulary files.
type meanings [2]uint64

const maxMeanings = 128

func (m meanings) with(other meanings) meanings { return meanings{m[0] | other[0], m[1] | other[1]} }
func (m meanings) shares(other meanings) bool   { return m[0]&other[0]|m[1]&other[1] != 0 }
func (m meanings) any() bool                    { return m != meanings{} }

func load(fsys fs.FS) (*vocabulary, error) {
	v := &vocabulary{names: map[string]meanings{}, rules: map[string][]rule{}}
	languages, err := fs.Glob(fsys, "vocabulary/*.yaml")
	if err != nil {
		return nil, err
	}
	for _, file := range languages {
		var lists map[string]string
		if err := readYAML(fsys, file, &lists); err != nil {
			return nil, err
		}
		for name, list := range lists {
			if means, n := v.names[name], len(v.names); !means.any() {
				if n == maxMeanings {
					return nil, fmt.Errorf("%s: there are more than %d meanings", file, maxMeanings)
				}
				means[n/64] = 1 << (n % 64)
				v.names[name] = means
			}
			for term := range strings.SplitSeq(list, ",") {
				for _, spelling := range spellings(strings.TrimSpace(term)) {
					if !v.terms.add(spelling, v.names[name]) {
						return nil, fmt.Errorf("%s: %s has a term with no word in it", file, name)
					}
				}
			}
		}
	}
	var written map[string][]string
	if err := readYAML(fsys, "rules.yaml", &written); err != nil {
		return nil, err
	}
	for signal, lines := range written {
		for _, line := range lines {
			r, err := parseRule(line, v.names)
			if err != nil {
				return nil, fmt.Errorf("rules.yaml: %q: %w", line, err)
			}
			v.rules[signal] = append(v.rules[signal], r)
		}
	}
	return v, nil
}

func readYAML(fsys fs.FS, file string, into any) error {
	data, err := fs.ReadFile(fsys, file)
	if err == nil {
		err = yaml.Unmarshal(data, into)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return nil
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
