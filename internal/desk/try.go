package desk

import (
	"context"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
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
	payload, facts := p.draft.Request(desk)
	checked := gate.CheckPayload(ctx, p.rules, payload, facts, d.o.Now())
	trial := Trial{Decision: checked.Decision, Category: p.draft.Facts.Category, WouldSend: checked.HoldingReply}
	if checked.Verdict == policy.Send {
		trial.WouldSend = checked.Text
	}
	return trial
}
