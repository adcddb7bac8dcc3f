package upstream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// maxTools bounds a server's list, and so its pages.
const maxTools = 5000

// A session is one life of a connection.
type session struct {
	client  *mcp.ClientSession
	wire    *wire
	process *process // nil over HTTP
	ended   chan struct{}
}

// open starts or reaches the server, and agrees on a protocol.
func (s *server) open(ctx context.Context) (*session, error) {
	n, web := &session{ended: make(chan struct{})}, &endpoint{headers: s.config.Headers}
	if s.config.URL != "" {
		conn, err := web.connect(ctx, s.config.URL)
		if err != nil {
			return nil, err
		}
		n.wire = &wire{receive: conn.Read, send: conn.Write, close: conn.Close}
	} else {
		p, err := start(s.config, s.dir, func(text string) { s.log.Debug("an upstream wrote", "text", s.hide.Replace(text)) })
		if err != nil {
			return nil, err
		}
		n.process, n.wire = p, &wire{receive: p.receive, send: p.send, close: sync.OnceValue(p.close)}
	}
	// With no capabilities, a server cannot ask for roots, a model's help or a user's input.
	client := mcp.NewClient(&mcp.Implementation{Name: "countersign", Version: "1"}, &mcp.ClientOptions{
		Capabilities:           &mcp.ClientCapabilities{},
		MultiRoundTrip:         &mcp.MultiRoundTripOptions{Disabled: true},
		ToolListChangedHandler: func(context.Context, *mcp.ToolListChangedRequest) { s.doubt() },
	})
	client.AddSendingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
			result, err := next(ctx, method, req)
			if agreed, is := result.(*mcp.InitializeResult); is && err == nil {
				web.version.Store(&agreed.ProtocolVersion)
			} else if list, is := result.(*mcp.ListToolsResult); is && err == nil {
				list.TTLMs = 0 // a pin is checked against the server, never the SDK's cache
			}
			return result, err
		}
	})
	var err error
	if n.client, err = client.Connect(ctx, n.wire, nil); err != nil {
		return nil, n.close(err)
	}
	go func() {
		_ = n.client.Wait() // close tells the cause
		close(n.ended)
	}()
	return n, nil
}

// close ends the session, and returns the cause with what a program had to say.
func (n *session) close(cause error) error {
	_ = n.wire.Close() // first, since the SDK would wait for calls that hang
	if n.client != nil {
		_ = n.client.Close()
	}
	if errors.Is(cause, context.DeadlineExceeded) {
		cause = errors.New("it does not answer within its timeout")
	}
	if n.process != nil {
		return fmt.Errorf("%w; %s", cause, n.process.lastWords())
	}
	return cause
}

// list asks for every tool. Those that are in known already are kept, with their compiled schemas.
func (n *session) list(ctx context.Context, known tools) (tools, error) {
	all, cursor := tools{}, ""
	for range maxTools {
		x, err := n.wire.watch(ctx, func(ctx context.Context) error {
			_, err := n.client.ListTools(ctx, &mcp.ListToolsParams{Cursor: cursor})
			return err
		})
		answer := x.answer.Load()
		if err != nil || answer == nil {
			return nil, cmp.Or(err, errors.New("it sent no list of tools"))
		}
		var page struct {
			Tools      []Definition
			NextCursor string
		}
		if err := json.Unmarshal(answer.Result, &page); err != nil {
			return nil, fmt.Errorf("its list of tools cannot be read: %w", err)
		}
		for _, d := range page.Tools {
			if all[d.Name] != nil {
				return nil, fmt.Errorf("it lists the tool %.80q twice", d.Name)
			}
			all[d.Name] = newTool(d)
			if old := known[d.Name]; old != nil && old.Pin == all[d.Name].Pin {
				all[d.Name] = old
			}
		}
		if cursor = page.NextCursor; len(all) > maxTools {
			break
		} else if cursor == "" {
			return all, nil
		}
	}
	return nil, fmt.Errorf("it lists more than %d tools or pages", maxTools)
}
