package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/identity"
)

func pauseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pause [REASON...]",
		Short: "Halt all execution at once",
		Long: "Halt all execution on every node: nothing is sent, run or redeemed until resume.\n" +
			"Proposals are still decided and answered, and their deadlines run on.",
	}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) error {
		if err := a.Gate.Pause(cmd.Context(), identity.Operator, strings.Join(args, " ")); err != nil {
			return err
		}
		return printResult(cmd, *asJSON, map[string]bool{"paused": true}, "Paused. Nothing runs until: countersign resume")
	})
	return cmd
}

func resumeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "resume", Short: "End a pause", Args: cobra.NoArgs}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, _ []string) error {
		if err := a.Gate.Resume(cmd.Context(), identity.Operator); err != nil {
			return err
		}
		return printResult(cmd, *asJSON, map[string]bool{"paused": false}, "Resumed. What is approved and still in time runs now.")
	})
	return cmd
}
