package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/desk/letter"
	"github.com/countersign-project/countersign/internal/policy/load"
)

func lintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lint [POLICY]",
		Short: "Load a policy and its records, and warn of what is unwise",
		Long: "Load the policy, its records and countersign.yaml, and warn of what is legal but unwise.\n" +
			"Exit with 2 if one of them cannot be loaded. Warnings alone exit with 0, or with 1 under --strict.",
		Args: cobra.MaximumNArgs(1),
	}
	open := policyFlags(cmd)
	strict := cmd.Flags().Bool("strict", false, "exit with 1 if there is a warning")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 {
			if cmd.Flags().Changed("policy") {
				return errors.New("name the policy once")
			}
			if err := cmd.Flags().Set("policy", args[0]); err != nil {
				return err
			}
		}
		out := cmd.OutOrStdout()
		found := linted{Errors: load.Errors{}, Warnings: []load.Warning{}}
		_, project, err := open()
		if err != nil {
			if *asJSON && errors.As(err, &found.Errors) {
				return errors.Join(err, printJSON(out, found))
			}
			return err
		}
		rules := project.Rules()
		found.Warnings = append(found.Warnings, load.Lint(rules.Policy, rules.Tables)...)
		found.Warnings = append(found.Warnings, letter.Lint(rules.Policy)...)
		if *asJSON {
			err = printJSON(out, found)
		} else {
			for _, warning := range found.Warnings {
				printWarning(out, warning)
			}
			_, err = fmt.Fprintf(out, "%s (version %d) loads. Warnings: %d.\n", rules.Policy.File, rules.Policy.Version, len(found.Warnings))
		}
		if err == nil && *strict && len(found.Warnings) > 0 {
			return errNo
		}
		return err
	}
	return cmd
}

// linted is lint's output as JSON.
type linted struct {
	Errors   load.Errors    `json:"errors"`
	Warnings []load.Warning `json:"warnings"`
}

func printWarning(w io.Writer, warning load.Warning) {
	warning.Message = fmt.Sprintf("warning: %s (%s)", warning.Message, warning.Code)
	fmt.Fprintln(w, warning.Problem)
}
