package policy

// Tool is the tool of an upstream MCP server that runs an action.
type Tool struct {
	Upstream string `json:"upstream"`
	Name     string `json:"name"` // default: the action's
	// Pin is the digest of the tool's schemas and description. With another pin,
	// or none, the tool does not run.
	Pin string `json:"pin,omitempty"`
}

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
