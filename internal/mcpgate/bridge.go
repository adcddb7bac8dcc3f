package mcpgate

import (
	"bufio"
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
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	// maxLine is far above what the server takes, so that its refusal reaches the client.
	maxLine     = 64 << 20
	maxInFlight = 256
	// answerGrace is how long past its wait the server may take.
	answerGrace = 10 * time.Second
)

// Bridge carries a stdio client's messages to /mcp unchanged. It keeps no
// session, so the server may restart under it.
type Bridge struct {
	// URL is the server's, with or without /mcp.
	URL, Key string
	// Scope is the tenant of every call, if any.
	Scope string
	Wait  time.Duration

	mu      sync.Mutex // guards the output and version
	version string
}

// Run answers each request as its answer comes, until the input ends and all are answered.
func (b *Bridge) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	var answering sync.WaitGroup
	defer answering.Wait()
	room := make(chan struct{}, maxInFlight)
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		line := bytes.Clone(bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff"))))
		room <- struct{}{}
		answering.Go(func() {
			defer func() { <-room }()
			if answer := b.answer(ctx, line); answer != nil {
				b.mu.Lock()
				defer b.mu.Unlock()
				_, _ = out.Write(append(answer, '\n')) // the client has gone, and its input ends next
			}
		})
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.New("a message is longer than 64 MiB, and the server takes 1 MiB")
	}
	return lines.Err()
}

func (b *Bridge) answer(ctx context.Context, line []byte) []byte {
	var m message
	switch err := json.Unmarshal(line, &m); {
	case len(line) == 0:
		return nil
	case !json.Valid(line):
		return m.refusal(jsonrpc.CodeParseError, "Each line must be one JSON-RPC message.")
	case err != nil:
		return m.refusal(jsonrpc.CodeInvalidRequest, "This is not one JSON-RPC request.")
	case m.ID == "" || m.Method == "": // a server with no sessions has no use for notifications
		return nil
	}
	status, body, err := b.post(ctx, m, line)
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

func (b *Bridge) post(ctx context.Context, m message, line []byte) (status int, body []byte, err error) {
	if len(line) > proposal.MaxBytes {
		return http.StatusRequestEntityTooLarge, []byte("The request is larger than 1 MiB."), nil
	}
	ctx, cancel := context.WithTimeout(ctx, b.Wait+answerGrace)
	defer cancel()
	address := strings.TrimSuffix(strings.TrimRight(b.URL, "/"), "/mcp") + "/mcp?wait=" + fmt.Sprint(b.Wait.Milliseconds()) + "ms"
	if b.Scope != "" {
		address += "&scope=" + url.QueryEscape(b.Scope)
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(line))
	if err != nil {
		return 0, nil, err
	}
	b.mu.Lock()
	version := cmp.Or(m.version(), b.version)
	b.mu.Unlock()
	for name, value := range map[string]string{
		"Authorization": "Bearer " + b.Key, "Content-Type": "application/json",
		"Mcp-Protocol-Version": version, "Mcp-Method": m.Method, "Mcp-Name": m.Params.Name,
	} {
		if value != "" {
			req.Header.Set(name, value)
		}
	}
	resp, err := bridgeClient.Do(req)
	if err != nil {
		return 0, nil, err
	}
	defer resp.Body.Close()
	body, err = io.ReadAll(io.LimitReader(resp.Body, maxLine))
	return resp.StatusCode, body, err
}

func (m message) refusal(code int64, text string) []byte {
	return m.reply(nil, &jsonrpc.Error{Code: code, Message: text})
}

// unavailable reaches the model if it is about a call, which may have been stored.
func (m message) unavailable(cause string) []byte {
	if m.Method != "tools/call" {
		return m.refusal(jsonrpc.CodeInternalError, cause+" Is countersign serve running at COUNTERSIGN_URL?")
	}
	r := notice("unavailable", cause+" The call may or may not be stored. "+sameAgain+" Do not look for another way to the same end.")
	r.ResultType = complete
	return m.reply(r, nil)
}
