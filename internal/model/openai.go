package model

import (
	"context"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// Text takes about four bytes a token. A server that counts far fewer tokens
// in a long prompt has dropped part of it, as Ollama does without saying so.
const (
	mostBytesPerToken = 6
	smallestContext   = 2000
)

func openAIProvider(c Config, t *transport) provider {
	settings := openai.DefaultConfig(c.APIKey)
	settings.HTTPClient = t
	if c.BaseURL != "" {
		settings.BaseURL = strings.TrimRight(c.BaseURL, "/")
	}
	client := openai.NewClientWithConfig(settings)

	return func(ctx context.Context, p prompt) (completion, error) {
		// Reasoning models refuse max_tokens and temperature, so neither is sent.
		resp, err := client.CreateChatCompletion(ctx, openai.ChatCompletionRequest{
			Model:               c.Name,
			MaxCompletionTokens: c.MaxTokens,
			Messages: []openai.ChatCompletionMessage{
				{Role: openai.ChatMessageRoleSystem, Content: p.system},
				{Role: openai.ChatMessageRoleUser, Content: p.user},
			},
			ResponseFormat: &openai.ChatCompletionResponseFormat{
				Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
				JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: p.name, Strict: true, Schema: p.schema},
			},
		})
		if err != nil {
			return completion{}, err
		}
		if len(resp.Choices) == 0 {
			return completion{}, errNoCompletion
		}
		choice := resp.Choices[0]
		done := completion{text: choice.Message.Content, tokens: Usage{resp.Usage.PromptTokens, resp.Usage.CompletionTokens}}
		switch read := done.tokens.Input; {
		case choice.Message.Refusal != "" || choice.FinishReason == openai.FinishReasonContentFilter:
			done.doubt = doubtRefused
		case choice.FinishReason == openai.FinishReasonLength:
			done.doubt = doubtCutOff
		case choice.FinishReason != openai.FinishReasonStop || len(choice.Message.ToolCalls) > 0:
			done.doubt = doubtUnfinished
		case read >= smallestContext && len(p.system)+len(p.user) > read*mostBytesPerToken:
			done.doubt = doubtOverflow
		}
		return done, nil
	}
}
