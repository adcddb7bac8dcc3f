package upstream

import (
	"context"
	"io"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const sessionHeader = "Mcp-Session-Id"

// connections are dropped before common servers drop them, at five seconds: a
// call that meets a closing connection would end as unknown.
var connections = &http.Transport{
	Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, TLSHandshakeTimeout: 10 * time.Second,
	IdleConnTimeout: 2 * time.Second, MaxIdleConnsPerHost: maxCalls,
}

// An endpoint is a server that speaks streamable HTTP. Each message gets a connection
// of the SDK's to itself, since one of those that fails takes all its requests with it.
type endpoint struct {
	url     string
	headers map[string]string
	// missed is told when notices of change may have been lost.
	missed func()

	version, session atomic.Pointer[string] // once agreed
	incoming         chan jsonrpc.Message
	life             context.Context
	end              context.CancelFunc
}

func newEndpoint(c Config, missed func()) *endpoint {
	e := &endpoint{url: c.URL, headers: c.Headers, missed: missed, incoming: make(chan jsonrpc.Message)}
	e.life, e.end = context.WithCancel(context.Background())
	return e
}

// client follows no redirect, which would carry the credentials to another address.
func (e *endpoint) client() *http.Client {
	return &http.Client{Transport: e, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
}

func (e *endpoint) receive(ctx context.Context) (jsonrpc.Message, error) {
	select {
	case message := <-e.incoming:
		return message, nil
	case <-e.life.Done():
		return nil, io.EOF
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (e *endpoint) deliver(message jsonrpc.Message) {
	select {
	case e.incoming <- message:
	case <-e.life.Done():
	}
}

// send reports a failure as the answer to that one request. An error would end the session.
func (e *endpoint) send(ctx context.Context, message jsonrpc.Message) error {
	request, _ := message.(*jsonrpc.Request)
	if request != nil && request.Method == "subscriptions/listen" {
		go e.keepOpen(func() bool { e.post(e.life, request)(); return true })
		return nil
	}
	if await := e.post(ctx, message); request != nil && request.IsCall() {
		go func() { e.deliver(await()) }()
	} else {
		await()
	}
	return nil
}

// post sends a message. The function that it returns must be called: it passes on
// what the server says before its answer, and returns the answer, if one is due.
func (e *endpoint) post(ctx context.Context, message jsonrpc.Message) (await func() *jsonrpc.Response) {
	ctx, cancel := context.WithCancel(ctx)
	detach := context.AfterFunc(e.life, cancel)
	conn, err := (&mcp.StreamableClientTransport{Endpoint: e.url, HTTPClient: e.client(), MaxEventSize: maxMessage}).Connect(ctx)
	if err == nil {
		err = conn.Write(ctx, message)
	}
	return func() *jsonrpc.Response {
		defer cancel()
		defer detach()
		if conn != nil {
			defer conn.Close()
		}
		request, _ := message.(*jsonrpc.Request)
		if request == nil || !request.IsCall() {
			return nil
		}
		for err == nil {
			var next jsonrpc.Message
			next, err = conn.Read(ctx)
			if answer, is := next.(*jsonrpc.Response); is && answer.ID == request.ID {
				return answer
			} else if err == nil {
				e.deliver(next)
			}
		}
		return &jsonrpc.Response{ID: request.ID, Error: err}
	}
}

func (e *endpoint) close() error {
	e.end()
	if e.session.Load() == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), exitGrace)
	defer cancel()
	resp, err := e.ask(ctx, http.MethodDelete)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

// ask makes a request that has no body.
func (e *endpoint) ask(ctx context.Context, method string) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, method, e.url, nil)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Accept", EventStream)
	return e.client().Do(req)
}

// RoundTrip adds the credentials and the session, and notes how far a request got.
func (e *endpoint) RoundTrip(req *http.Request) (*http.Response, error) {
	x := exchangeOf(req.Context())
	req = req.Clone(httptrace.WithClientTrace(req.Context(), &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { x.sent.Store(true) }}))
	if name := req.Header.Get(NameHeader); name != "" { // so the server is of a revision that mirrors the body
		req.Header.Set(NameHeader, EncodeHeader(name))
		for name, value := range x.params {
			req.Header.Set(name, value)
		}
	}
	for name, value := range e.headers {
		req.Header.Set(name, value)
	}
	for name, value := range map[string]*string{"Mcp-Protocol-Version": e.version.Load(), sessionHeader: e.session.Load()} {
		if value != nil {
			req.Header.Set(name, *value)
		}
	}
	resp, err := connections.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	if req.Method == http.MethodPost { // a GET resumes an answer, and its refusal says nothing of the call
		x.status.CompareAndSwap(0, int32(resp.StatusCode))
	}
	if id := resp.Header.Get(sessionHeader); id != "" && resp.StatusCode == http.StatusOK && e.version.Load() == nil {
		e.session.Store(&id)
	}
	resp.Header.Del(sessionHeader) // or the SDK would end the session with this one message
	resp.Body = http.MaxBytesReader(nil, resp.Body, maxMessage)
	return resp, nil
}
