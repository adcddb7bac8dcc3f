package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
)

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check a project before it goes live",
		Long: "Check the settings, the policy, the approvers, the records, the database, each\n" +
			"mailbox and the model, and say how to mend each fault. It sends no mail and\n" +
			"calls no executor. Exit 1 if a check fails.",
		Args: cobra.NoArgs,
	}
	load, asJSON := configFlags(cmd), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		config, err := load()
		if err != nil {
			return err
		}
		out, counts := cmd.OutOrStdout(), map[string]int{}
		config.Doctor(cmd.Context(), func(f app.Finding) {
			if counts[f.Status]++; *asJSON {
				err = errors.Join(err, printJSON(out, f))
			} else {
				printFinding(out, f)
			}
		})
		if !*asJSON {
			fmt.Fprintf(out, "\n%d passed, %d to look at, %d failed\n", counts[app.OK], counts[app.Warn], counts[app.Fail])
		}
		if err == nil && counts[app.Fail] > 0 {
			return errNo
		}
		return err
	}
	return cmd
}

func printFinding(w io.Writer, f app.Finding) {
	const indent = "\n      "
	text := f.Check + ": " + f.Message
	if f.Fix != "" {
		text += "\nto mend: " + f.Fix
	}
	fmt.Fprintf(w, "%-5s %s\n", f.Status, strings.ReplaceAll(text, "\n", indent))
}
