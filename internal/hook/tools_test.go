package hook

import "testing"

func TestOnWindowsOnlyClaudeCodesBashIsReadAsBash(t *testing.T) {
	for name, tool := range map[string]string{"claude": "Bash", "codex": "Bash", "gemini": "run_shell_command"} {
		agent, _ := Named(name)
		if agent.runsOtherShell(tool, "windows") == (name == "claude") || agent.runsOtherShell(tool, "linux") || !agent.runsOtherShell("PowerShell", "linux") {
			t.Errorf("%s: %s is taken for the wrong shell", name, tool)
		}
	}
}
