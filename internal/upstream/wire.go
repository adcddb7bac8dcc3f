package upstream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"sync"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/proposal"
)

// maxMessage bounds what a server may send at once. A longer message ends the connection.
const maxMessage = 64 << 20

// An exchange is one request: what the wire adds to it, and what the wire saw of it.
type exchange struct {
	params      map[string]string // the Mcp-Param headers
	emptyCursor bool              // which the SDK would leave out

	// sent says that the server may have the whole request.
	sent   atomic.Bool
	status atomic.Int32 // over HTTP
	answer atomic.Pointer[jsonrpc.Response]
	id     jsonrpc.ID
}

type exchangeKey struct{}

func exchangeOf(ctx context.Context) *exchange {
	if x, watched := ctx.Value(exchangeKey{}).(*exchange); watched {
		return x
	}
	return &exchange{}
}

// A wire is a connection that hands over answers as they were written. The SDK
// reads their numbers as floats, and does not say whether a failed call left.
type wire struct {
	receive func(context.Context) (jsonrpc.Message, error)
	send    func(context.Context, jsonrpc.Message) error
	close   func() error

	waiting sync.Map // *exchange by jsonrpc.ID
	reports sync.Map // func(Progress) by token
}

// watch runs one request of the SDK's, and returns its result.
func (w *wire) watch(ctx context.Context, x *exchange, request func(context.Context) error) (proposal.Value, error) {
	err := request(context.WithValue(ctx, exchangeKey{}, x))
	w.waiting.Delete(x.id)
	if answer := x.answer.Load(); answer != nil && answer.Error == nil {
		return proposal.Value(answer.Result), nil
	}
	return "", cmp.Or(err, errors.New("no answer came"))
}

func (w *wire) Connect(context.Context) (mcp.Connection, error) { return w, nil }
func (w *wire) SessionID() string                               { return "" }
func (w *wire) Close() error                                    { return w.close() }

func (w *wire) Write(ctx context.Context, message jsonrpc.Message) error {
	request, _ := message.(*jsonrpc.Request)
	if x, watched := ctx.Value(exchangeKey{}).(*exchange); watched && request != nil && request.IsCall() {
		x.id = request.ID
		w.waiting.Store(x.id, x)
		if x.emptyCursor {
			members := map[string]proposal.Value{"cursor": `""`}
			maps.Copy(members, proposal.Value(request.Params).Members())
			request.Params = proposal.Encode(members)
		}
	} else if watched { // the notice of a cancelled call has that call's context
		ctx = context.WithValue(ctx, exchangeKey{}, nil)
	}
	return w.send(ctx, message)
}

func (w *wire) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := w.receive(ctx)
	if answer, is := message.(*jsonrpc.Response); is {
		if x, awaited := w.waiting.LoadAndDelete(answer.ID); awaited {
			x.(*exchange).answer.Store(answer)
		}
	} else if notice, is := message.(*jsonrpc.Request); is && notice.Method == "notifications/progress" {
		w.report(notice.Params)
	}
	return message, err
}

// report passes progress on before the next message is read, so that none arrives after its call's answer.
func (w *wire) report(params json.RawMessage) {
	var notice struct {
		ProgressToken string
		Progress
	}
	if json.Unmarshal(params, &notice) == nil {
		if report, awaited := w.reports.Load(notice.ProgressToken); awaited {
			report.(func(Progress))(notice.Progress)
		}
	}
}
