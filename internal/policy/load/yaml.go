package load

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/policy"
)

// MaxBytes is the size of the largest policy file.
const MaxBytes = 1 << 20

const (
	maxYAMLNodes  = 200_000 // keys and values, with every alias written out
	yamlNodeBytes = 16      // a long text counts once more for each of these
	maxYAMLDepth  = 32
	maxProblems   = 100
	maxNameLength = 128
)

// A loader builds a policy from its YAML tree. After a problem it goes on with
// a harmless value, so that one run reports them all.
type loader struct {
	p        *policy.Policy
	problems Errors
	// written gives the section that each part of p was read from, by its pointer.
	written map[any]section
	wanted  []wantedKind
}

func (l *loader) problemAt(n *yaml.Node, hint, format string, args ...any) Problem {
	return Problem{File: l.p.File, Line: n.Line, Column: n.Column, Message: fmt.Sprintf(format, args...), Hint: hint}
}

func (l *loader) fail(n *yaml.Node, hint, format string, args ...any) {
	if len(l.problems) < maxProblems {
		l.problems = append(l.problems, l.problemAt(n, hint, format, args...))
	}
}

// failAmong reports that the text of n is none of the choices.
func (l *loader) failAmong(n *yaml.Node, choices []string, format string, args ...any) {
	if len(l.problems) < maxProblems {
		l.fail(n, hintAmong(n.Value, choices), format, args...)
	}
}

// parse returns the file's one document with its aliases resolved, or nil.
func (l *loader) parse(text []byte) *yaml.Node {
	start := &yaml.Node{Line: 1, Column: 1}
	if len(text) > MaxBytes {
		l.fail(start, "keep tables of facts in sources, not in the policy", "the policy is larger than 1 MiB")
		return nil
	}
	var doc, second yaml.Node
	documents, err := yaml.NewLoader(bytes.NewReader(text))
	if err == nil {
		err = documents.Load(&doc)
	}
	if errors.Is(err, io.EOF) {
		l.fail(start, "start with version, owners and fields, or run: countersign init rfq DIR", "the policy is empty")
		return nil
	}
	if err == nil {
		if err = documents.Load(&second); err == nil {
			l.fail(&second, "remove the line with ---", "the file holds more than one YAML document")
			return nil
		}
	}
	if !errors.Is(err, io.EOF) {
		message := err.Error()
		if syntax := new(yaml.LoadError); errors.As(err, &syntax) {
			start.Line, start.Column, message = max(1, syntax.Mark.Line), max(1, syntax.Mark.Column), syntax.Message
		}
		l.fail(start, syntaxHint(text), "this is not valid YAML: %s", message)
		return nil
	}
	budget := maxYAMLNodes
	if !l.resolve(&doc, 0, &budget) {
		return nil
	}
	return doc.Content[0]
}

// pastedSpace finds what looks like YAML's white space and is not, as text copied from a web page has it.
var pastedSpace = regexp.MustCompile(`(?m)(^ *|:)[\x{a0}\x{202f}\x{3000}]`)

func syntaxHint(text []byte) string {
	if at := pastedSpace.FindIndex(text); at != nil {
		return fmt.Sprintf("line %d has a no-break or wide space: type a plain one", 1+bytes.Count(text[:at[0]], []byte("\n")))
	}
	return `indent with spaces, close each bracket, and put quotes around text that holds ": " or starts with {, [, ! or *`
}

// resolve puts in each alias's place the node that it stands for. It walks
// that node again each time, so that the budget bounds all later work.
func (l *loader) resolve(n *yaml.Node, depth int, budget *int) bool {
	if *budget -= 1 + len(n.Value)/yamlNodeBytes; *budget < 0 || depth > maxYAMLDepth {
		l.fail(n, "look for aliases (*name) that repeat one another",
			"the policy holds more than %d values or is nested more than %d deep", maxYAMLNodes, maxYAMLDepth)
		return false
	}
	if n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") {
		// YAML would drop the start of `when: !args.paid && x` without a word.
		l.fail(n, "put quotes around text that starts with !", "YAML reads %.80q as a tag", n.Tag)
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		if !l.resolve(n.Content[i], depth+1, budget) {
			return false
		}
	}
	return true
}

