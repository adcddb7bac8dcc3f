package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/checklist"
	"github.com/countersign-project/countersign/internal/doctor"
)

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Check a project before it goes live",
		Long: "List the steps toward going live, as the Go live page does, and say what to do\n" +
			"next. It signs in to each mail server, reads the headers of recent mail and asks\n" +
			"the model one short question. It calls no executor, and sends no mail unless you\n" +
			"give --probe. Exit 1 if a check fails.",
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
		if !*asJSON {
			fmt.Fprintln(out, "Checking. A server that does not answer can hold this up for some minutes.")
		}
		var probed []doctor.Finding
		if *probe {
			probed = doctor.Probe(cmd.Context(), cfg)
		}
		list := doctor.Examine(cmd.Context(), cfg, probed...)
		for _, f := range list.Findings {
			if counts[f.Status]++; *asJSON {
				err = errors.Join(err, printJSON(out, f))
			}
		}
		if !*asJSON {
			printSteps(out, list)
			fmt.Fprintf(out, "%d passed, %d to look at, %d failed\n", counts[checklist.OK], counts[checklist.Warn], counts[checklist.Fail])
		}
		if err == nil && counts[checklist.Fail] > 0 {
			return errNo
		}
		return err
	}
	return cmd
}

func printSteps(w io.Writer, list checklist.List) {
	for _, part := range list.Parts {
		title := "The whole project"
		if part.Desk != "" {
			title = "The desk " + part.Desk
		}
		fmt.Fprintf(w, "\n%s: %d of %d done\n", title, part.Done(), len(part.Steps))
		for i, step := range part.Steps {
			fmt.Fprintf(w, "\n%d. %s: %s\n", i+1, card.Capital(step.Name), step.State())
			for _, f := range step.Findings {
				printFinding(w, f)
			}
		}
	}
	switch next := list.Next(); {
	case next == nil:
		fmt.Fprintln(w, "\nEvery step is done.")
	case next.Desk == "":
		fmt.Fprintf(w, "\nNext: %s\n", next.Name)
	default:
		fmt.Fprintf(w, "\nNext: %s of the desk %s\n", next.Name, next.Desk)
	}
}

func printFinding(w io.Writer, f checklist.Finding) {
	const indent = "\n         "
	text := f.Check + ": " + f.Message
	if f.Fix != "" {
		text += "\nto mend: " + f.Fix
	}
	if f.Lines != "" {
		text += "\nin " + f.Where + ":" + strings.ReplaceAll("\n"+f.Lines, "\n", "\n    ")
	}
	if f.Command != "" {
		text += "\nrun: " + f.Command
	}
	fmt.Fprintf(w, "   %-5s %s\n", f.Status, strings.ReplaceAll(card.Visible(text), "\n", indent))
}
