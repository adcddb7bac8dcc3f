package mcpgate

import (
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/upstream"
)

func TestWhatAToolReturnedIsTrustedOnlyWhereThePolicySays(t *testing.T) {
	const policy = `version: 1
owners: { lead: sam@shop.example }
actions:
  search: { tool: { upstream: notes, pin: PIN(search) }, tier: auto, fields: { path: {} }, returns: { note: "notes[].id" } }
  append: { tool: { upstream: notes, pin: PIN(append) }, tier: auto, target: path, fields: { path: { from: [returned: note] } } }
`
	r := startRig(t, policy, func(r *rig, _ map[string]*upstream.Config) {
		r.notes.Offer("search", noteSchema, func() (*mcp.CallToolResult, error) {
			return &mcp.CallToolResult{
				Content:           []mcp.Content{&mcp.TextContent{Text: `{"notes": [{"id": "n_in_text"}]}`}},
				StructuredContent: map[string]any{"notes": []any{map[string]any{"id": "n_81", "title": "n_in_title"}, map[string]any{"id": "n_82"}}},
			}, nil
		})
	})
	r.pending("append", `{"path":"n_82"}`)
	r.says(r.call("search", `{"path":"budget"}`), "n_in_text")
	r.success(r.call("append", `{"path":"n_81"}`), `{"path":"n_81"}`)
	r.pending("append", `{"path":"n_in_title"}`)
	r.pending("append", `{"path":"n_in_text"}`)
	r.ran(`search {"path":"budget"}`, `append {"path":"n_81"}`)
}
