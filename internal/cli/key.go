package cli

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

func keyCommand() *cobra.Command {
	return parent("key", "Create, list and revoke API keys", keyCreateCommand(), keyListCommand(), keyRevokeCommand())
}

func keyCreateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "create NAME",
		Short: "Print a new key",
		Long: "Print a new key, and only that. It is an agent's unless --reviewer or --host is given. Only its\n" +
			"hash is stored, so it cannot be shown again. Keys of one name are one agent: to replace\n" +
			"a key, create another and then revoke the old one by its id.",
		Example: "  export COUNTERSIGN_KEY=$(countersign key create support-bot)",
		Args:    cobra.ExactArgs(1),
	}
	var k identity.Key
	cmd.Flags().BoolVar(&k.Intent, "intent", false, "let the agent attach what the signed-in user typed")
	cmd.Flags().StringVar(&k.Reviewer, "reviewer", "", "make it the key of the person at this `address`")
	cmd.Flags().StringArrayVar(&k.Origins, "host", nil, "make it the key of an app that shows cards at this `origin`; may be repeated")
	cmd.Flags().StringSliceVar(&k.Actions, "action", nil, "limit the agent to these actions")
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) error {
		if k.Name = args[0]; cmd.Flags().Changed("reviewer") && strings.TrimSpace(k.Reviewer) == "" {
			return errors.New("--reviewer needs a mail address")
		}
		secret, key, err := rights.Of(a.Gate).CreateKey(cmd.Context(), identity.Operator, k)
		if err != nil {
			return err
		}
		if who, err := a.Gate.Who(cmd.Context(), identity.Person(key.Reviewer)); err == nil && key.Reviewer != "" && !who.Known() && !who.Guest {
			fmt.Fprintf(cmd.ErrOrStderr(), "warning: the policy does not name %s, so this key can answer nothing yet\n", key.Reviewer)
		}
		if *asJSON {
			return printJSON(cmd.OutOrStdout(), map[string]string{"id": key.ID, "name": key.Name, "key": secret})
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), secret)
		return err
	})
	return cmd
}

func keyListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the keys, without their secrets", Args: cobra.NoArgs}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, _ []string) error {
		keys, err := rights.Of(a.Gate).Keys(cmd.Context(), identity.Operator)
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		if !*asJSON {
			fmt.Fprintln(table, "ID\tNAME\tCREATED\tRIGHTS")
		}
		for _, k := range keys {
			if k.Hash = ""; !*asJSON {
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", k.ID, k.Name, k.CreatedAt.Format(time.DateOnly), rightsOf(k))
			} else if err := printJSON(cmd.OutOrStdout(), k); err != nil {
				return err
			}
		}
		return table.Flush()
	})
	return cmd
}

func rightsOf(k identity.Key) string {
	words := "agent"
	switch {
	case !k.RevokedAt.IsZero():
		return "revoked on " + k.RevokedAt.Format(time.DateOnly)
	case k.Reviewer != "":
		return "reviewer " + k.Reviewer
	case len(k.Origins) > 0:
		return "host at " + strings.Join(k.Origins, ", ")
	case len(k.Actions) > 0:
		words += " for " + strings.Join(k.Actions, ", ")
	}
	if k.Intent {
		words += ", with intent"
	}
	return words
}

func keyRevokeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "revoke ID|NAME", Short: "End one key, or every key of a name", Args: cobra.ExactArgs(1)}
	asJSON := jsonFlag(cmd)
	runWithApp(cmd, func(a *app.App, args []string) error {
		n, err := rights.Of(a.Gate).RevokeKey(cmd.Context(), identity.Operator, args[0])
		if err != nil {
			return err
		}
		return printResult(cmd, *asJSON, map[string]int{"revoked": n}, fmt.Sprintf("Keys revoked: %d", n))
	})
	return cmd
}
