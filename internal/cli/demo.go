package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/demo"
)

const demoWelcome = `A sample sales desk has read its mail, and some replies wait for you.
Open this link to sign in as the sales lead, at a buyer's request for prices:

  %s

To see it answer a mail of your own, choose "Try a mail" and paste one.

Its policy is in %s
%s
Ctrl-C stops the demo and deletes that folder.
`

func demoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Try a sample desk in your browser, with nothing to set up",
		Long: "Serve a sample desk from a temporary folder, and print a link that signs you in.\n" +
			"It needs no account, key or other program. Whoever is signed in can act as any owner.\n\n" +
			"With the model's flags, that model drafts the replies to the mail that you try.",
		Args: cobra.NoArgs,
	}
	listen := cmd.Flags().String("listen", "", "the address to listen on (default "+config.DefaultListen+")")
	given := addModelFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		settings, err := given.settings()
		if err != nil {
			return err
		}
		leaves := "Nothing leaves this machine."
		if !settings.IsBuiltin() {
			leaves = "The mail that you try goes to the model " + settings.Name + ". No reply is really sent."
		}
		log, err := newLog(cmd.ErrOrStderr(), "text", "error")
		if err != nil {
			return err
		}
		dir, err := os.MkdirTemp("", "countersign-demo-")
		if err != nil {
			return err
		}
		err = demo.Run(cmd.Context(), demo.Options{Dir: dir, Listen: *listen, Model: settings, History: true, Log: log, Ready: func(_ *app.Server, link string) {
			fmt.Fprintf(cmd.OutOrStdout(), demoWelcome, link, dir, leaves)
		}})
		return errors.Join(err, os.RemoveAll(dir))
	}
	return cmd
}
