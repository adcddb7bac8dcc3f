package mcpgate

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

// answerGrace is how much longer than it should the server may be silent.
const answerGrace = 10 * time.Second

// answer returns the answer to a request, and writes the progress that comes before it.
func (b *Bridge) answer(ctx context.Context, m message, line []byte) []byte {
	status, body, err := b.exchange(ctx, m, line, false, func(_ string, notice []byte) { b.write(notice) })
	return b.word(m, status, body, err)
}

// listen keeps a stream of notices open across the server's restarts. m is the
// client's subscriptions/listen or, for a client of an earlier revision, empty.
func (b *Bridge) listen(ctx context.Context, m message, line []byte) {
	subscribed := false
	for resumed := false; ; resumed = true {
		status, body, err := b.exchange(ctx, m, line, resumed, func(method string, notice []byte) {
			if method != acknowledged || !subscribed {
				b.write(notice)
			}
			subscribed = true
		})
		if refused := err == nil && status != http.StatusOK && status < http.StatusInternalServerError; refused {
			if m.ID != "" {
				b.write(b.word(m, status, body, nil))
			}
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(lookEvery):
		}
	}
}

// word turns what came of an exchange into one line for the client.
func (b *Bridge) word(m message, status int, body []byte, err error) []byte {
	var reply struct {
		JSONRPC string
		Detail  string
		Result  struct{ ProtocolVersion string }
	}
	_ = json.Unmarshal(body, &reply) // a proxy's page has none of these
	switch {
	case err != nil:
		return m.unavailable(fmt.Sprintf("Countersign cannot be reached (%v).", err))
	case reply.JSONRPC != "":
		if m.Method == "initialize" {
			b.mu.Lock()
			defer b.mu.Unlock()
			b.version = reply.Result.ProtocolVersion
		}
		return proposal.Encode(json.RawMessage(body))
	case status >= http.StatusInternalServerError:
		return m.unavailable(fmt.Sprintf("Countersign answered %d.", status))
	case status == http.StatusUnauthorized:
		return m.refusal(jsonrpc.CodeInvalidRequest, "Countersign does not know the key in COUNTERSIGN_KEY, or it was revoked.")
	case status == http.StatusBadRequest && bytes.Contains(body, []byte("unsupported")):
		return m.refusal(jsonrpc.CodeMethodNotFound, fmt.Sprintf("Countersign has no method %.80q.", m.Method))
	}
	return m.refusal(jsonrpc.CodeInvalidRequest, fmt.Sprintf("COUNTERSIGN_URL answered %d: %.300s", status, cmp.Or(reply.Detail, string(bytes.TrimSpace(body)))))
}

// bridgeClient follows no redirect, which would turn a POST into a GET of some page.
var bridgeClient = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// exchange sends a request, and returns the body of its answer. notify gets each message of a stream before that.
func (b *Bridge) exchange(ctx context.Context, m message, line []byte, resumed bool, notify func(method string, notice []byte)) (status int, body []byte, err error) {
	if len(line) > proposal.MaxBytes {
		return http.StatusRequestEntityTooLarge, []byte("The request is larger than 1 MiB."), nil
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	patience := max(b.Wait, keepAlive) + answerGrace
	silence := time.AfterFunc(patience, func() { cancel(errors.New("it has stopped answering")) })
	defer silence.Stop()
	req, err := b.request(ctx, m, line)
	if err != nil {
		return 0, nil, err
	}
	if resumed {
		req.Header.Set(resumeHeader, "any")
	}
	resp, err := bridgeClient.Do(req)
	if err != nil {
		return 0, nil, err
	}
	defer resp.Body.Close()
	if !upstream.IsStream(resp) {
		body, err = io.ReadAll(io.LimitReader(resp.Body, maxLine))
		return resp.StatusCode, body, err
	}
	for data := range upstream.Events(heard{resp.Body, func() { silence.Reset(patience) }}) {
		var said struct{ Method string }
		if err := json.Unmarshal(data, &said); err != nil || said.Method == "" {
			return resp.StatusCode, data, err
		}
		notify(said.Method, proposal.Encode(json.RawMessage(data)))
	}
	return 0, nil, cmp.Or(context.Cause(ctx), io.ErrUnexpectedEOF)
}

// heard is a reader that says when it has read.
type heard struct {
	io.Reader
	tell func()
}

func (h heard) Read(p []byte) (int, error) {
	defer h.tell()
	return h.Reader.Read(p)
}

func (b *Bridge) request(ctx context.Context, m message, line []byte) (*http.Request, error) {
	address := strings.TrimSuffix(strings.TrimRight(b.URL, "/"), "/mcp") + "/mcp?wait=" + fmt.Sprint(b.Wait.Milliseconds()) + "ms"
	if b.Scope != "" {
		address += "&scope=" + url.QueryEscape(b.Scope)
	}
	method := http.MethodPost
	if line == nil {
		method = http.MethodGet
	}
	req, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(line))
	if err != nil {
		return nil, err
	}
	for name, value := range map[string]string{
		"Authorization": "Bearer " + b.Key, "Content-Type": "application/json", "Accept": "application/json, " + upstream.EventStream,
		"Mcp-Protocol-Version": cmp.Or(m.version(), b.agreed()), "Mcp-Method": m.Method, upstream.NameHeader: upstream.EncodeHeader(m.subject()),
	} {
		if value != "" {
			req.Header.Set(name, value)
		}
	}
	return req, nil
}

func (m message) refusal(code int64, text string) []byte {
	return m.reply(nil, &jsonrpc.Error{Code: code, Message: text})
}

// unavailable reaches the model if it is about a call, which may have been stored.
func (m message) unavailable(cause string) []byte {
	if m.Method != callMethod {
		return m.refusal(jsonrpc.CodeInternalError, cause+" Is countersign serve running at COUNTERSIGN_URL?")
	}
	r := notice("unavailable", cause+" The call may or may not be stored. "+sameAgain+" Do not look for another way to the same end.")
	r.ResultType = complete
	return m.reply(r, nil)
}
