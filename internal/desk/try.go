package desk

import (
	"context"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
)

// A DryRun is what would become of a mail.
type DryRun struct {
	Decision policy.Decision
	Category string
	// WouldSend is the text that would leave with no person: the reply or its
	// interim reply, without the signature. It is empty if nothing would.
	WouldSend string
}

// Try answers a mail as if the desk were at the rung auto and had answered no
// other. It stores and sends nothing, and does not wait for a model that is down.
func (d *Desk) Try(ctx context.Context, desk string, raw []byte) DryRun {
	p := d.prepare(ctx, inbound{desk: desk, raw: raw})
	payload, facts := p.draft.Request(desk)
	checked := gate.CheckPayload(ctx, p.rules, payload, facts, d.o.Now())
	dryRun := DryRun{Decision: checked.Decision, Category: p.draft.Facts.Category, WouldSend: checked.InterimReply}
	if checked.Verdict == policy.Send {
		dryRun.WouldSend = checked.Text
	}
	return dryRun
}
