package upstream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/proposal"
)

// maxListed bounds each of a server's lists, and so its pages.
const maxListed = 5000

// everyPage returns the entries of a list, which its answers hold under key.
func (n *session) everyPage(ctx context.Context, key string, ask func(ctx context.Context, cursor string) error) ([]proposal.Value, error) {
	var all []proposal.Value
	var cursor proposal.Value
	for range maxListed {
		x := &exchange{emptyCursor: cursor == `""`}
		result, err := n.wire.watch(ctx, x, func(ctx context.Context) error { return ask(ctx, cursor.String()) })
		// An empty cursor is one like any other. But some servers end a list with
		// it, and show that by refusing it or by starting again.
		if x.emptyCursor && codeOf(err) == jsonrpc.CodeInvalidParams {
			return all, nil
		} else if err != nil {
			return nil, err
		}
		page := result.Members()
		entries := page[key].Items()
		if page == nil || entries == nil && page[key].Kind() != proposal.Null {
			return nil, fmt.Errorf("its list of %s cannot be read", key)
		}
		cursor = page["nextCursor"]
		if x.emptyCursor && (len(entries) == 0 && cursor == `""` || len(entries) > 0 && len(all) > 0 && nameOf(entries[0]) == nameOf(all[0])) {
			return all, nil
		}
		if all = append(all, entries...); len(all) > maxListed {
			break
		} else if cursor.Kind() == proposal.Null {
			return all, nil
		}
	}
	return nil, fmt.Errorf("it lists more than %d %s or pages", maxListed, key)
}

func nameOf(entry proposal.Value) proposal.Value {
	members := entry.Members()
	return cmp.Or(members["uri"], members["uriTemplate"], members["name"])
}

func codeOf(err error) int64 {
	if refusal, is := errors.AsType[*jsonrpc.Error](err); is {
		return refusal.Code
	}
	return 0
}

// list asks for every tool. Those that are in known already are kept, with their compiled schemas.
func (n *session) list(ctx context.Context, known tools) (tools, error) {
	entries, err := n.everyPage(ctx, "tools", func(ctx context.Context, cursor string) error {
		_, err := n.client.ListTools(ctx, &mcp.ListToolsParams{Cursor: cursor})
		return err
	})
	if err != nil && (n.offers().Tools != nil || codeOf(err) != jsonrpc.CodeMethodNotFound) {
		return nil, err
	}
	return byName(entries, known, "tool", func(entry struct {
		Definition
		Execution struct{ TaskSupport string }
	},
	) *Tool {
		t := newTool(entry.Definition)
		t.taskOnly = entry.Execution.TaskSupport == "required"
		return t
	})
}

// listPrompts is list for prompts.
func (n *session) listPrompts(ctx context.Context, known tools) (tools, error) {
	if n.offers().Prompts == nil {
		return tools{}, nil
	}
	entries, err := n.everyPage(ctx, "prompts", func(ctx context.Context, cursor string) error {
		_, err := n.client.ListPrompts(ctx, &mcp.ListPromptsParams{Cursor: cursor})
		return err
	})
	if err != nil {
		return nil, err
	}
	return byName(entries, known, "prompt", newPrompt)
}

func byName[Entry any](entries []proposal.Value, known tools, noun string, read func(Entry) *Tool) (tools, error) {
	all := tools{}
	for _, written := range entries {
		var entry Entry
		if err := json.Unmarshal([]byte(written), &entry); err != nil {
			return nil, fmt.Errorf("its list of %ss cannot be read: %w", noun, err)
		}
		t := read(entry)
		if all[t.Name] != nil {
			return nil, fmt.Errorf("it lists the %s %.80q twice", noun, t.Name)
		}
		if old := known[t.Name]; old != nil && old.Pin == t.Pin && old.taskOnly == t.taskOnly {
			t = old
		}
		all[t.Name] = t
	}
	return all, nil
}
