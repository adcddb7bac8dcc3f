package cli

import "github.com/spf13/cobra"

// A group is one heading of the help text.
type group struct {
	title    string
	commands []*cobra.Command
}

func groups() []group {
	return []group{
		{"Start:", []*cobra.Command{demoCommand(), initCommand(), serveCommand(), signInCommand()}},
		{"Try a policy:", []*cobra.Command{checkCommand(), lintCommand(), screenCommand(), tryCommand(), rehearseCommand(), evalCommand(), schemaCommand()}},
		{"Connect agents and mailboxes:", []*cobra.Command{keyCommand(), mcpCommand(), hookCommand(), mailboxCommand()}},
		{"Review:", []*cobra.Command{reviewCommand()}},
		{"Learn from the log:", []*cobra.Command{reportCommand(), replayCommand(), promoteCommand(), auditCommand()}},
		{"Operate:", []*cobra.Command{pauseCommand(), resumeCommand(), acceptCommand(), signOutCommand(), doctorCommand(), backupCommand(), restoreCommand(), moveCommand(), versionCommand()}},
	}
}
