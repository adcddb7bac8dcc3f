package gate

import (
	"context"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/screen"
	"github.com/countersign-project/countersign/internal/source"
)

// Checked is a decision that was not stored.
type Checked struct {
	policy.Decision
	// InterimReply is the text that could go out by itself during an escalation.
	InterimReply string
}

// Check is CheckUnder for a caller, under the policy in force. It knows what runs have returned to an agent.
func (g *Gate) Check(ctx context.Context, c Caller, r proposal.Request) (Checked, error) {
	if !c.IsAgent() {
		if _, err := g.MayRead(ctx, c); err != nil {
			return Checked{}, err
		}
	}
	if err := mayAsk(c, r); err != nil {
		return Checked{}, err
	}
	rules, err := g.policies.Rules(ctx)
	if err != nil {
		return Checked{}, err
	}
	facts, now := factsAlone(c.Name(), r), g.store.RoughlyNow()
	if c.IsAgent() {
		if facts, err = g.withReturned(g.store.Read(ctx), rules.Policy, r.Payload(), facts, now); err != nil {
			return Checked{}, err
		}
	}
	return CheckPayload(ctx, rules, r.Payload(), facts, now), nil
}

// CheckUnder decides a request alone, as at the rung auto: there are no stops,
// and limits count from zero. It trusts the request's intent.
func CheckUnder(ctx context.Context, rules *source.Rules, agent string, r proposal.Request, now time.Time) Checked {
	return CheckPayload(ctx, rules, r.Payload(), factsAlone(agent, r), now)
}

func factsAlone(agent string, r proposal.Request) policy.Facts {
	facts := factsOf(agent, r)
	if r.Supersedes != nil {
		facts.Asks = []policy.Ask{{Code: CodeSupersedes, Message: "It corrects an earlier proposal, so a person must see it.", IfUnasked: true}}
	}
	return facts
}

// CheckPayload is CheckUnder for a payload whose facts are known.
func CheckPayload(ctx context.Context, rules *source.Rules, payload proposal.Payload, facts policy.Facts, now time.Time) Checked {
	pol := rules.Policy
	facts.Now, facts.IgnoreRung = now, true
	records := rules.Prefetch(ctx, func(records record.Finder) { pol.Decide(payload, records, facts) })
	checked := Checked{Decision: pol.Decide(payload, records, facts)}
	if checked.Interim != nil {
		facts.Interim = true
		if interim := pol.Decide(*checked.Interim, records, facts); interim.Verdict == policy.Send {
			checked.InterimReply = interim.Text
		}
	}
	return checked
}

// factsOf screens a request. Its own signals add to those found, and remove none.
func factsOf(agent string, r proposal.Request) policy.Facts {
	facts := policy.Facts{Agent: agent, Intent: r.Intent, Scope: r.Scope, Signals: r.Signals, Seen: r.Seen}
	if r.Inbound != "" {
		facts.Signals = slices.Concat(screen.Text(r.Inbound), r.Signals)
	}
	return facts
}
