package hook

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"text/template"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/shell"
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
		return Agent{Name: name, SettingsFile: ".gemini/settings.json", event: "BeforeTool", unit: time.Millisecond,
			extra: map[string]any{"env": map[string]string{"COUNTERSIGN_KEY": "${COUNTERSIGN_KEY}"}}}, nil
	}
	return Agent{}, fmt.Errorf("%q is not a coding agent: use claude, codex or gemini", name)
}

// allow returns Claude Code's answer for a call that a person approved, which spares the user a second question.
func allow(p *client.Proposal) ([]byte, error) {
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

//go:embed starter/*.yaml
var starters embed.FS

// Policy returns a starter policy for the agent's shell and file tools, working
// in the absolute folder root.
func (a Agent) Policy(owner, root string) ([]byte, error) {
	t, err := template.New(a.Name+".yaml").Delims("<%", "%>").ParseFS(starters, "starter/"+a.Name+".yaml", "starter/shared.yaml")
	if err != nil {
		return nil, err
	}
	roots := strconv.Quote(root)
	if resolved := resolve(root); resolved != shell.Clean(root) { // the hook reports paths with their links followed
		roots += ", " + strconv.Quote(resolved)
	}
	var text bytes.Buffer
	err = t.Execute(&text, map[string]string{"Owner": strconv.Quote(owner), "Root": roots})
	return text.Bytes(), err
}
