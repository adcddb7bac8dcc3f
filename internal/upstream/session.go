package upstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// A session is one life of a connection.
type session struct {
	client  *mcp.ClientSession
	wire    *wire
	process *process // nil over HTTP
	ended   chan struct{}
	// inUse is held for reading by each call in flight, and for good by whoever gives the session up.
	inUse sync.RWMutex
}

// errUncached keeps an answer from the SDK's caches. The wire has it already.
var errUncached = errors.New("the answer is not for the SDK")

// open starts or reaches the server, and agrees on a protocol.
func (s *server) open(ctx context.Context) (*session, error) {
	n := &session{ended: make(chan struct{})}
	var web *endpoint
	if s.config.URL != "" {
		web = newEndpoint(s.config, func() { s.doubt(); s.doubtCatalog() })
		n.wire = &wire{receive: web.receive, send: web.send, close: sync.OnceValue(web.close)}
	} else {
		p, err := start(s.config, s.dir, func(text string) { s.log.Debug("an upstream wrote", "text", s.hide.Replace(text)) })
		if err != nil {
			return nil, err
		}
		n.process, n.wire = p, &wire{receive: p.receive, send: p.send, close: sync.OnceValue(p.close)}
	}
	// With no capabilities, a server cannot ask for roots, a model's help or a user's input.
	client := mcp.NewClient(&mcp.Implementation{Name: "countersign", Version: "1"}, &mcp.ClientOptions{
		Capabilities:               &mcp.ClientCapabilities{},
		MultiRoundTrip:             &mcp.MultiRoundTripOptions{Disabled: true},
		ToolListChangedHandler:     func(context.Context, *mcp.ToolListChangedRequest) { s.doubt() },
		PromptListChangedHandler:   func(context.Context, *mcp.PromptListChangedRequest) { s.doubtCatalog() },
		ResourceListChangedHandler: func(context.Context, *mcp.ResourceListChangedRequest) { s.doubtCatalog() },
	})
	client.AddSendingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
			result, err := next(ctx, method, req)
			if agreed, is := result.(*mcp.InitializeResult); is && err == nil && web != nil {
				web.version.Store(&agreed.ProtocolVersion)
			} else if err == nil && ctx.Value(exchangeKey{}) != nil { // a pin is checked, and a read is made, at the server
				return nil, errUncached
			}
			return result, err
		}
	})
	var err error
	if n.client, err = client.Connect(ctx, n.wire, nil); err != nil {
		return nil, n.close(err)
	}
	if web != nil && web.version.Load() != nil {
		go web.keepOpen(web.listen)
	}
	go func() {
		_ = n.client.Wait() // close tells the cause
		close(n.ended)
	}()
	return n, nil
}

func (n *session) offers() *mcp.ServerCapabilities {
	return cmp.Or(n.client.InitializeResult().Capabilities, &mcp.ServerCapabilities{})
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
