package card

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
)

// A quotation or an address is somebody's own text, and is matched so that no name is found inside it.
var quotedOrName = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|“[^”]*”|\S+@\S+|\{\w+\}|\w+(?:\[\d+\])?(?:\.\w+)*`)

// InWords turns a message for a program into one for a person: each name that the policy
// gives is written as it is said, and a quotation loses its escapes.
func InWords(pol *policy.Policy, message string) string {
	return quotedOrName.ReplaceAllStringFunc(message, func(token string) string {
		if token[0] == '"' {
			if text, err := strconv.Unquote(token); err == nil {
				return "“" + strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }), " ") + "”"
			}
			return token
		}
		if said, ok := sayPath(pol, token); ok {
			return said
		}
		return token
	})
}

// FieldNoun is what a sentence calls a field of an action or of one of its steps.
func FieldNoun(pol *policy.Policy, action, name string) string {
	if a := pol.Actions[action]; a != nil {
		if f := a.Field(name); f != nil {
			return Line(f.Noun())
		}
		for _, step := range a.Steps {
			if f := step.Action.Field(name); f != nil {
				return Line(f.Noun())
			}
		}
	}
	return Words(name)
}

// sayPath words a name, or the path of a field in a line, a step or an action.
func sayPath(pol *policy.Policy, path string) (string, bool) {
	within, name, nested := strings.Cut(strings.Trim(path, "{}"), ".")
	if !nested {
		return sayName(pol, within)
	}
	said, known := sayName(pol, name)
	if a := pol.Actions[within]; a != nil && a.Fields[name] != nil {
		return a.Fields[name].Noun() + " of " + Words(within), true
	}
	if line, ok := strings.CutPrefix(within, "lines["); ok {
		n, _ := strconv.Atoi(strings.TrimSuffix(line, "]")) // the pattern lets only digits through
		return said + " of line " + strconv.Itoa(n+1), true
	}
	return said + " of " + Words(within), known && (pol.Sources[within] != nil || isStep(pol, within))
}

// sayName leaves a single word alone, since it reads well and may be no name at all.
func sayName(pol *policy.Policy, name string) (said string, known bool) {
	if !strings.Contains(name, "_") {
		return name, false
	}
	known = pol.Actions[name] != nil || pol.Owners[name] != nil || pol.Sources[name] != nil || pol.Desks[name] != nil ||
		pol.Category(name) != nil || isStep(pol, name) ||
		slices.ContainsFunc(pol.RiskFlags, func(f *policy.RiskFlag) bool { return f.Name == name })
	if pol.Sources[name] != nil && templateSources[name] != "" {
		return SourceWords(name), true
	}
	var nouns []string
	for _, a := range pol.Actions {
		for _, f := range a.Fields {
			if known = known || f.Column == name; f.Name == name && !slices.Contains(nouns, f.Noun()) {
				nouns = append(nouns, f.Noun())
			}
		}
	}
	if len(nouns) == 1 {
		return nouns[0], true
	}
	return Words(name), known || len(nouns) > 0
}

func isStep(pol *policy.Policy, name string) bool {
	for _, a := range pol.Actions {
		if slices.ContainsFunc(a.Steps, func(s *policy.Step) bool { return s.Name == name }) {
			return true
		}
	}
	return false
}

const hostAndPort = `(?:\[[0-9a-fA-F:]+\]|\b\d+(?:\.\d+){3}|\b[a-zA-Z][\w.-]*):\d{2,5}\b`

var (
	// What Go's network packages put before the cause of a failure.
	networkStep = regexp.MustCompile(`\b[A-Z][a-z]+ "https?://[^"]*": |\b(?:dial|read|write) (?:tcp|udp)\d?(?: \S+)?: (?:(?:connect|read|write): )?|\blookup \S+(?: on \S+)?: `)
	namedServer = regexp.MustCompile(`\bserver (?:at )?(?:https?://)?` + hostAndPort + `(?:/[\w./-]*)?`)
	anyServer   = regexp.MustCompile(`(?:https?://)?` + hostAndPort + `(?:/[\w./-]*)?`)
)

// WithoutAddresses takes the hosts and ports out of the cause of a failure.
func WithoutAddresses(cause string) string {
	return anyServer.ReplaceAllString(namedServer.ReplaceAllString(networkStep.ReplaceAllString(cause, ""), "server"), "the server")
}

// Capital begins a clause with a capital letter, unless its first word is an address or a code.
func Capital(clause string) string {
	word, _, _ := strings.Cut(clause, " ")
	if word == "" || word != strings.ToLower(word) || strings.ContainsAny(word, "@_/") {
		return clause
	}
	first := string([]rune(word)[0])
	return strings.ToUpper(first) + strings.TrimPrefix(clause, first)
}
