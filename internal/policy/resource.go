package policy

import (
	"cmp"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	// URIField is the field that holds the URI of a read.
	URIField = "uri"
	// MaxURI is the longest URI that is read, in bytes.
	MaxURI = 8192
)

// Resource says which URIs of its upstream an action reads.
type Resource struct {
	*URIPattern
	// Prefix stands before them for clients, as in "crm+". It keeps two upstreams' URIs apart.
	Prefix string
}

// ReadOf returns the action that decides a URI as a client wrote it, and the read's
// arguments. The action is nil if the policy says nothing of that URI.
func (p *Policy) ReadOf(uri string) (*Action, map[string]proposal.Value) {
	readings := map[string][]string{} // by prefix
	for _, a := range p.Actions {
		if a.Resource == nil {
			continue
		}
		own, prefixed := strings.CutPrefix(uri, a.Resource.Prefix)
		if prefixed && readings[a.Resource.Prefix] == nil {
			readings[a.Resource.Prefix] = readingsOf(own)
		}
		if prefixed && a.Resource.covers(readings[a.Resource.Prefix]) { // no other upstream's can: the loader sees to that
			return p.ReadFrom(a.Tool.Upstream, own)
		}
	}
	return nil, nil
}

// ReadFrom is ReadOf for a URI as its upstream has it. Of several actions that
// cover it, the highest tier decides, and then the narrowest pattern.
func (p *Policy) ReadFrom(upstream, uri string) (best *Action, args map[string]proposal.Value) {
	readings, fitted := readingsOf(uri), 0
	for _, a := range p.Actions {
		if a.Resource == nil || a.Tool.Upstream != upstream || !a.Resource.covers(readings) {
			continue
		}
		its, fits := a.readArgs(uri), 1
		if its == nil {
			its, fits = map[string]proposal.Value{URIField: proposal.Text(uri)}, 0
		}
		if best == nil || cmp.Or(cmp.Compare(a.Tier, best.Tier), fits-fitted, a.Resource.fixed()-best.Resource.fixed(), best.Line-a.Line, cmp.Compare(best.Name, a.Name)) > 0 {
			best, args, fitted = a, its, fits
		}
	}
	return best, args
}

func (r *Resource) fixed() int { return len(strings.Join(r.literals, "")) }

// readArgs returns the URI in its one spelling, and the variables that are fields. It is nil if the URI does not fit.
func (a *Action) readArgs(uri string) map[string]proposal.Value {
	if len(uri) > MaxURI {
		return nil
	}
	spelling, values, fits := a.Resource.match(uri)
	if !fits {
		return nil
	}
	args := map[string]proposal.Value{}
	for name, value := range values {
		if a.Fields[name] != nil {
			args[name] = proposal.Text(value)
		}
	}
	args[URIField] = proposal.Text(spelling)
	return args
}

// checkResource blocks a read whose fields could show the rules one resource and the
// upstream another. It is part of the decision, since the API and an edit can name any URI too.
func (d *decider) checkResource(s *part) {
	a := s.action
	if a.Resource == nil {
		return
	}
	uri := s.fields[URIField].Value.String()
	r := Reason{Code: CodeResource, Field: URIField, Path: s.path(URIField), Tier: Never, Line: a.Line}
	want := a.readArgs(uri)
	if want == nil {
		r.Message = "The URI " + quoteClipped(uri) + " is no plain spelling of " + clipped(a.Tool.Name) + "."
	} else if decides, _ := d.p.ReadFrom(a.Tool.Upstream, uri); decides != nil && decides != a {
		r.Message = "The URI " + quoteClipped(uri) + " is for the action " + decides.Name + " to decide."
	} else if !holdsExactly(s.fields, want) {
		r.Message = "A read of this URI has exactly these arguments: " + clipped(string(proposal.Encode(want))) + "."
	} else {
		return
	}
	d.add(r)
}

func holdsExactly(fields map[string]proposal.Field, args map[string]proposal.Value) bool {
	for name, value := range args {
		if given := fields[name].Value; given.Kind() != proposal.String || given.String() != value.String() {
			return false
		}
	}
	return len(fields) == len(args)
}
