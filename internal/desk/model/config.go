package model

import (
	"errors"
	"fmt"
	"net/url"
	"time"
)

// The providers.
const (
	Builtin   = "builtin"
	OpenAI    = "openai" // any compatible server
	Anthropic = "anthropic"
)

// Config is the model section of countersign.yaml. Nothing in it is taken
// from the environment unless that file asks for it.
type Config struct {
	// Provider is builtin (the default), openai or anthropic.
	Provider string `yaml:"provider"`
	// BaseURL defaults to the provider's own service.
	BaseURL string `yaml:"base_url"`
	Name    string `yaml:"name"`
	APIKey  string `yaml:"api_key"`
	// WorkspaceID is needed with an Anthropic key that is not tied to one workspace.
	WorkspaceID string `yaml:"workspace_id"`
	// Timeout bounds one attempt; default 2m. Too low, and a slow local model
	// never answers; too high, and a hung one holds up the desk.
	Timeout time.Duration `yaml:"timeout"`
	// MaxTokens bounds an answer, reasoning included; default 4096. Too low,
	// and answers are cut off and go to a person.
	MaxTokens int `yaml:"max_tokens"`
	// MaxMailBytes bounds the mail and its attachments' text in a prompt;
	// default 24000. Too low, and long mails go to a person; too high, and the
	// prompt overflows the model's context.
	MaxMailBytes int `yaml:"max_mail_bytes"`
	// RequestsPerMinute spaces out calls; by default they are not spaced.
	RequestsPerMinute int `yaml:"requests_per_minute"`
	// Classifier, if set, is a second model that looks only for hard stops.
	Classifier *Config `yaml:"classifier"`
}

// IsBuiltin reports whether c asks for the drafter that needs no model.
func (c Config) IsBuiltin() bool { return c.Provider == "" || c.Provider == Builtin }

// Validate reports the first setting that cannot work. Its errors hold no secret.
func (c Config) Validate() error {
	if err := c.check(); err != nil {
		return fmt.Errorf("model: %w", err)
	}
	if c.Classifier == nil {
		return nil
	}
	if c.Classifier.IsBuiltin() || c.Classifier.Classifier != nil {
		return errors.New("model.classifier: give provider (openai or anthropic) and name, and no classifier of its own")
	}
	if err := c.Classifier.check(); err != nil {
		return fmt.Errorf("model.classifier: %w", err)
	}
	return nil
}

func (c Config) check() error {
	switch {
	case c.IsBuiltin() && (c.BaseURL != "" || c.APIKey != ""):
		return errors.New("the builtin drafter calls no server: set provider to openai or anthropic, or remove base_url and api_key")
	case c.WorkspaceID != "" && c.Provider != Anthropic:
		return errors.New("workspace_id is only for the provider anthropic")
	case c.IsBuiltin():
		return nil
	case c.Provider != OpenAI && c.Provider != Anthropic:
		return fmt.Errorf("unknown provider %.40q: use builtin, anthropic, or openai for any compatible server (Azure, Ollama, llama.cpp, vLLM)", c.Provider)
	case c.Name == "":
		return errors.New("name is missing: give the model's name as the server knows it")
	case c.Timeout < 0 || c.MaxTokens < 0 || c.MaxMailBytes < 0 || c.RequestsPerMinute < 0:
		return errors.New("timeout, max_tokens, max_mail_bytes and requests_per_minute cannot be negative")
	case c.BaseURL == "" && c.APIKey == "":
		return errors.New(`api_key is missing: write api_key: "${MODEL_KEY}", or give the base_url of a server that needs none`)
	case c.BaseURL == "":
		return nil
	}
	u, err := url.Parse(c.BaseURL)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" {
		return errors.New("base_url is not a web address: write it like http://127.0.0.1:8080/v1")
	}
	if u.User != nil || u.RawQuery != "" {
		return errors.New("base_url takes no password and no query: put a secret in api_key, and for Azure use the address that ends in /openai/v1")
	}
	return nil
}
