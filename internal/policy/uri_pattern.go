package policy

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// URIPattern is a resource's URI, or a template of RFC 6570 that stands for many.
type URIPattern struct {
	text         string
	literals     []string // as written: one before each variable, and one at the end
	variables    []uriVariable
	query        []string // the names in a closing {?a,b}
	head         string   // the first literal, in plain form
	exact, loose *regexp.Regexp
}

type uriVariable struct {
	name    string
	lead    string // "/" if it brings its own slash, and may be left out
	slashes bool   // it may span several segments
}

var (
	uriScheme     = regexp.MustCompile(`^[A-Za-z][A-Za-z\d+.-]*:`)
	uriExpression = regexp.MustCompile(`\{[^{}]*\}`)
	pathVariable  = regexp.MustCompile(`^\{([+/]?)(\w+)(\*?)\}$`)
	closingQuery  = regexp.MustCompile(`\{\?(\w+(?:,\w+)*)\}$`)
)

// ParseURIPattern reads the forms {x}, {+x}, {x*}, {/x} and {/x*}, and a closing {?x,y}.
func ParseURIPattern(text string) (*URIPattern, error) {
	p := &URIPattern{text: text}
	if m := closingQuery.FindStringSubmatch(text); m != nil {
		text, p.query = strings.TrimSuffix(text, m[0]), strings.Split(m[1], ",")
	}
	p.literals = uriExpression.Split(text, -1)
	if !uriScheme.MatchString(text) || strings.ContainsAny(strings.Join(p.literals, ""), "{}") || hasControl(text) {
		return nil, errors.New("it is no URI that starts with a scheme, as file:///notes does")
	}
	plain := uriExpression.Split(plainURI(text), -1)
	p.head = plain[0]
	expression := "^" + regexp.QuoteMeta(p.head)
	for i, written := range uriExpression.FindAllString(text, -1) {
		m := pathVariable.FindStringSubmatch(written)
		if m == nil {
			return nil, fmt.Errorf("the form %.40s is not supported", written)
		}
		v, group := uriVariable{name: m[2], slashes: m[1] == "+" || m[3] == "*"}, `([^/?#]+)`
		if v.slashes {
			group = `([^?#]+)`
		}
		if m[1] == "/" {
			v.lead, group = "/", "(?:/"+group+")?"
		}
		p.variables, expression = append(p.variables, v), expression+group+regexp.QuoteMeta(plain[i+1])
	}
	if names := p.Variables(); len(slices.Compact(slices.Sorted(slices.Values(names)))) < len(names) {
		return nil, errors.New("it uses a variable twice")
	}
	var err error
	if p.IsTemplate() {
		if p.exact, err = regexp.Compile(expression + "$"); err == nil {
			p.loose, err = regexp.Compile("(?i)" + expression + "$")
		}
	}
	return p, err
}

// IsTemplate reports whether it stands for more than one URI.
func (p *URIPattern) IsTemplate() bool { return len(p.variables)+len(p.query) > 0 }

// Variables returns the names of its variables.
func (p *URIPattern) Variables() (names []string) {
	for _, v := range p.variables {
		names = append(names, v.name)
	}
	return append(names, p.query...)
}

// Fits reports whether a URI is one of those that it stands for.
func (p *URIPattern) Fits(uri string) bool {
	_, _, fits := p.match(uri)
	return fits
}

// MayOverlap reports whether two patterns might stand for one URI, once each has its prefix.
func (p *URIPattern) MayOverlap(prefix string, q *URIPattern, qPrefix string) bool {
	a, b := strings.ToLower(prefix+p.head), strings.ToLower(qPrefix+q.head)
	return a == b || p.IsTemplate() && strings.HasPrefix(b, a) || q.IsTemplate() && strings.HasPrefix(a, b)
}

// covers reports whether a lenient server might take one of the readings for a URI of this pattern.
func (p *URIPattern) covers(readings []string) bool {
	return slices.ContainsFunc(readings, func(uri string) bool {
		return p.loose != nil && p.loose.MatchString(uri) || p.loose == nil && strings.EqualFold(p.head, uri)
	})
}

// match returns the one spelling that a URI has under this pattern, so that a rule
// need know no other, and the values of its variables.
func (p *URIPattern) match(uri string) (spelling string, values map[string]string, ok bool) {
	plain, query := plainURI(uri), ""
	if !p.IsTemplate() {
		return p.text, nil, plain == p.head
	}
	if p.query != nil {
		plain, query, _ = strings.Cut(plain, "?")
	}
	groups := p.exact.FindStringSubmatch(plain)
	given, err := url.ParseQuery(query)
	if groups == nil || err != nil || strings.Contains(query, "#") || hasEmptySegment(plain) {
		return "", nil, false
	}
	spelling, values = p.literals[0], map[string]string{}
	for i, v := range p.variables {
		if groups[i+1] != "" {
			values[v.name] = unescaped(groups[i+1])
			spelling += v.lead + escaped(values[v.name], v.slashes)
		}
		spelling += p.literals[i+1]
	}
	separator := "?"
	for _, name := range p.query {
		if len(given[name]) == 1 {
			values[name] = given.Get(name)
			spelling, separator = spelling+separator+name+"="+escaped(values[name], false), "&"
			delete(given, name)
		}
	}
	for _, value := range values {
		if mayMislead(value) {
			return "", nil, false
		}
	}
	return spelling, values, len(given) == 0
}
