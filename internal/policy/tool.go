package policy

import (
	"cmp"
	"regexp"
)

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

var pinForm = regexp.MustCompile(`^sha256:[0-9a-f]{64}$`)

func (l *loader) tool(a *Action, action section) {
	if action.values["tool"] == nil {
		return
	}
	s := action.child("tool")
	s.require("upstream", "name one of the upstreams in countersign.yaml")
	a.Tool = &Tool{Upstream: s.text("upstream"), Name: cmp.Or(s.text("name"), a.Name), Pin: s.text("pin")}
	if a.Tool.Pin != "" && !pinForm.MatchString(a.Tool.Pin) {
		l.fail(s.values["pin"], "copy it whole from what countersign mcp policy prints", "a pin is sha256: and 64 hexadecimal digits")
	}
}
