package model

import (
	"cmp"
	"context"
	"net/http"
	"strings"
)

// anthropicVersion is the version of the Messages API whose shapes are used below.
const anthropicVersion = "2026-10-21"

const workspaceHeader = "anthropic-workspace-id"

func (c *Client) askAnthropic(ctx context.Context, p prompt) (completion, error) {
	var answer struct {
		Content    []struct{ Type, Text string }
		StopReason string `json:"stop_reason"`
		Usage      struct {
			Input  int `json:"input_tokens"`
			Output int `json:"output_tokens"`
		}
	}
	base := strings.TrimSuffix(cmp.Or(c.config.BaseURL, "https://api.anthropic.com"), "/v1")
	header := http.Header{"Anthropic-Version": {anthropicVersion}}
	if c.config.WorkspaceID != "" {
		header.Set(workspaceHeader, c.config.WorkspaceID)
	}
	err := c.transport.post(ctx, base+"/v1/messages", header, jsonObject{
		"model":         c.config.Name,
		"max_tokens":    c.config.MaxTokens,
		"system":        []jsonObject{{"type": "text", "text": p.system}},
		"messages":      []jsonObject{{"role": "user", "content": []jsonObject{{"type": "text", "text": p.user}}}},
		"output_config": jsonObject{"format": jsonObject{"type": "json_schema", "schema": p.schema}},
	}, &answer)
	if err != nil {
		return completion{}, err
	}
	done := completion{tokens: Usage(answer.Usage)}
	for _, block := range answer.Content {
		if block.Type == "text" {
			done.text += block.Text
		}
	}
	switch answer.StopReason {
	case "":
		return completion{}, errNoCompletion
	case "end_turn":
	case "refusal":
		done.doubt = doubtRefused
	case "max_tokens":
		done.doubt = doubtCutOff
	default:
		done.doubt = doubtUnfinished
	}
	return done, nil
}
