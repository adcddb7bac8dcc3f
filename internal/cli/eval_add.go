package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/eval"
	"github.com/countersign-project/countersign/internal/identity"
)

func evalAddCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add PROPOSAL --expect ROUTE",
		Short: "Make a case of a mail from the log",
		Long: "Copy the mail that a proposal answers into cases/own, with the route that it should take.\n" +
			"PROPOSAL is the id in the address of its card. The copy is the whole mail, and erasing\n" +
			"a person from the log does not reach it: read it before you commit it.",
		Args: cobra.ExactArgs(1),
	}
	var label eval.Label
	cmd.Flags().StringVar((*string)(&label.Expect), "expect", "", "what should become of it: "+eval.RouteNames)
	cmd.Flags().StringVar(&label.Name, "name", "", "the case's name (default: the mail's id)")
	cmd.Flags().StringVar(&label.Category, "category", "", "the category that it belongs to")
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) error {
		if !label.Expect.Valid() {
			return errors.New("say with --expect what should become of this mail: " + eval.RouteNames)
		}
		if label.Category != "" && a.Project.Rules().Policy.Category(label.Category) == nil {
			return fmt.Errorf("the policy has no category %q", label.Category)
		}
		mail, _, err := mailroom.MailOf(cmd.Context(), a.Gate, identity.Operator, args[0])
		switch {
		case err != nil:
			return err
		case mail == nil:
			return errors.New("this proposal answers no mail, or its mail has been erased")
		case mail.Problem != "":
			return fmt.Errorf("the log does not hold the whole mail: %s", mail.Problem)
		}
		label.Name, label.Desk, label.FromLog = cmp.Or(label.Name, mail.ID), mail.Desk, args[0]
		file, err := eval.Save(a.Config.Path(eval.Folder), label, mail.Raw)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd.OutOrStdout(), map[string]string{"name": label.Name, "file": file})
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s, and the whole mail beside it. Read the mail before you commit it.\n", file)
		return err
	})
	return cmd
}
