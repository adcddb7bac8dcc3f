package upstream

import (
	"encoding/json"
	"errors"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Result is what a tool answered, less the members that concern only its own connection.
type Result struct {
	Content           []proposal.Value `json:"content"`
	StructuredContent proposal.Value   `json:"structuredContent,omitempty"`
	IsError           bool             `json:"isError,omitempty"`
}

// ErrNeedsInput is the error for a tool that asks a question in place of running.
var ErrNeedsInput = errors.New("the upstream asks for more input, which the gateway cannot give")

// ReadResult reads what Call returned, or a Result that was stored.
func ReadResult(answer proposal.Value) (Result, error) {
	var r struct {
		Result
		ResultType string `json:"resultType"`
	}
	switch err := json.Unmarshal([]byte(answer), &r); {
	case r.ResultType == "input_required":
		return Result{}, ErrNeedsInput
	case err != nil, r.Content == nil && r.StructuredContent == "" && !r.IsError, r.ResultType != "" && r.ResultType != "complete":
		return Result{}, errors.New("the tool's answer is no result")
	case r.Content == nil:
		r.Content = []proposal.Value{}
	}
	if r.StructuredContent.Kind() == proposal.Null {
		r.StructuredContent = ""
	}
	return r.Result, nil
}

// Text returns a block of content that holds text.
func Text(text string) proposal.Value { return `{"type":"text","text":` + proposal.Text(text) + `}` }
