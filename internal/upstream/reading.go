package upstream

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Prompt is all that a client is told of a prompt, and so all that is pinned.
type Prompt struct {
	Name        string     `json:"name"`
	Title       string     `json:"title,omitempty"`
	Description string     `json:"description,omitempty"`
	Arguments   []Argument `json:"arguments,omitempty"`
}

// Argument is one of a prompt's. Its value is text.
type Argument struct {
	Name        string `json:"name"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Required    bool   `json:"required,omitempty"`
}

// newPrompt gives a prompt the schema of a tool, so that it is pinned and checked as one is.
func newPrompt(p Prompt) *Tool {
	properties, required := map[string]any{}, []string{}
	for _, a := range p.Arguments {
		properties[a.Name] = map[string]string{"type": "string", "title": a.Title, "description": a.Description}
		if a.Required {
			required = append(required, a.Name)
		}
	}
	schema := map[string]any{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
	t := newTool(Definition{Name: p.Name, Title: p.Title, Description: p.Description, InputSchema: proposal.Value(proposal.Encode(schema))})
	t.Prompt = p
	return t
}

// anyResource stands for every resource where a tool would be checked. Resources come and go, and have no pins.
var anyResource = newTool(Definition{Name: "a read", InputSchema: `{"type":"object","properties":{"uri":{"type":"string"}},"required":["uri"]}`})

// Reading is what a resource or a prompt answered, less the members that concern only its own connection.
type Reading struct {
	Contents    []proposal.Value `json:"contents,omitzero"`
	Description string           `json:"description,omitempty"`
	Messages    []proposal.Value `json:"messages,omitzero"`
}

// NotFound is the output of a read that its upstream refused with NoSuchThing.
const NotFound proposal.Value = `"not found"`

// ReadReading reads what Call returned for a resource or a prompt, or a Reading that was stored.
func ReadReading(kind policy.ToolKind, answer proposal.Value) (Reading, error) {
	var r struct {
		Reading
		ResultType string `json:"resultType"`
	}
	switch err := json.Unmarshal([]byte(answer), &r); {
	case r.ResultType == "input_required":
		return Reading{}, ErrNeedsInput
	case err == nil && kind == policy.ResourceTool && r.Contents != nil:
		return Reading{Contents: r.Contents}, nil
	case err == nil && kind == policy.PromptTool && r.Messages != nil:
		return Reading{Description: r.Description, Messages: r.Messages}, nil
	}
	return Reading{}, errors.New("the upstream's answer is no " + kind.String())
}

// Only drops the other resources that came with the one asked for, such as a folder's
// files: nothing decided on them. One alone is taken for the answer, unless it lies below.
func (r Reading) Only(uri string) (Reading, error) {
	all, folder := len(r.Contents), strings.TrimSuffix(uri, "/")+"/"
	r.Contents = slices.DeleteFunc(r.Contents, func(content proposal.Value) bool {
		its, _, _ := strings.Cut(content.Members()["uri"].String(), "#")
		return !policy.SameURI(its, uri) && !strings.HasPrefix(uri, its+"#") && (all > 1 || liesBelow(its, folder))
	})
	if all > 0 && len(r.Contents) == 0 {
		return Reading{}, errors.New("the upstream answered only with other resources; read each by its own URI")
	}
	return r, nil
}

func liesBelow(uri, folder string) bool {
	segments, depth := strings.SplitAfter(uri, "/"), strings.Count(folder, "/")
	return len(segments) > depth && policy.SameURI(strings.Join(segments[:depth], ""), folder)
}
