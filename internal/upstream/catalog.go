package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// browseEvery is how soon resources and prompts that change with no notice are seen.
const browseEvery = time.Minute

// Resource is a resource or a template of resources, as a server lists it.
type Resource struct {
	URI         string         `json:"uri,omitempty"`
	URITemplate string         `json:"uriTemplate,omitempty"`
	Name        string         `json:"name"`
	Title       string         `json:"title,omitempty"`
	Description string         `json:"description,omitempty"`
	MIMEType    string         `json:"mimeType,omitempty"`
	Size        json.Number    `json:"size,omitempty"`
	Annotations proposal.Value `json:"annotations,omitempty"`
}

// Catalog is what a server offers beside its tools. A list that failed is the last that did not.
type Catalog struct {
	Resources, Templates []Resource
	// Fault says why the latest listing was not whole.
	Fault error

	prompts tools // nil until they are listed
}

// Prompts returns the prompts, by name.
func (c Catalog) Prompts() []*Tool { return c.prompts.sorted() }

// spelling returns a URI as the server lists it, since many look it up letter for letter.
func (c Catalog) spelling(uri string) string {
	i := slices.IndexFunc(c.Resources, func(r Resource) bool { return r.URI == uri })
	if i < 0 {
		i = slices.IndexFunc(c.Resources, func(r Resource) bool { return policy.SameURI(r.URI, uri) })
	}
	if i < 0 {
		return uri
	}
	return c.Resources[i].URI
}

// browse keeps the catalog until ctx ends. It runs apart from the tools, which must not wait for it or fail with it.
func (s *server) browse(ctx context.Context, n *session) {
	for {
		old := s.now().catalog
		now := s.listCatalog(ctx, n, old)
		if ctx.Err() != nil {
			return
		}
		s.mu.Lock()
		s.catalog = now
		s.mu.Unlock()
		if !maps.Equal(old.prompts, now.prompts) || !slices.Equal(old.Resources, now.Resources) || !slices.Equal(old.Templates, now.Templates) {
			s.changes.Add(1)
		}
		wait := browseEvery
		if s.markBrowsed(); now.Fault != nil {
			if wait = lookEvery; old.Fault == nil {
				s.log.Warn("an upstream does not list its resources or prompts", "error", now.Fault)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-s.lookAround:
		case <-time.After(wait):
		}
	}
}

func (s *server) listCatalog(ctx context.Context, n *session, c Catalog) Catalog {
	ctx, cancel := context.WithTimeout(ctx, s.config.timeout())
	defer cancel()
	prompts, err := n.listPrompts(ctx, c.prompts)
	if err == nil {
		c.prompts = prompts
	}
	if n.offers().Resources == nil {
		c.Resources, c.Templates = nil, nil
	} else {
		err = errors.Join(err, s.listResources(ctx, n, &c.Resources, "resources", func(ctx context.Context, cursor string) error {
			_, err := n.client.ListResources(ctx, &mcp.ListResourcesParams{Cursor: cursor})
			return err
		}), s.listResources(ctx, n, &c.Templates, "resourceTemplates", func(ctx context.Context, cursor string) error {
			_, err := n.client.ListResourceTemplates(ctx, &mcp.ListResourceTemplatesParams{Cursor: cursor})
			return err
		}))
	}
	if c.Fault = nil; err != nil {
		c.Fault = fmt.Errorf("the upstream %s does not list all its resources and prompts: %.1000s", s.name, s.hide.Replace(err.Error()))
	}
	return c
}

func (s *server) listResources(ctx context.Context, n *session, into *[]Resource, key string, ask func(context.Context, string) error) error {
	entries, err := n.everyPage(ctx, key, ask)
	if err != nil && codeOf(err) != jsonrpc.CodeMethodNotFound { // many servers have only one of the two lists
		return err
	}
	var all []Resource
	for _, entry := range entries {
		var r Resource
		if json.Unmarshal([]byte(s.hide.Replace(string(entry))), &r) == nil && r.URI+r.URITemplate != "" {
			if r.Annotations.Kind() != proposal.Object {
				r.Annotations = ""
			}
			all = append(all, r)
		}
	}
	*into = all
	return nil
}
