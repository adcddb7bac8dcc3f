package mcpgate

import (
	"encoding/json"
	"net/http"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/proposal"
)

// newest is the revision of the protocol in which each request says what it speaks.
const newest = "2026-07-28"

var withHandshake = []string{"", "2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"}

// A message is what the gateway and the bridge read of a JSON-RPC request.
type message struct {
	JSONRPC string
	ID      proposal.Value
	Method  string
	Params  struct {
		Name      string
		Arguments json.RawMessage
		Meta      map[string]proposal.Value `json:"_meta"`
	}
}

func (m message) version() string { return m.Params.Meta[mcp.MetaKeyProtocolVersion].String() }

func (m message) reply(result mcp.Result, err error) []byte {
	if err != nil {
		return proposal.Encode(map[string]any{"jsonrpc": "2.0", "id": m.ID, "error": err})
	}
	return proposal.Encode(map[string]any{"jsonrpc": "2.0", "id": m.ID, "result": result})
}

// plainCall recognises one well-formed call of a tool, which is nearly all the
// traffic. It is answered without the SDK, which sets up a session for every
// request and reads it many times over. Anything else is the SDK's to answer or refuse.
func plainCall(r *http.Request, body []byte) (m message, is bool) {
	if r.Method != http.MethodPost || r.Header.Get("Content-Type") != "application/json" || json.Unmarshal(body, &m) != nil ||
		m.JSONRPC != "2.0" || m.Method != "tools/call" || m.ID.Kind() != proposal.String && m.ID.Kind() != proposal.Number {
		return m, false
	}
	version := r.Header.Get("Mcp-Protocol-Version")
	if version != newest {
		return m, slices.Contains(withHandshake, version) && m.version() == ""
	}
	return m, m.version() == newest && m.Params.Meta[mcp.MetaKeyClientCapabilities].Kind() == proposal.Object &&
		r.Header.Get("Mcp-Method") == m.Method && r.Header.Get("Mcp-Name") == m.Params.Name
}
