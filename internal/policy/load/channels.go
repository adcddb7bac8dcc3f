package load

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// placed gives, for each channel that must be told where to look, an example of that.
var placed = map[string]string{"named": "contacts.email", "listed": "contacts.email", "returned": "file_id"}

// A wantedKind is a kind of returned value that a field names, which some action must return.
type wantedKind struct {
	kind string
	at   *yaml.Node
}

// channels reads from and needs_record. From stays nil for any, and is empty for none.
func (l *loader) channels(f *policy.Field, s section) {
	if f.RecordOptional = !s.flag("needs_record", true); !s.has("from") {
		return
	}
	f.From = []proposal.Channel{}
	for _, n := range l.items(s.values["from"]) {
		switch example := placed[n.Value]; {
		case n.Kind == yaml.MappingNode:
			l.trusts(f, l.section("channel", "a channel of "+s.what, n, n))
		case example != "":
			l.fail(n, "write it as in from: [intent, "+n.Value+": "+example+"]", "the channel %s must say where it looks", n.Value)
		default:
			channel := proposal.Channel(l.choice(n, "from", "a channel", []string{"record", "intent", "requester", "respelled", "human", "context", "any"}))
			if f.From = append(f.From, channel); channel == proposal.Respelled || channel == proposal.Requester {
				f.Trusts = append(f.Trusts, policy.Trust{Channel: channel})
			}
		}
	}
	if slices.Contains(f.From, "any") {
		f.From = nil
	}
}

func (l *loader) trusts(f *policy.Field, s section) {
	for _, name := range languageKeys["channel"] {
		for _, n := range l.items(s.values[name]) {
			trust, place := policy.Trust{Channel: proposal.Channel(name)}, l.scalar(n, name)
			if place == "" {
				continue
			} else if trust.Channel == proposal.Returned {
				trust.Kind, l.wanted = place, append(l.wanted, wantedKind{place, n})
			} else {
				trust.Source, trust.Column, _ = strings.Cut(place, ".")
				l.search(trust, n)
			}
			f.From, f.Trusts = append(f.From, trust.Channel), append(f.Trusts, trust)
		}
	}
}

// search notes that a source is searched as a Trust says, if it can be.
func (l *loader) search(trust policy.Trust, at *yaml.Node) {
	switch source := l.source(trust.Source, at); {
	case source.URL != "" && (trust.Column != "" || trust.Channel == proposal.Named):
		l.fail(at, "use a file, or write listed: "+source.Name+" to look the value up as a key", "%s is a live lookup, which cannot be searched", source.Name)
	case trust.Channel == proposal.Named && len(source.Names) == 0:
		l.fail(at, "say which columns hold them, as in sources: { "+source.Name+": { names: name } }", "the source %s has no names", source.Name)
	case trust.Column != "" && !slices.Contains(source.Searched, trust.Column):
		source.Searched = append(source.Searched, trust.Column)
	}
}

var resultPath = regexp.MustCompile(`^(?:[^.\[\]]+|\[\])(?:\[\]|\.[^.\[\]]+)*$`)

func (l *loader) returns(a *policy.Action, s section) {
	for _, e := range l.entries(s.values["returns"], "returns") {
		for _, n := range l.items(e.value) {
			l.resultField(a, e.name, n)
		}
	}
}

func (l *loader) resultField(a *policy.Action, kind string, n *yaml.Node) {
	field := policy.ResultField{Kind: kind}
	if n.Kind == yaml.MappingNode {
		s := l.section("result_field", "a field of the result of "+a.Name, n, n)
		s.require("path", `write it as { path: "messages[].id", stands_for: from }`)
		field.StandsFor, field.AgainFor = s.list("stands_for"), s.text("again_for")
		for _, e := range l.entries(s.values["where"], "where") {
			if field.Where == nil {
				field.Where = map[string]string{}
			}
			field.Where[e.name] = l.scalar(e.value, "a member's value")
		}
		if n = s.values["path"]; n == nil {
			return
		}
	}
	switch field.Path = l.scalar(n, "a path into a result"); {
	case field.Path == "":
	case !resultPath.MatchString(field.Path):
		l.fail(n, `write it as id, file.id or "files[].id"`, "%.80q is not a path into a result", field.Path)
	case (field.StandsFor != nil || field.AgainFor != "" || field.Where != nil) && strings.HasSuffix(field.Path, "]"):
		l.fail(n, "remove stands_for, again_for and where", "%s is no member of an object, so nothing stands beside it", field.Path)
	case slices.ContainsFunc(a.Returns, func(f policy.ResultField) bool {
		return f.Kind == kind && f.Path == field.Path && !maps.Equal(f.Where, field.Where)
	}):
		l.fail(n, "give it another kind", "%s is returned as %s twice, each with its own where", field.Path, kind)
	default:
		a.Returns = append(a.Returns, field)
	}
}

// checkKinds reports each kind that a field accepts and no action returns.
func (l *loader) checkKinds() {
	kinds := map[string]bool{}
	for _, a := range l.p.Actions {
		for _, field := range a.Returns {
			kinds[field.Kind] = true
		}
	}
	for _, w := range l.wanted {
		if len(kinds) == 0 {
			l.fail(w.at, "give the action that makes one returns: { "+w.kind+": id }", "no action returns %.80q", w.kind)
		} else if !kinds[w.kind] {
			l.failAmong(w.at, sortedNames(kinds), "no action returns %.80q", w.kind)
		}
	}
}

// lintTrusts warns of a column that a field's channels look in, and its source lacks.
func (l *linter) lintTrusts(f *policy.Field) {
	for _, trust := range f.Trusts {
		columns := []string{trust.Column}
		if source := l.p.Sources[trust.Source]; trust.Channel == proposal.Named {
			columns = slices.Concat(columns, source.Names, source.Details)
		}
		for _, column := range columns {
			if column != "" {
				l.lintColumn(f, "from", trust.Source, column)
			}
		}
	}
}
