package mcpgate

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

// newest is the revision of the protocol in which each request says what it speaks.
const newest = "2026-07-28"

var withHandshake = []string{"", "2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"}

const (
	callMethod   = "tools/call"
	readMethod   = "resources/read"
	promptMethod = "prompts/get"
	listenMethod = "subscriptions/listen"
	acknowledged = "notifications/subscriptions/acknowledged"
)

// A message is what the gateway and the bridge read of a JSON-RPC message.
type message struct {
	JSONRPC string
	ID      proposal.Value
	Method  string
	Params  struct {
		Name, URI     string
		Arguments     json.RawMessage
		Notifications *filter
		RequestID     proposal.Value
		Meta          map[string]proposal.Value `json:"_meta"`
	}
}

func (m message) version() string { return m.Params.Meta[mcp.MetaKeyProtocolVersion].String() }

// subject is what the header Mcp-Name repeats.
func (m message) subject() string {
	if m.Method == readMethod {
		return m.Params.URI
	}
	return m.Params.Name
}

func (m message) reply(result any, err error) []byte {
	if err != nil {
		return proposal.Encode(map[string]any{"jsonrpc": "2.0", "id": m.ID, "error": err})
	}
	return proposal.Encode(map[string]any{"jsonrpc": "2.0", "id": m.ID, "result": result})
}

func isIdentifier(v proposal.Value) bool {
	return v.Kind() == proposal.String || v.Kind() == proposal.Number
}

// plainRequest recognises one well-formed request.
func plainRequest(r *http.Request, body []byte) (m message, is bool) {
	mediaType, _, _ := strings.Cut(r.Header.Get("Content-Type"), ";")
	if r.Method != http.MethodPost || mediaType != "application/json" || json.Unmarshal(body, &m) != nil || m.JSONRPC != "2.0" || !isIdentifier(m.ID) {
		return m, false
	}
	version := r.Header.Get("Mcp-Protocol-Version")
	if version != newest {
		return m, slices.Contains(withHandshake, version) && m.version() == ""
	}
	return m, m.version() == newest && m.Params.Meta[mcp.MetaKeyClientCapabilities].Kind() == proposal.Object &&
		r.Header.Get("Mcp-Method") == m.Method && r.Header.Get(upstream.NameHeader) == m.subject()
}

// serveDirectly answers calls and reads, which are nearly all the traffic, and the streams of
// notices. The SDK would set up a session for every request, and read it many times over.
// Anything else is the SDK's to answer or refuse.
func (v *visit) serveDirectly(w http.ResponseWriter, r *http.Request, body []byte) (served bool) {
	out, resumed := &outlet{w: w}, r.Header.Get(resumeHeader) != ""
	takesStream := strings.Contains(strings.Join(r.Header.Values("Accept"), ","), upstream.EventStream)
	m, plain := plainRequest(r, body)
	switch {
	case r.Method == http.MethodGet && takesStream && slices.Contains(withHandshake, r.Header.Get("Mcp-Protocol-Version")):
		v.out = out
		v.listen(message{}, resumed)
	case plain && m.Method == listenMethod && m.version() == newest && m.Params.Notifications != nil:
		v.out = out
		v.listen(m, resumed)
	case plain && slices.Contains([]string{callMethod, readMethod, promptMethod}, m.Method):
		if takesStream {
			v.out = out
		}
		if token := m.Params.Meta["progressToken"]; isIdentifier(token) {
			v.progressToken = token
		}
		out.answer(m.reply(v.serve(m.Method, m.subject(), m.Params.Arguments)))
	default:
		return false
	}
	return true
}

// serve answers a request that becomes a proposal.
func (v *visit) serve(method, subject string, arguments []byte) (mcp.Result, error) {
	switch method {
	case readMethod:
		return v.answerRead(v.readResource(subject))
	case promptMethod:
		return v.answerRead(v.submit(subject, arguments, policy.PromptTool))
	}
	return v.answer(v.call(subject, arguments))
}
