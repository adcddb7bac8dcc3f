package cli

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

func signInCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sign-in ADDRESS",
		Short: "Print a one-time link to the inbox",
		Long: "Print a link that signs one browser in to the inbox, and only that. It works once,\n" +
			"within 24 hours, and can be made whether or not the server runs. Whoever opens it\n" +
			"acts in that person's name, so give it to nobody else.",
		Example: "  countersign sign-in lena@export.example",
		Args:    cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) error {
		address, err := identity.Normalise(args[0])
		if err != nil {
			return err
		}
		if admitted, err := rights.Of(a.Gate).MaySignIn(cmd.Context(), address); err != nil {
			return err
		} else if !admitted {
			return fmt.Errorf("the policy does not name %s, and no proposal was made at their request\nAdd them to owners, admins or auditors in %s",
				address, a.Config.Path(config.PolicyFile))
		}
		link, err := a.SignInLink(cmd.Context(), address)
		if err != nil {
			return err
		}
		return printResult(cmd, *asJSON, map[string]string{"address": address, "url": link}, link)
	})
	return cmd
}

func signOutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sign-out ADDRESS",
		Short: "End every session and unused link of a person",
		Long:  "End every session and unused link of a person, as after a lost phone. Their keys\nstay valid: see countersign key revoke.",
		Args:  cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) error {
		address, err := identity.Normalise(args[0])
		if err != nil {
			return err
		}
		if err := rights.Of(a.Gate).EndTickets(cmd.Context(), address); err != nil {
			return err
		}
		return printResult(cmd, *asJSON, map[string]string{"signed_out": address}, address+" is signed out everywhere.")
	})
	return cmd
}

// explainSignIn names the command where it is the only way in. It prints no
// link itself, since a server's output ends up in logs.
func explainSignIn(w io.Writer, s *app.Server) {
	if s.Sessions.Mails() || s.Sessions.Provider() != "" {
		return
	}
	pol := s.Project.Rules().Policy
	command := "countersign sign-in " + pol.Owners[pol.DefaultApprover][0]
	if dir := s.Config.Dir; strings.ContainsAny(dir, " '&()") {
		command += " --dir " + strconv.Quote(dir)
	} else if dir != "." {
		command += " --dir " + dir
	}
	if s.Config.Database != "" {
		command += "\n(with the same --database, if you gave one)"
	}
	fmt.Fprintf(w, "To sign in, run this in another terminal and open the link that it prints:\n  %s\n", command)
}
