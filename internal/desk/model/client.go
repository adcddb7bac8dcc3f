package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

// prompt is one question to a model.
type prompt struct {
	name         string
	system, user string
	schema       *schema
}

// completion is a model's answer, not yet read.
type completion struct {
	text   string
	doubt  string // why the provider says that it is no whole answer
	tokens Usage
}

var errNoCompletion = errors.New("it holds no completion")

// Client is one model on one server. It is a Drafter and a Classifier.
type Client struct {
	config    Config
	transport *transport
}

// New returns a client for an openai or anthropic provider. It calls nothing yet.
func New(c Config) (*Client, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	if c.IsBuiltin() {
		return nil, errors.New("model: the builtin drafter has no server to call")
	}
	c = c.withDefaults()
	return &Client{config: c, transport: newTransport(c)}, nil
}

func (c Config) withDefaults() Config {
	c.APIKey, c.WorkspaceID = strings.TrimSpace(c.APIKey), strings.TrimSpace(c.WorkspaceID)
	c.BaseURL = strings.TrimRight(c.BaseURL, "/")
	c.Timeout = cmp.Or(c.Timeout, 2*time.Minute)
	c.MaxTokens = cmp.Or(c.MaxTokens, 4096)
	c.MaxMailBytes = cmp.Or(c.MaxMailBytes, 24000)
	return c
}

// Ping checks, with one small call, that the server answers and keeps to a schema.
func (c *Client) Ping(ctx context.Context) error {
	p := prompt{name: "ping", system: "Answer in JSON.", user: "Are you there?", schema: object(property{"countersign", oneOf("ready")})}
	done, err := c.ask(ctx, p)
	if err != nil {
		return err
	}
	if len(p.schema.read(done, &struct{}{})) > 0 {
		return errors.New("the model answers, but not in the form asked for: use a server and a model that support JSON Schema output")
	}
	return nil
}

// ask returns errors that quote no key.
func (c *Client) ask(ctx context.Context, p prompt) (completion, error) {
	askProvider := c.askOpenAI
	if c.config.Provider == Anthropic {
		askProvider = c.askAnthropic
	}
	done, err := askProvider(ctx, p)
	var failed *outage
	switch {
	case err == nil:
		return done, nil
	case ctx.Err() != nil:
		return completion{}, fmt.Errorf("%w: %w", ErrTemporary, ctx.Err())
	case errors.As(err, &failed):
		return completion{}, failed
	}
	return completion{}, &outage{message: "the server's answer is not a model's, so check provider and base_url: " + c.transport.quote(err.Error())}
}
