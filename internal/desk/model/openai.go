package model

import (
	"cmp"
	"context"
	"net/http"
)

// Text takes about four bytes a token. A server that counts far fewer tokens
// in a long prompt has dropped part of it, as Ollama does without saying so.
const (
	mostBytesPerToken = 6
	smallestContext   = 2000
)

func (c *Client) askOpenAI(ctx context.Context, p prompt) (completion, error) {
	var answer struct {
		Choices []struct {
			Message struct {
				Content   any // anything but a string is read as no usable answer
				Refusal   string
				ToolCalls []any `json:"tool_calls"`
			}
			FinishReason string `json:"finish_reason"`
		}
		Usage struct {
			Input  int `json:"prompt_tokens"`
			Output int `json:"completion_tokens"`
		}
	}
	// Reasoning models refuse max_tokens and temperature, so neither is sent.
	err := c.transport.post(ctx, cmp.Or(c.config.BaseURL, "https://api.openai.com/v1")+"/chat/completions", http.Header{}, jsonObject{
		"model":                 c.config.Name,
		"max_completion_tokens": c.config.MaxTokens,
		"messages":              []jsonObject{{"role": "system", "content": p.system}, {"role": "user", "content": p.user}},
		"response_format":       jsonObject{"type": "json_schema", "json_schema": jsonObject{"name": p.name, "strict": true, "schema": p.schema}},
		"stream":                false,
	}, &answer)
	if err != nil {
		return completion{}, err
	}
	if len(answer.Choices) == 0 {
		return completion{}, errNoCompletion
	}
	choice := answer.Choices[0]
	text, _ := choice.Message.Content.(string)
	done := completion{text: text, tokens: Usage(answer.Usage)}
	switch read := done.tokens.Input; {
	case choice.Message.Refusal != "" || choice.FinishReason == "content_filter":
		done.doubt = doubtRefused
	case choice.FinishReason == "length":
		done.doubt = doubtCutOff
	case choice.FinishReason != "stop" || len(choice.Message.ToolCalls) > 0:
		done.doubt = doubtUnfinished
	case read >= smallestContext && len(p.system)+len(p.user) > read*mostBytesPerToken:
		done.doubt = doubtOverflow
	}
	return done, nil
}
