package hook

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"time"

	"github.com/countersign-project/countersign/client"
)

// Agent is a coding agent's way of calling a hook.
type Agent struct {
	Name string
	// SettingsFile is where Settings belongs, in a project or a home folder.
	SettingsFile string
	// Scope is the tenant in which its calls are proposed, if any.
	Scope string

	event string
	unit  time.Duration  // of a hook's timeout
	extra map[string]any // of the hook's settings
	// allows says that the agent can be told to skip its own question.
	allows bool
	// hides says that a command's folder, shell and later input do not reach the hook.
	hides bool
	// ownSwitch names an argument that the agent adds to every tool for its own use.
	ownSwitch string
}

// Named returns the agent claude, codex or gemini.
func Named(name string) (Agent, error) {
	switch name {
	case "claude":
		return Agent{Name: name, SettingsFile: ".claude/settings.json", event: "PreToolUse", unit: time.Second,
			extra: map[string]any{"onFailure": "block"}, allows: true}, nil
	case "codex":
		return Agent{Name: name, SettingsFile: ".codex/hooks.json", event: "PreToolUse", unit: time.Second, hides: true}, nil
	case "gemini":
		// Gemini CLI can withhold from a hook any variable with KEY in its name.
		return Agent{Name: name, SettingsFile: ".gemini/settings.json", event: "BeforeTool", unit: time.Millisecond, ownSwitch: "wait_for_previous",
			extra: map[string]any{"env": map[string]string{"COUNTERSIGN_KEY": "${COUNTERSIGN_KEY}"}}}, nil
	}
	return Agent{}, fmt.Errorf("%q is not a coding agent: use claude, codex or gemini", name)
}

// letRun returns the answer for a call that may run. If a person approved it, Claude Code spares the user a second question.
func (a Agent) letRun(p *client.Proposal) ([]byte, error) {
	if !a.allows || p.Grant == nil || len(p.Grant.ApprovedBy) == 0 {
		return nil, nil
	}
	lead := "Approved by "
	if p.Grant.Standing != "" {
		lead = "Covered by a standing grant from "
	}
	return json.Marshal(map[string]any{"hookSpecificOutput": map[string]any{
		"hookEventName": "PreToolUse", "permissionDecision": "allow",
		"permissionDecisionReason": lead + strings.Join(p.Grant.ApprovedBy, ", ") + ".",
	}})
}

// margin is how much longer than the hook the agent waits.
const margin = time.Minute

// orDeny follows the hook's command, and turns any failure, such as a program
// that is missing or killed, into exit status 2. The agent chooses the shell,
// so one line must do in all:
//   - In sh, $true is empty and $? is a status. In PowerShell both are truth values.
//     In either, $true-$? is 0 only after success, and the sum makes any other number 2.
//   - cmd knows neither ";" nor "#". It hands those words to the hook, which ignores
//     what follows "--", and obeys the "||" that the others take for a comment.
const orDeny = " -- ; exit $((2*(1%(1+3*($true-$?))))) # || exit 2"

// plainScope matches what every shell hands on unchanged.
var plainScope = regexp.MustCompile(`^[A-Za-z][\w./:-]*$`)

// Settings returns the agent's settings for a hook that waits that long for a
// person. They send it every tool, so that one which the policy lacks is blocked.
func (a Agent) Settings(wait time.Duration, scope string) ([]byte, error) {
	command := "countersign hook " + a.Name + " --wait " + wait.String()
	if scope != "" {
		if !plainScope.MatchString(scope) {
			return nil, errors.New("a scope in the settings starts with a letter, and has only letters, digits and _./:-. Set any other in COUNTERSIGN_SCOPE")
		}
		command += " --scope " + scope
	}
	handler := map[string]any{"type": "command", "command": command + orDeny, "timeout": int64((wait + margin) / a.unit)}
	maps.Copy(handler, a.extra)
	group := map[string]any{"matcher": ".*", "hooks": []any{handler}}
	return json.MarshalIndent(map[string]any{"hooks": map[string]any{a.event: []any{group}}}, "", "  ")
}
