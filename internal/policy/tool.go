package policy

import "cmp"

// ToolKind says which of the things that an MCP server offers a Tool is.
type ToolKind string

// The kinds. Proposals store them.
const (
	PlainTool    ToolKind = ""
	PromptTool   ToolKind = "prompt"
	ResourceTool ToolKind = "resource"
)

// String returns the kind's key in a policy.
func (k ToolKind) String() string { return cmp.Or(string(k), "tool") }

// Tool is the tool, prompt or resource of an upstream MCP server that runs an action.
type Tool struct {
	Kind     ToolKind `json:"kind,omitempty"`
	Upstream string   `json:"upstream"`
	Name     string   `json:"name"` // default: the action's; for a resource, its URI or template
	// Pin is the digest of the tool's schemas and description. With another pin,
	// or none, the tool does not run.
	Pin string `json:"pin,omitempty"`
}

// Reads reports whether the action reads a resource or a prompt.
func (a *Action) Reads() bool { return a.Tool != nil && a.Tool.Kind != PlainTool }

// Tools returns the tools that run a or its steps, by action.
func (a *Action) Tools() map[string]Tool {
	var tools map[string]Tool
	for _, run := range a.Runs() {
		if run.Tool == nil {
			continue
		}
		if tools == nil {
			tools = map[string]Tool{}
		}
		tools[run.Name] = *run.Tool
	}
	return tools
}

// Runs returns the plain actions that a consists of: its steps', or itself.
func (a *Action) Runs() []*Action {
	if len(a.Steps) == 0 {
		return []*Action{a}
	}
	runs := make([]*Action, len(a.Steps))
	for i, step := range a.Steps {
		runs[i] = step.Action
	}
	return runs
}
