package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/config"
)

func mailboxCommand() *cobra.Command {
	return parent("mailbox", "Connect a desk to Gmail or Microsoft 365", mailboxSignInCommand())
}

func mailboxSignInCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sign-in [DESK]",
		Short: "Sign a desk in to its mailbox, once",
		Long: "Sign a desk that has oauth settings in to its mailbox. The token is kept in\n" +
			".countersign/tokens and renewed as needed. A running server takes it up.",
		Args: cobra.MaximumNArgs(1),
	}
	dir := dirFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		cfg, err := config.Load(*dir)
		if err != nil {
			return err
		}
		address, err := cfg.SignIn(cmd.Context(), strings.Join(args, ""), func(page string) {
			fmt.Fprintf(cmd.OutOrStdout(), "Open this page and allow access:\n\n  %s\n\n"+
				"If the browser is on another machine, it ends at a page that does not load.\n"+
				"Paste that page's address here.\n", page)
		}, cmd.InOrStdin())
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Signed in to the mailbox of %s.\n", address)
		return err
	}
	return cmd
}
