package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/countersign-project/countersign/internal/desk/model"
)

// modelFlags are a model's settings on the command line. The key is never among
// them, since a shell keeps its history and other users can list a command's arguments.
type modelFlags struct{ provider, url, name, keyVariable string }

func addModelFlags(cmd *cobra.Command) *modelFlags {
	m, flags := &modelFlags{}, cmd.Flags()
	flags.StringVar(&m.url, "model-url", "", "the model's server, such as http://127.0.0.1:8080/v1")
	flags.StringVar(&m.name, "model", "", "the model's name on that server")
	flags.StringVar(&m.provider, "model-provider", "", "anthropic, or openai for any compatible server (default openai)")
	flags.StringVar(&m.keyVariable, "model-key-env", "", "the environment variable that holds the server's key, such as MODEL_KEY")
	return m
}

// Keys have lower-case letters, so one that is given by mistake does not pass for a name.
var variableName = regexp.MustCompile(`^[A-Z_][A-Z0-9_]*$`)

func (m *modelFlags) namesServer() bool {
	return m.url != "" || m.provider != "" || m.keyVariable != ""
}

// written returns the settings as countersign.yaml holds them, with ${NAME} for
// the key. With no flag, they are those of the builtin drafter.
func (m *modelFlags) written() (c model.Config, err error) {
	switch {
	case *m == modelFlags{}:
		return c, nil
	case m.name == "":
		return c, errors.New("--model is missing: give the model's name as its server knows it")
	case m.url == "" && (m.provider == "" || m.keyVariable == ""):
		return c, errors.New("--model needs --model-url or, for a provider's own service, --model-provider and --model-key-env")
	case m.provider != "" && m.provider != model.OpenAI && m.provider != model.Anthropic:
		return c, errors.New("--model-provider is anthropic, or openai for any compatible server")
	case m.keyVariable != "" && !variableName.MatchString(m.keyVariable):
		return c, errors.New("--model-key-env takes the name of a variable in capitals, such as MODEL_KEY, and never the key itself")
	}
	c = model.Config{Provider: cmp.Or(m.provider, model.OpenAI), BaseURL: m.url, Name: m.name}
	if m.keyVariable != "" {
		c.APIKey = "${" + m.keyVariable + "}"
	}
	return c, c.Validate()
}

// settings is written with the key itself, for a command that calls the model.
func (m *modelFlags) settings() (model.Config, error) {
	c, err := m.written()
	if err == nil && m.keyVariable != "" {
		if c.APIKey = os.Getenv(m.keyVariable); c.APIKey == "" {
			err = fmt.Errorf("--model-key-env: the variable %s is not set", m.keyVariable)
		}
	}
	return c, err
}
