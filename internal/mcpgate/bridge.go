package mcpgate

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	// maxLine is far above what the server takes, so that its refusal reaches the client.
	maxLine     = 64 << 20
	maxInFlight = 256
)

// Bridge carries a stdio client's messages to /mcp unchanged. It keeps no
// session, so the server may restart under it.
type Bridge struct {
	// URL is the server's, with or without /mcp.
	URL, Key string
	// Scope is the tenant of every call, if any.
	Scope string
	Wait  time.Duration

	mu      sync.Mutex // guards the rest
	out     io.Writer
	version string
	open    sync.Map // *context.CancelFunc by request
}

// Run answers each request as its answer comes, until the input ends and all are answered.
func (b *Bridge) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	b.out = out
	var answering sync.WaitGroup
	defer answering.Wait()
	listening, stopListening := context.WithCancel(ctx)
	defer stopListening()
	listenOnce := sync.OnceFunc(func() { answering.Go(func() { b.listen(listening, message{}, nil) }) })
	room := make(chan struct{}, maxInFlight)
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		line := bytes.Clone(bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff"))))
		var m message
		switch err := json.Unmarshal(line, &m); {
		case len(line) == 0:
		case !json.Valid(line):
			b.write(m.refusal(jsonrpc.CodeParseError, "Each line must be one JSON-RPC message."))
		case err != nil:
			b.write(m.refusal(jsonrpc.CodeInvalidRequest, "This is not one JSON-RPC request."))
		case m.Method == "notifications/cancelled":
			b.cancel(m.Params.RequestID)
		case m.Method == "notifications/initialized" && b.agreed() != "":
			listenOnce()
		case m.ID == "" || m.Method == "": // a server with no sessions has no use for the rest
		case m.Method == listenMethod:
			ctx, end := b.begin(listening, m.ID)
			answering.Go(func() { defer end(); b.listen(ctx, m, line) })
		default:
			room <- struct{}{}
			ctx, end := b.begin(ctx, m.ID)
			answering.Go(func() {
				defer func() { <-room }()
				defer end()
				if answer := b.answer(ctx, m, line); ctx.Err() == nil {
					b.write(answer)
				}
			})
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.New("a message is longer than 64 MiB, and the server takes 1 MiB")
	}
	return lines.Err()
}

// begin returns a context that ends when the client cancels the request. That ends the waiting, and not the proposal.
func (b *Bridge) begin(ctx context.Context, id proposal.Value) (_ context.Context, end func()) {
	ctx, cancel := context.WithCancel(ctx)
	b.open.Store(id, &cancel)
	return ctx, func() {
		cancel()
		b.open.CompareAndDelete(id, &cancel)
	}
}

func (b *Bridge) cancel(id proposal.Value) {
	if cancel, open := b.open.Load(id); open {
		(*cancel.(*context.CancelFunc))()
	}
}

func (b *Bridge) write(message []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	_, _ = b.out.Write(append(message, '\n')) // the client has gone, and its input ends next
}

// agreed returns the revision of the handshake, if there was one.
func (b *Bridge) agreed() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.version
}
