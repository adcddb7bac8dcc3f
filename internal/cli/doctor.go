package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/doctor"
)

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check a project before it goes live",
		Long: "Check the settings, the policy, the approvers, the records, the database, each\n" +
			"mailbox and the model, and say how to mend each fault. It calls no executor,\n" +
			"and sends no mail unless you give --probe. Exit 1 if a check fails.",
		Args: cobra.NoArgs,
	}
	load, asJSON := configFlags(cmd), jsonFlag(cmd)
	probe := cmd.Flags().Bool("probe", false, "first send each desk a mail from each of its addresses, to see which sender arrives")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		cfg, err := load()
		if err != nil {
			return err
		}
		out, counts := cmd.OutOrStdout(), map[string]int{}
		report := func(f doctor.Finding) {
			if counts[f.Status]++; *asJSON {
				err = errors.Join(err, printJSON(out, f))
			} else {
				printFinding(out, f)
			}
		}
		if *probe {
			doctor.Probe(cmd.Context(), cfg, report)
		}
		doctor.Run(cmd.Context(), cfg, report)
		if !*asJSON {
			fmt.Fprintf(out, "\n%d passed, %d to look at, %d failed\n", counts[doctor.OK], counts[doctor.Warn], counts[doctor.Fail])
		}
		if err == nil && counts[doctor.Fail] > 0 {
			return errNo
		}
		return err
	}
	return cmd
}

func printFinding(w io.Writer, f doctor.Finding) {
	const indent = "\n      "
	text := f.Check + ": " + f.Message
	if f.Fix != "" {
		text += "\nto mend: " + f.Fix
	}
	fmt.Fprintf(w, "%-5s %s\n", f.Status, strings.ReplaceAll(text, "\n", indent))
}
