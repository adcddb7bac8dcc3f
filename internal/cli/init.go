package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/syntax"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/templates"
)

func initCommand() *cobra.Command {
	usage := "init " + strings.Join(templates.Names(), "|") + " DIR"
	cmd := &cobra.Command{
		Use:   usage,
		Short: "Write a working project",
		Long: "Write a working project into DIR. It never overwrites a file.\n\n" +
			"  rfq      a mail desk that answers requests for quotes\n" +
			"  hr       a mail desk for an HR inbox\n" +
			"  support  an agent that looks up, credits, refunds, mails and changes settings\n\n" +
			"A desk drafts without a model unless the model's flags name one. Only the name of\n" +
			"the key's variable is written to the project.",
		ValidArgs: templates.Names(),
	}
	asJSON, given := jsonFlag(cmd), addModelFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) != 2 || args[1] == "" {
			return errors.New("name a template and a folder: countersign " + usage)
		}
		name, dir := args[0], args[1]
		settings, err := given.written()
		if err != nil {
			return err
		}
		if name == "support" && !settings.IsBuiltin() {
			return errors.New("the support project reads no mail, so it takes no model")
		}
		if err = templates.Write(name, dir); err == nil && !settings.IsBuiltin() {
			err = config.WriteModel(dir, settings)
		}
		switch {
		case errors.Is(err, fs.ErrExist):
			return fmt.Errorf("%w\nNothing was written. Choose a new folder", err)
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd.OutOrStdout(), map[string]string{"template": name, "dir": dir})
		}
		quoted, err := syntax.Quote(dir, syntax.LangBash)
		if err != nil {
			return err
		}
		try := "countersign try samples/*.eml        # see what the desk would answer"
		if name == "support" {
			try = "countersign check proposals/*.json   # see what the policy decides"
		}
		if given.keyVariable != "" {
			try = "export " + given.keyVariable + "=YOUR_KEY\n  " + try
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), `Wrote the %s project to %s. Next:

  cd %s
  %s
  countersign serve                    # open the inbox and the API

Then put your own people in policy.yaml and your own records in data/,
and run countersign lint.
`, name, dir, quoted, try)
		return err
	}
	return cmd
}