// absent reports whether a key is missing or has nothing after it.
func absent(n *yaml.Node) bool {
	return n == nil || n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null"
}

// A yamlEntry is one key of a mapping, and its value.
type yamlEntry struct {
	name       string
	key, value *yaml.Node
}

// entries returns a mapping's entries in order, then those merged in by "<<".
func (l *loader) entries(n *yaml.Node, what string) []yamlEntry {
	if absent(n) {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		l.fail(n, "write it as { key: value }, or one key a line", "%s must be a set of keys and values", what)
		return nil
	}
	var entries []yamlEntry
	var merged []*yaml.Node
	seen := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := pair[0], pair[1]
		first, twice := seen[key.Value]
		switch {
		case twice:
			l.fail(key, fmt.Sprintf("it is also on line %d: keep one", first), "duplicate key %.80q in %s", key.Value, what)
			continue
		case key.ShortTag() == "!!merge":
			merged = l.items(value)
		case key.Kind != yaml.ScalarNode || !validName(key.Value):
			l.fail(key, fmt.Sprintf("use a word of at most %d letters", maxNameLength), "%s has a key that is not a name", what)
			continue
		default:
			entries = append(entries, yamlEntry{key.Value, key, value})
		}
		seen[key.Value] = key.Line
	}
	for _, base := range merged {
		for _, e := range l.entries(base, what) {
			if _, overridden := seen[e.name]; !overridden {
				seen[e.name] = e.key.Line
				entries = append(entries, e)
			}
		}
	}
	return entries
}

func validName(name string) bool {
	return name != "" && len(name) <= maxNameLength && !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' })
}

// items returns a list's items. A single value counts as a list of one.
func (l *loader) items(n *yaml.Node) []*yaml.Node {
	switch {
	case absent(n):
		return nil
	case n.Kind == yaml.SequenceNode:
		return n.Content
	}
	return []*yaml.Node{n}
}

// A section is a mapping whose keys the language fixes.
type section struct {
	*loader
	what   string // its name in messages
	at     *yaml.Node
	values map[string]*yaml.Node
	// unsure is set once a key was not understood. A key that then seems to be
	// missing is most likely that one, and is not reported again.
	unsure bool
}

// section reads n, which may hold only the keys of its kind in languageKeys.
// Problems of the whole are reported at the node at.
func (l *loader) section(kind, what string, at, n *yaml.Node) section {
	s := section{loader: l, what: what, at: at, values: map[string]*yaml.Node{}}
	s.unsure = !absent(n) && n.Kind != yaml.MappingNode
	for _, e := range l.entries(n, what) {
		if !slices.Contains(languageKeys[kind], e.name) {
			l.failAmong(e.key, languageKeys[kind], "unknown key %q in %s", e.name, what)
			s.unsure = true
			continue
		}
		s.values[e.name] = e.value
		if kind == "policy" {
			l.p.Lines[e.name] = e.key.Line
		}
	}
	return s
}

func (s section) has(key string) bool { return s.values[key] != nil }

// lacks reports a key that the section should have had.
func (s section) lacks(key, hint string) {
	if !s.unsure {
		s.fail(s.at, hint, "%s has no %s", s.what, key)
	}
}

func (s section) require(key, hint string) {
	if !s.has(key) {
		s.lacks(key, hint)
	}
}

// refuse reports each of the keys that the section has.
func (s section) refuse(why, hint string, keys ...string) {
	for _, key := range keys {
		if s.has(key) {
			s.fail(s.values[key], hint, "%s cannot have %s: %s", s.what, key, why)
		}
	}
}
