package upstream

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// maxMessage bounds what a server may send at once. A longer message ends the connection.
const maxMessage = 64 << 20

// An exchange is what the wire saw of one request.
type exchange struct {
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
}

// watch runs one request of the SDK's, and returns what became of it.
func (w *wire) watch(ctx context.Context, request func(context.Context) error) (*exchange, error) {
	x := &exchange{}
	err := request(context.WithValue(ctx, exchangeKey{}, x))
	w.waiting.Delete(x.id)
	return x, err
}

func (w *wire) Connect(context.Context) (mcp.Connection, error) { return w, nil }
func (w *wire) SessionID() string                               { return "" }
func (w *wire) Close() error                                    { return w.close() }

func (w *wire) Write(ctx context.Context, message jsonrpc.Message) error {
	request, _ := message.(*jsonrpc.Request)
	if x, watched := ctx.Value(exchangeKey{}).(*exchange); watched && request != nil && request.IsCall() {
		x.id = request.ID
		w.waiting.Store(x.id, x)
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
	}
	return message, err
}
