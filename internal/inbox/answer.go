package inbox

import (
	"strings"

	"github.com/countersign-project/countersign/internal/gate"
)

func (in *Inbox) approve(v *visit) error {
	p, err := in.Gate.Approve(v.ctx(), v.caller, v.r.PathValue("id"), gate.Yes{Digest: v.form("digest"), Open: v.openFor()})
	return v.answered(p, err, "")
}

func (in *Inbox) decline(v *visit) error {
	reason := v.note()
	if preset := v.form("preset"); preset != "" {
		reason = strings.TrimSpace(preset + ". " + reason)
	}
	if reason == "" {
		return v.answered(nil, refuse(gate.Invalid, "Choose a reason or write one, so that the agent knows why."), "")
	}
	p, err := in.Gate.Decline(v.ctx(), v.caller, v.r.PathValue("id"), gate.No{
		Reason: reason, Final: v.form("final") != "", Digest: v.form("digest"), Open: v.openFor(),
	})
	return v.answered(p, err, "")
}

// note returns the words that a person typed beside their click.
func (v *visit) note() string {
	return strings.TrimSpace(strings.ReplaceAll(v.form("note"), "\r\n", "\n"))
}
