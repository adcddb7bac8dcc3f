package upstream

import (
	"context"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// connections are dropped before common servers drop them, at five seconds: a
// call that meets a closing connection would end as unknown.
var connections = &http.Transport{
	Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, TLSHandshakeTimeout: 10 * time.Second,
	IdleConnTimeout: 2 * time.Second, MaxIdleConnsPerHost: maxCalls,
}

// An endpoint is a server that speaks streamable HTTP.
type endpoint struct {
	headers map[string]string
	// version is the protocol's, once agreed. The SDK does not tell a wrapped connection.
	version atomic.Pointer[string]
}

func (e *endpoint) connect(ctx context.Context, url string) (mcp.Connection, error) {
	// A redirect would carry the credentials to another address.
	client := &http.Client{Transport: e, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return (&mcp.StreamableClientTransport{Endpoint: url, HTTPClient: client, MaxEventSize: maxMessage}).Connect(ctx)
}

// RoundTrip adds the credentials, and notes how far a request got.
func (e *endpoint) RoundTrip(req *http.Request) (*http.Response, error) {
	x := exchangeOf(req.Context())
	req = req.Clone(httptrace.WithClientTrace(req.Context(), &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { x.sent.Store(true) }}))
	for name, value := range e.headers {
		req.Header.Set(name, value)
	}
	if version := e.version.Load(); version != nil {
		req.Header.Set("Mcp-Protocol-Version", *version)
	}
	resp, err := connections.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	if req.Method == http.MethodPost { // a GET resumes an answer, and its refusal says nothing of the call
		x.status.CompareAndSwap(0, int32(resp.StatusCode))
	}
	resp.Body = http.MaxBytesReader(nil, resp.Body, maxMessage)
	return resp, nil
}
