package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
)

// A chosenDesk is the one desk that a command runs, with the flags applied.
type chosenDesk struct {
	name    string
	mailbox desk.Mailbox
	model   model.Config
}

// deskFlags adds --desk, --authserv-id and the model's flags, which take the place of the project's settings.
func deskFlags(cmd *cobra.Command) func(*config.Config, *policy.Policy) (chosenDesk, error) {
	flags := cmd.Flags()
	name := flags.String("desk", "", "which desk, if the project has several")
	given := addModelFlags(cmd)
	authserv := flags.String("authserv-id", "", "the receiving server whose Authentication-Results to trust, in place of the project's")
	return func(cfg *config.Config, pol *policy.Policy) (c chosenDesk, err error) {
		if c.name, c.mailbox, err = cfg.Mailbox(pol, *name); err != nil {
			return c, err
		}
		if *authserv != "" { // another server's mail was sent to another address
			c.mailbox.AnyRecipient = c.mailbox.AnyRecipient || !strings.EqualFold(*authserv, c.mailbox.AuthservID)
			c.mailbox.AuthservID, c.mailbox.TrustUnnamedResults = *authserv, false
		}
		if c.model = cfg.Model; given.namesServer() || c.model.IsBuiltin() && given.name != "" {
			c.model, err = given.settings() // the project's key is for the project's server
			return c, err
		}
		c.model.Name = cmp.Or(given.name, c.model.Name)
		return c, cfg.Require("model")
	}
}
