package inbox

import "github.com/countersign-project/countersign/internal/gate"

func (in *Inbox) approve(v *visit) error {
	p, err := in.Gate.Approve(v.ctx(), v.caller, v.r.PathValue("id"), gate.Yes{Digest: v.form("digest"), Open: v.openFor()})
	return v.answered(p, err, "")
}
