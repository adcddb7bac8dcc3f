package mcpgate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

// codeHeld is the error of a read that waits for a person or may not run. It lies outside the codes that JSON-RPC reserves.
const codeHeld = 1001

type readResult struct {
	mcp.ResultBase
	*mcp.Cacheable
	upstream.Reading
	ResultType string `json:"resultType"`
}

func (v *visit) readResource(uri string) (*result, error) {
	if len(uri) > policy.MaxURI {
		return invalid(fmt.Sprintf("a URI is at most %d bytes.", policy.MaxURI)), nil
	}
	pol, err := v.Gate.Policy(v.ctx)
	if err != nil {
		return nil, err
	}
	// No action has this name, so a URI that the policy does not cover is blocked, and is on the record.
	request := proposal.Request{Action: readMethod, Args: map[string]proposal.Value{policy.URIField: proposal.Text(uri)}}
	if a, args := pol.ReadOf(uri); a != nil {
		request = proposal.Request{Action: a.Name, Args: args}
	}
	r, err := v.propose(gate.Submission{Request: request}, policy.ResourceTool)
	if _, unknown := errors.AsType[*jsonrpc.Error](err); unknown {
		return nil, notOffered(policy.ResourceTool, uri)
	}
	return r, err
}

// answerRead is answer for a resource or a prompt. Their results have no way to
// report an error, and a notice must not pass for their content, so it is a JSON-RPC error.
func (v *visit) answerRead(r *result, err error) (mcp.Result, error) {
	if r, err = v.worded(r, err); err != nil {
		return nil, err
	}
	if r.reading != nil {
		read := &readResult{ResultBase: r.ResultBase, Reading: *r.reading, ResultType: complete}
		if read.Contents != nil {
			read.Cacheable = &mcp.Cacheable{CacheScope: "private"} // and stale at once: each read is decided
		}
		return read, nil
	}
	refusal := &jsonrpc.Error{Code: codeHeld}
	for _, block := range r.Content {
		refusal.Message = strings.TrimSpace(refusal.Message + "\n" + block.Members()["text"].String())
	}
	if r.word == "invalid" || r.notFound {
		refusal.Code = jsonrpc.CodeInvalidParams
	} else if slices.Contains([]string{"failed", "unavailable"}, r.word) {
		refusal.Code = jsonrpc.CodeInternalError
	}
	if r.Meta != nil {
		refusal.Data = proposal.Encode(r.Meta)
	}
	return nil, refusal
}

// kindOf says whether a proposal is the read of a resource or of a prompt.
func kindOf(p *approval.Proposal) policy.ToolKind { return p.Revision.Tools[p.Action].Kind }

// readingOf also gives a read's answer as a tool's content, in which form countersign_wait returns it.
func readingOf(p *approval.Proposal, links linker) (*result, error) {
	reading, err := upstream.ReadReading(kindOf(p), p.Outcome.Output)
	if err != nil {
		return nil, err
	}
	r := &result{reading: &reading, Result: upstream.Result{Content: []proposal.Value{}}}
	for _, content := range links.all(reading.Contents) {
		r.Content = append(r.Content, `{"type":"resource","resource":`+content+`}`)
	}
	for _, message := range links.all(reading.Messages) {
		r.Content = append(r.Content, message.Members()["content"])
	}
	return r, nil
}

// A linker puts the policy's prefix before the URIs in an upstream's answer, so that they lead back to that upstream.
type linker struct {
	policy   *policy.Policy // nil if it has no prefix to give
	upstream string
}

func linkerFor(pol *policy.Policy, name string) linker {
	for _, a := range pol.Actions {
		if a.Resource != nil && a.Resource.Prefix != "" && a.Tool.Upstream == name {
			return linker{pol, name}
		}
	}
	return linker{}
}

// all changes blocks of content, a resource's contents or a prompt's messages in place.
func (l linker) all(blocks []proposal.Value) []proposal.Value {
	for i := 0; l.policy != nil && i < len(blocks); i++ {
		blocks[i] = l.one(blocks[i], "content", "resource")
	}
	return blocks
}

func (l linker) one(block proposal.Value, within ...string) proposal.Value {
	members, changed := block.Members(), false
	if a, _ := l.policy.ReadFrom(l.upstream, members["uri"].String()); a != nil {
		members["uri"], changed = proposal.Text(a.Resource.Prefix+members["uri"].String()), true
	}
	for i, key := range within {
		if inner := members[key]; inner.Kind() == proposal.Object {
			members[key] = l.one(inner, within[i+1:]...)
			changed = changed || members[key] != inner
		}
	}
	if !changed {
		return block
	}
	return proposal.Value(proposal.Encode(members))
}
