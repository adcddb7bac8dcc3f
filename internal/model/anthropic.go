package model

import (
	"context"
	"strings"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
)

func anthropicProvider(c Config, t *transport) provider {
	options := []option.RequestOption{
		option.WithEnvironmentProduction(),
		option.WithAPIKey(c.APIKey),
		option.WithHTTPClient(t),
		option.WithMaxRetries(0),
		// Without a timeout of its own the SDK refuses a large max_tokens.
		option.WithRequestTimeout((retries + 1) * (c.Timeout + longestWait)),
	}
	if c.BaseURL != "" {
		options = append(options, option.WithBaseURL(strings.TrimSuffix(strings.TrimRight(c.BaseURL, "/"), "/v1")))
	}
	// anthropic.NewClient would take a key, an address and headers from the environment.
	messages := anthropic.NewMessageService(options...)

	return func(ctx context.Context, p prompt) (completion, error) {
		resp, err := messages.New(ctx, anthropic.MessageNewParams{
			Model:        c.Name,
			MaxTokens:    int64(c.MaxTokens),
			System:       []anthropic.TextBlockParam{{Text: p.system}},
			Messages:     []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(p.user))},
			OutputConfig: anthropic.OutputConfigParam{Format: anthropic.JSONOutputFormatParam{Schema: p.schema.keywords()}},
		})
		if err != nil {
			return completion{}, err
		}
		if resp == nil || resp.StopReason == "" {
			return completion{}, errNoCompletion
		}
		done := completion{tokens: Usage{int(resp.Usage.InputTokens), int(resp.Usage.OutputTokens)}}
		for _, block := range resp.Content {
			if block.Type == "text" {
				done.text += block.Text
			}
		}
		switch resp.StopReason {
		case anthropic.StopReasonEndTurn:
		case anthropic.StopReasonRefusal:
			done.doubt = doubtRefused
		case anthropic.StopReasonMaxTokens:
			done.doubt = doubtCutOff
		default:
			done.doubt = doubtUnfinished
		}
		return done, nil
	}
}
