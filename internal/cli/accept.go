package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/identity"
)

func acceptCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "accept FILE...",
		Short: "Put a policy or a sheet in force as it stands",
		Long: "Say that a policy or a sheet which looks partly saved is complete. A running server follows by itself.\n" +
			"On PostgreSQL, an accepted policy also comes into force on every node, whatever its version.\n" +
			"A FILE is looked for in the project's folder first.",
		Args: cobra.MinimumNArgs(1),
	}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, files []string) error {
		for _, file := range files {
			if _, err := os.Stat(a.Config.Path(file)); err == nil {
				file = a.Config.Path(file)
			}
			isPolicy, err := a.Project.Accept(file)
			if err == nil && isPolicy {
				err = a.Gate.Adopt(cmd.Context(), identity.Operator)
			}
			if err != nil {
				return err
			}
		}
		return printResult(cmd, *asJSON, map[string][]string{"accepted": files}, "Now in force: "+strings.Join(files, ", "))
	})
	return cmd
}
