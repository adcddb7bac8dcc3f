package desk

import (
	"context"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// A Trial is what would become of a mail.
type Trial struct {
	Decision policy.Decision
	Category string
	// WouldSend is the text that would leave with no person: the reply or its
	// holding reply, without the signature. It is empty if nothing would.
	WouldSend string
}

// Try answers a mail as if the desk were at the rung auto and had answered no
// other. It stores and sends nothing, and does not wait for a model that is down.
func (d *Desk) Try(ctx context.Context, desk string, raw []byte) Trial {
	p := d.prepare(ctx, inbound{desk: desk, raw: raw})
	draft := p.draft
	if _, err := message.ParseAddress(draft.Payload.To); err != nil {
		draft.Facts.Authenticated = false // as in the gate: there is nobody to answer
	}
	facts := policy.Facts{Now: d.o.Now(), Signals: draft.Signals, Asks: draft.Asks, Mail: &draft.Facts, IgnoreRung: true}
	trial := Trial{Category: draft.Facts.Category}
	if draft.Automated != "" {
		facts.Asks = append(facts.Asks, policy.Ask{Code: gate.CodeAutomated, Tier: policy.Never, Message: "The mail looks automated: " + draft.Automated + "."})
	}
	decide := func(payload proposal.Payload) policy.Decision {
		pol := p.rules.Policy
		return pol.Decide(payload, p.rules.Prefetch(ctx, func(f record.Finder) { pol.Decide(payload, f, facts) }), facts)
	}
	trial.Decision = decide(draft.Payload)
	leaving := trial.Decision
	if holding := trial.Decision.Holding; holding != nil {
		facts.Holding = true
		leaving = decide(*holding)
	}
	if leaving.Verdict == policy.Send {
		trial.WouldSend = leaving.Text
	}
	return trial
}
