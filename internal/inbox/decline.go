package inbox

import (
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
)

// RequesterReadsReason reports whether the policy names the requester, who then opens the same card as any reviewer.
func (o opened) RequesterReadsReason() bool {
	return approval.Who(o.pol, o.P.Requester(), nil, o.now).Known()
}

func (in *Inbox) decline(v *visit) error {
	reason := v.note()
	if preset := v.form("preset"); preset != "" {
		reason = strings.TrimSpace(preset + ". " + reason)
	}
	if reason == "" {
		return v.answered(nil, refuse(gate.Invalid, "Choose a reason, or write one."), "")
	}
	p, err := in.Gate.Decline(v.ctx(), v.caller, v.r.PathValue("id"), gate.No{
		Reason: reason, Final: v.form("final") != "", Digest: v.form("digest"), Open: v.openFor(),
	})
	if err == nil && p.Place != "" && v.form("preset") == card.AnsweredElsewhere {
		p, err = in.Gate.Settle(v.ctx(), v.caller, p.ID, "")
	}
	return v.answered(p, err, "")
}
