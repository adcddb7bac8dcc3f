package load

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// A source's name is also a file's name, and stands before ":" and "." in references.
var sourceName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_ -]*$`)

func (l *loader) sources(n *yaml.Node) {
	for _, e := range l.entries(n, "sources") {
		s := l.section("source", "the source "+e.name, e.key, e.value)
		source := l.source(e.name, e.key)
		source.File, source.Sheet, source.Key, source.Breaks = s.text("file"), s.text("sheet"), s.text("key"), s.text("breaks")
		source.Decimal, source.Dates = s.oneOf("decimal", ".", ","), s.oneOf("dates", "dmy", "mdy")
		source.Stated, source.Units, source.Hidden = l.columns(s.values["columns"]), s.list("units"), s.flag("hidden", false)
		source.Notes, source.Names, source.Details = s.list("notes"), s.list("names"), s.list("details")
		if !s.has("names") {
			s.refuse("it has no names", "add names: COLUMN", "details")
		}
		l.workbook(source, s)
		if !s.has("url") {
			s.refuse("it is no live lookup", "add url, or remove timeout", "timeout")
			continue
		}
		s.refuse("it has a url", "a source is either a file or a live lookup", "file", "sheet", "hidden", "notes", "takes", "names")
		source.URL, source.Timeout = s.text("url"), s.duration("timeout", 5*time.Second)
		if source.URL != "" && !validLookupURL(source.URL) {
			l.fail(s.values["url"], `write it as "https://api.shop.example/orders/{key}"`,
				"the url of %s must be http or https, with {key} in its path or query", e.name)
		}
	}
}

var columnKinds = []string{
	string(record.KindText), string(record.KindNumber), string(record.KindQuantity), string(record.KindDuration),
	string(record.KindPrice), string(record.KindDate), policy.ValidFrom, policy.ValidUntil,
}

func (l *loader) columns(n *yaml.Node) map[string]string {
	if n == nil {
		return nil
	}
	stated := map[string]string{}
	for _, e := range l.entries(n, "columns") {
		stated[e.name] = l.choice(e.value, "the column "+e.name, "a kind of column", columnKinds)
	}
	return stated
}

func validLookupURL(text string) bool {
	u, err := url.Parse(text) // refuses braces in the host
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && strings.Contains(u.Path+u.RawQuery, "{key}")
}

// source returns the source of that name, adding it if this is its first mention.
func (l *loader) source(name string, at *yaml.Node) *policy.Source {
	if l.p.Sources[name] == nil {
		if !sourceName.MatchString(name) {
			l.fail(at, "use letters, digits and _; a file's name goes under sources, as in prices: { file: data/prices.csv }",
				"%.80q cannot be a source's name", name)
		}
		l.p.Sources[name] = &policy.Source{Name: name, Line: at.Line}
		l.written[l.p.Sources[name]] = section{at: at}
	}
	return l.p.Sources[name]
}

// useSource notes the column that f compares with. A value that is looked up
// by itself is compared with the record's key, whatever its column is called.
func (l *loader) useSource(a *policy.Action, f *policy.Field, s section) {
	source := l.source(f.Source, s.values["source"])
	source.Quoted = source.Quoted || a.Name == proposal.Reply
	if f.By == f.Name && !s.has("column") {
		return
	}
	if !slices.Contains(source.Columns, f.Column) {
		source.Columns = append(source.Columns, f.Column)
	}
	if source.Implied == nil {
		source.Implied = map[string]record.Kind{}
	}
	source.Implied[f.Column] = cmp.Or(source.Implied[f.Column], impliedKind(f))
}

// impliedKind returns what a field's name or type says of its values, or nothing.
func impliedKind(f *policy.Field) record.Kind {
	kind := cmp.Or(record.KindNamed(f.Key()), record.KindNamed(f.Column))
	numeric := f.Type == "integer" || f.Type == "number" || f.Currency != ""
	if f.MinorUnits || numeric && (kind == "" || kind == record.KindDuration) {
		return record.KindNumber
	}
	return kind
}
