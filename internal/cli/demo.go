package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/demo"
)

const demoWelcome = `A sample sales desk has read its mail, and some replies wait for you.
Open this link to sign in as the sales lead:

  %s

Its policy is in %s
Nothing leaves this machine. Ctrl-C stops the demo and deletes that folder.
`

func demoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Try a sample desk in your browser, with nothing to set up",
		Long: "Serve a sample desk from a temporary folder, and print a link that signs you in.\n" +
			"It needs no account, key or other program. Whoever is signed in can act as any owner.",
		Args: cobra.NoArgs,
	}
	listen := cmd.Flags().String("listen", "", "the address to listen on (default "+app.DefaultListen+")")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		log, err := newLog(cmd.ErrOrStderr(), "text", "error")
		if err != nil {
			return err
		}
		dir, err := os.MkdirTemp("", "countersign-demo-")
		if err != nil {
			return err
		}
		err = demo.Run(cmd.Context(), demo.Options{Dir: dir, Listen: *listen, History: true, Log: log, Ready: func(_ *app.Server, link string) {
			fmt.Fprintf(cmd.OutOrStdout(), demoWelcome, link, dir)
		}})
		return errors.Join(err, os.RemoveAll(dir))
	}
	return cmd
}
