package mcpgate

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

// pageSize is for resources, templates and prompts. Tools come on one page, since many clients ask for no second.
const pageSize = 250

var errCursor = &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: "The cursor is not one that this list gave. Start again without it."}

// A page is one answer to a request for a list, of which it has one.
type page struct {
	mcp.ResultBase
	mcp.Cacheable
	ResultType string                `json:"resultType"`
	NextCursor string                `json:"nextCursor,omitempty"`
	Tools      []upstream.Definition `json:"tools,omitzero"`
	Prompts    []upstream.Prompt     `json:"prompts,omitzero"`
	Resources  []upstream.Resource   `json:"resources,omitzero"`
	Templates  []upstream.Resource   `json:"resourceTemplates,omitzero"`
}

// list answers the four requests for a list.
func (v *visit) list(method, cursor string) (*page, error) {
	pol, err := v.Gate.Policy(v.ctx)
	if err != nil {
		return nil, err
	}
	p := &page{ResultType: complete, Cacheable: mcp.Cacheable{CacheScope: "private"}}
	switch method {
	case "prompts/list":
		p.Prompts, p.NextCursor, err = cut(v.prompts(pol), method, cursor, nil)
	case "resources/templates/list":
		p.Templates, p.NextCursor, err = cut(v.templates(pol), method, cursor, nil)
	case "resources/list":
		p.Resources, p.NextCursor, err = cut(v.resources(pol), method, cursor, func(uri string) (bool, error) { return v.mayRead(pol, uri) })
	default:
		if p.Tools = v.tools(pol); cursor != "" {
			err = errCursor
		}
	}
	return p, err
}

// cut returns the page that a cursor starts. A cursor names the last entry that was
// given, so it holds on any node, and when entries come and go.
func cut[Entry any](all map[string]Entry, list, cursor string, shown func(key string) (bool, error)) (entries []Entry, next string, err error) {
	mark, err := base64.RawURLEncoding.DecodeString(cursor)
	last, ours := strings.CutPrefix(string(mark), list+" ")
	if err != nil || cursor != "" && !ours {
		return nil, "", errCursor
	}
	entries = []Entry{}
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if key <= last {
			continue
		} else if len(entries) == pageSize {
			return entries, base64.RawURLEncoding.EncodeToString([]byte(list + " " + last)), nil
		}
		if shown != nil {
			if show, err := shown(key); err != nil {
				return nil, "", err
			} else if !show {
				continue
			}
		}
		entries, last = append(entries, all[key]), key
	}
	return entries, "", nil
}

// offered returns the actions of one kind that the caller may ask for, by name.
func (v *visit) offered(pol *policy.Policy, kind policy.ToolKind) (all []*policy.Action) {
	for _, name := range slices.Sorted(maps.Keys(pol.Actions)) {
		if a := pol.Actions[name]; isA(a, kind) && v.runs(a) && a.Tier != policy.Never {
			all = append(all, a)
		}
	}
	return all
}

func isA(a *policy.Action, kind policy.ToolKind) bool {
	return cmp.Or(a.Tool, &policy.Tool{}).Kind == kind
}

func (v *visit) prompts(pol *policy.Policy) map[string]upstream.Prompt {
	all := map[string]upstream.Prompt{}
	for _, a := range v.offered(pol, policy.PromptTool) {
		if listed, err := v.pinned(*a.Tool); err == nil {
			prompt := listed.Prompt
			prompt.Name = a.Name
			all[a.Name] = prompt
		} else if errors.Is(err, upstream.ErrNotListed) { // as for a tool
			prompt := upstream.Prompt{Name: a.Name, Description: a.About}
			for _, name := range a.FieldOrder {
				prompt.Arguments = append(prompt.Arguments, upstream.Argument{Name: name, Description: a.Fields[name].About, Required: a.Fields[name].Required})
			}
			all[a.Name] = prompt
		}
	}
	return all
}

func (v *visit) catalog(name string) upstream.Catalog {
	ctx, cancel := context.WithDeadline(v.ctx, v.until)
	defer cancel()
	return v.Upstreams.Catalog(ctx, name)
}

// templates returns the policy's own, each in its upstream's words if that lists the same.
func (v *visit) templates(pol *policy.Policy) map[string]upstream.Resource {
	all := map[string]upstream.Resource{}
	for _, a := range v.offered(pol, policy.ResourceTool) {
		if !a.Resource.IsTemplate() {
			continue
		}
		t, listed := upstream.Resource{Name: a.Name, Description: a.About}, v.catalog(a.Tool.Upstream).Templates
		if i := slices.IndexFunc(listed, func(r upstream.Resource) bool { return r.URITemplate == a.Tool.Name }); i >= 0 {
			t = listed[i]
		}
		t.URI, t.URITemplate = "", a.Resource.Prefix+a.Tool.Name
		all[t.URITemplate] = t
	}
	return all
}

// resources returns those that the policy names, and those listed by an upstream that one of its templates covers.
func (v *visit) resources(pol *policy.Policy) map[string]upstream.Resource {
	all, upstreams := map[string]upstream.Resource{}, map[string]bool{}
	for _, a := range v.offered(pol, policy.ResourceTool) {
		if upstreams[a.Tool.Upstream] = true; !a.Resource.IsTemplate() {
			uri := a.Resource.Prefix + a.Tool.Name
			all[uri] = upstream.Resource{URI: uri, Name: a.Name, Description: a.About}
		}
	}
	for name := range upstreams {
		for _, r := range v.catalog(name).Resources {
			if a, _ := pol.ReadFrom(name, r.URI); a != nil && v.runs(a) && a.Tier != policy.Never {
				r.URI, r.URITemplate = a.Resource.Prefix+r.URI, ""
				all[r.URI] = r
			}
		}
	}
	return all
}

// mayRead keeps from a list the resources that a rule blocks: a name can give away as much as the content.
func (v *visit) mayRead(pol *policy.Policy, uri string) (bool, error) {
	a, args := pol.ReadOf(uri)
	if a == nil || !v.runs(a) {
		return false, nil
	}
	checked, err := v.Gate.Check(v.ctx, v.caller, proposal.Request{Action: a.Name, Args: args, Scope: v.scope})
	return err == nil && checked.Verdict != policy.Block, err
}
