package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/desk"
	"github.com/countersign-project/countersign/internal/model"
	"github.com/countersign-project/countersign/internal/policy"
)

// A chosenDesk is the one desk that a command runs, with the flags applied.
type chosenDesk struct {
	name    string
	mailbox desk.Mailbox
	model   model.Config
}

// deskFlags adds --desk, --model-url, --model and --authserv-id.
func deskFlags(cmd *cobra.Command) func(*app.Config, *policy.Policy) (chosenDesk, error) {
	flags := cmd.Flags()
	name := flags.String("desk", "", "which desk, if the project has several")
	url := flags.String("model-url", "", "an OpenAI-compatible server to use in place of the project's model")
	modelName := flags.String("model", "", "the model's name on that server")
	authserv := flags.String("authserv-id", "", "the receiving server whose Authentication-Results to trust, in place of the project's")
	return func(config *app.Config, pol *policy.Policy) (c chosenDesk, err error) {
		if c.name, c.mailbox, err = config.Mailbox(pol, *name); err != nil {
			return c, err
		}
		if *authserv != "" {
			c.mailbox.AuthservID, c.mailbox.TrustUnnamedResults = *authserv, false
		}
		switch c.model = config.Model; {
		case *url != "" && *modelName == "":
			return c, errors.New("--model-url needs --model, the model's name on that server")
		case *url != "": // the project's key is for the project's server
			c.model = model.Config{Provider: model.OpenAI, BaseURL: *url, Name: *modelName}
			return c, nil
		case *modelName != "" && c.model.IsBuiltin():
			return c, errors.New("--model needs --model-url, since the project names no model server")
		}
		c.model.Name = cmp.Or(*modelName, c.model.Name)
		return c, config.Require("model")
	}
}
