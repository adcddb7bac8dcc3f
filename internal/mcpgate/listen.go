package mcpgate

import (
	"crypto/sha256"
	"maps"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/upstream"
)

// resumeHeader says that a client had a stream before, and so may have missed a change.
const resumeHeader = "Last-Event-ID"

// A filter says which lists a client wants to hear of. No resource can be subscribed to, since no rule would decide its notices.
type filter struct {
	Tools     bool `json:"toolsListChanged,omitempty"`
	Prompts   bool `json:"promptsListChanged,omitempty"`
	Resources bool `json:"resourcesListChanged,omitempty"`
}

var everyList = filter{Tools: true, Prompts: true, Resources: true}

// listen tells a client when what it is offered changes, until it leaves or loses its key.
// m is its subscriptions/listen or, for the GET of an earlier revision, empty.
func (v *visit) listen(m message, resumed bool) {
	wanted, params := everyList, map[string]any{}
	if m.ID != "" {
		wanted, params["_meta"] = *m.Params.Notifications, map[string]any{mcp.MetaKeySubscriptionID: m.ID}
		defer v.out.event(m.reply(map[string]any{"resultType": complete, "_meta": params["_meta"]}, nil))
	}
	v.until = time.Time{} // an upstream that is still starting is a change when it has
	changes, pol := v.Upstreams.Changes(), v.Gate.LastPolicy()
	known := v.digests(pol, wanted)
	if v.out.stillHere(); m.ID != "" {
		v.out.event(notification(acknowledged, map[string]any{"_meta": params["_meta"], "notifications": wanted}))
	}
	if resumed {
		known, pol = nil, nil
	}
	for look, quiet := time.Tick(lookEvery), time.Tick(keepAlive); ; {
		select {
		case <-v.ctx.Done():
			return
		case <-quiet:
			v.out.stillHere()
			continue
		case <-look:
		}
		if _, err := rights.Of(v.Gate).Authenticate(v.ctx, v.secret); gate.CodeOf(err) != "" {
			return
		}
		inForce, err := v.Gate.Policy(v.ctx)
		if err != nil || pol != nil && inForce.Digest == pol.Digest && v.Upstreams.Changes() == changes {
			continue
		}
		changes, pol = v.Upstreams.Changes(), inForce
		now := v.digests(pol, wanted)
		for list, digest := range now {
			if digest != known[list] {
				v.out.event(notification("notifications/"+list+"/list_changed", params))
			}
		}
		known = now
	}
}

// digests sums up each list as this caller sees it, so that nobody hears of a change to what they are not offered.
func (v *visit) digests(pol *policy.Policy, wanted filter) map[string][sha256.Size]byte {
	all := map[string][sha256.Size]byte{}
	if wanted.Tools {
		all["tools"] = sha256.Sum256(proposal.Encode(v.tools(pol)))
	}
	if wanted.Prompts {
		all["prompts"] = sha256.Sum256(proposal.Encode(v.prompts(pol)))
	}
	if wanted.Resources {
		resources := v.resources(pol)
		maps.DeleteFunc(resources, func(uri string, _ upstream.Resource) bool {
			may, _ := v.mayRead(pol, uri) // an error costs a needless notice
			return !may
		})
		all["resources"] = sha256.Sum256(proposal.Encode([]any{resources, v.templates(pol)}))
	}
	return all
}
