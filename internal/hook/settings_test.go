package hook_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/testbed"
)

type group struct {
	Matcher string
	Hooks   []struct {
		Command string
		Timeout int
	}
}

func settingsOf(t *testing.T, agent string, flags ...string) group {
	var settings struct{ Hooks map[string][]group }
	if err := json.Unmarshal([]byte(printed(t, ".", append([]string{"hook", "settings", agent}, flags...)...)), &settings); err != nil {
		t.Fatal(err)
	}
	if agent == "gemini" {
		return settings.Hooks["BeforeTool"][0]
	}
	return settings.Hooks["PreToolUse"][0]
}

func TestTheSettingsOutwaitTheHook(t *testing.T) {
	for agent, timeout := range map[string]int{"claude": 600, "codex": 600, "gemini": 600_000} {
		if handler := settingsOf(t, agent).Hooks[0]; handler.Timeout != timeout || !strings.Contains(handler.Command, "--wait 9m") {
			t.Errorf("%s: %+v", agent, handler)
		}
	}
}

func TestEveryFailureDeniesInEveryShell(t *testing.T) {
	r, line := serve(t, open), settingsOf(t, "codex").Hooks[0].Command
	for name, flags := range map[string][]string{"sh": {"-c"}, "bash": {"-c"}, "pwsh": {"-NoProfile", "-Command"}} {
		t.Run(name, func(t *testing.T) {
			r, shell := &rig{t: t, url: r.url, key: r.key}, testbed.Program(t, name)
			in := func(input, path string) *run {
				h := r.command(input, shell, append(flags, line)...)
				h.cmd.Env = append(h.cmd.Env, "PATH="+path+":/usr/bin:/bin", "HOME="+t.TempDir(), "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off")
				return h.start()
			}
			installed := filepath.Dir(testbed.Binary(t))
			in(bash("ls"), installed).passes()
			in(event("Other", "{}"), installed).denies("no action")
			in(bash("ls"), t.TempDir()).denies("countersign")
			for _, end := range []string{"exit 1", "kill -9 $$"} {
				broken := t.TempDir()
				if err := os.WriteFile(filepath.Join(broken, "countersign"), []byte("#!/bin/sh\necho broken >&2; "+end), 0o700); err != nil {
					t.Fatal(err)
				}
				in(bash("ls"), broken).denies("broken")
			}
		})
	}
}

// This stands in for cmd.exe, which parts the line at "||" and hands the program every word before it.
func TestTheHookIgnoresTheWordsThatCmdHandsIt(t *testing.T) {
	program, fallback, _ := strings.Cut(settingsOf(t, "codex").Hooks[0].Command, " || ")
	if fallback != "exit 2" || strings.ContainsAny(program, `&|<>^"`) || strings.Count(program, "%") > 1 {
		t.Fatalf("cmd would not read %q as plain words", program)
	}
	serve(t, open).hook(bash("ls"), strings.Fields(program)[2:]...).passes()
}

func TestEveryToolReachesTheHookAndNoneThatIsUnknownPasses(t *testing.T) {
	for agent, session := range map[string]string{"claude": "TodoWrite", "codex": "update_plan", "gemini": "write_todos"} {
		r, matcher := serve(t, starter(t, agent)), regexp.MustCompile(settingsOf(t, agent).Matcher)
		for _, tool := range []string{"NextYearsTool", "mcp__db__drop"} {
			if !matcher.MatchString(tool) {
				t.Errorf("%s would not ask about %s", agent, tool)
			}
			r.hook(event(tool, "{}"), agent).denies("no action")
		}
		r.hook(event(session, `{"todos":[]}`), agent).passes()
		if agent != "claude" {
			continue
		}
		for _, tool := range []string{"Monitor", "PowerShell"} {
			h := r.hook(event(tool, `{"command":"ls `+tool+`"}`), agent)
			r.decline(r.card())
			h.denies("We need it.")
		}
	}
}

func TestASecondEqualCallIsANewCall(t *testing.T) {
	r := serve(t, open)
	for range 3 {
		r.hook(bash("make"), "claude").passes()
	}
	if used := r.all(client.Redeemed); len(used) != 3 {
		t.Errorf("the log has %d calls, want 3", len(used))
	}
	r = serve(t, reviewed)
	for range 2 {
		h := r.hook(bash("make"), "claude")
		r.approve(r.card())
		h.passes()
	}
}

func TestAnApprovalHoldsOnlyInTheFolderThatItsCardShows(t *testing.T) {
	r := serve(t, starter(t, "claude"))
	in := func(folder string) *run {
		return r.hook(strings.Replace(bash("rm -r build"), "/shop", folder, 1), "claude", "--wait", "2s")
	}
	first := in("/shop/web")
	p := r.card()
	first.denies(p.URL)
	if reasons, _ := json.Marshal(p.Reasons); !strings.Contains(string(reasons), `It would run in \"/shop/web\"`) {
		t.Errorf("the card says %s", reasons)
	}
	r.approve(p)
	other := in("/shop/api")
	r.decline(r.card())
	other.denies("We need it.")
	r.hook(bash("rm -r api/build"), "claude").denies("We need it.")
	in("/shop/web").passes()
}

func TestCallsInTwoScopesShareNoApproval(t *testing.T) {
	dir := project(t, reviewed)
	plain, r := printed(t, dir, "key", "create", "plain"), &rig{t: t, key: printed(t, dir, "key", "create", "coder", "--intent")}
	r.reviewer = &client.Client{Key: printed(t, dir, "key", "create", "kim", "--reviewer", "kim@shop.example")}
	r.url = testbed.Serve(t, dir).URL
	r.reviewer.URL = r.url
	inNorth := func(flags ...string) *run {
		h := r.command(bash("make"), testbed.Binary(t), append([]string{"hook", "codex"}, flags...)...)
		h.cmd.Env = append(h.cmd.Env, "COUNTERSIGN_SCOPE=north")
		return h.start()
	}
	first := inNorth("--wait", "2s")
	north := r.card()
	first.denies(north.URL)
	r.approve(north)

	flagged := inNorth(strings.Fields(settingsOf(t, "codex", "--scope", "south").Hooks[0].Command)[3:]...)
	south := r.card()
	r.decline(south)
	flagged.denies("We need it.")
	if north.Scope != "north" || south.Scope != "south" {
		t.Errorf("the scopes are %q and %q", north.Scope, south.Scope)
	}
	inNorth().passes()
	(&rig{t: t, url: r.url, key: plain}).hook(bash("make"), "codex", "--scope", "north").denies("--intent")
	if _, errOut, code := testbed.Run(t, ".", "hook", "settings", "codex", "--scope", "a; b"); code == 0 || !strings.Contains(errOut, "COUNTERSIGN_SCOPE") {
		t.Errorf("a scope that a shell would take apart: exit %d: %s", code, errOut)
	}
}
