package hook

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"text/template"
	"time"

	"github.com/countersign-project/countersign/client"
)

// Agent is a coding agent's way of calling a hook.
type Agent struct {
	Name string
	// SettingsFile is where Settings belongs, in a project or a home folder.
	SettingsFile string

	event string
	tools string        // those of the starter policy
	unit  time.Duration // of a hook's timeout
	// takesEdits is false where some release runs the original when it is handed
	// other arguments (Codex), or lays them over the original's (Gemini CLI).
	takesEdits bool
	extra      map[string]any // of the hook's settings
}

// Named returns the agent claude, codex or gemini.
func Named(name string) (Agent, error) {
	switch name {
	case "claude":
		return Agent{name, ".claude/settings.json", "PreToolUse", "Bash|Read|Glob|Grep|Write|Edit|MultiEdit|NotebookEdit",
			time.Second, true, map[string]any{"onFailure": "block"}}, nil
	case "codex":
		return Agent{name, ".codex/hooks.json", "PreToolUse", "Bash|apply_patch", time.Second, false, nil}, nil
	case "gemini":
		// Gemini CLI can withhold from a hook any variable with KEY in its name.
		return Agent{name, ".gemini/settings.json", "BeforeTool",
			"run_shell_command|read_file|read_many_files|list_directory|glob|grep_search|search_file_content|write_file|replace",
			time.Millisecond, false, map[string]any{"env": map[string]string{"COUNTERSIGN_KEY": "${COUNTERSIGN_KEY}"}}}, nil
	}
	return Agent{}, fmt.Errorf("%q is not a coding agent: use claude, codex or gemini", name)
}

// allow returns Claude Code's answer for a call that a person approved, which spares the user a second question.
func allow(p *client.Proposal, edited bool) ([]byte, error) {
	answer := map[string]any{
		"hookEventName": "PreToolUse", "permissionDecision": "allow",
		"permissionDecisionReason": "Approved by " + strings.Join(p.Grant.ApprovedBy, ", ") + ".",
	}
	if edited {
		answer["updatedInput"] = p.Args
		answer["additionalContext"] = "A person changed this call before approving it. It runs with these arguments: " + string(p.Args)
	}
	return json.Marshal(map[string]any{"hookSpecificOutput": answer})
}

// margin is how much longer than the hook the agent waits.
const margin = time.Minute

// Settings returns the agent's settings for a hook that waits that long for a person.
func (a Agent) Settings(wait time.Duration) ([]byte, error) {
	// Without "|| exit 2", a program that is missing or killed would let the call through.
	handler := map[string]any{
		"type": "command", "command": "countersign hook " + a.Name + " --wait " + wait.String() + " || exit 2",
		"timeout": int64((wait + margin) / a.unit),
	}
	maps.Copy(handler, a.extra)
	group := map[string]any{"matcher": "^(" + a.tools + ")$", "hooks": []any{handler}}
	return json.MarshalIndent(map[string]any{"hooks": map[string]any{a.event: []any{group}}}, "", "  ")
}

//go:embed starter/*.yaml
var starters embed.FS

// Policy returns a starter policy for the agent's shell and file tools, working
// in the absolute folder root.
func (a Agent) Policy(owner, root string) ([]byte, error) {
	t, err := template.New(a.Name+".yaml").Delims("<%", "%>").ParseFS(starters, "starter/"+a.Name+".yaml", "starter/shared.yaml")
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = t.Execute(&text, map[string]string{"Owner": strconv.Quote(owner), "Root": strconv.Quote(root)})
	return text.Bytes(), err
}
