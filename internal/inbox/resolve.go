package inbox

import "github.com/countersign-project/countersign/internal/gate"

func (in *Inbox) resolve(v *visit) error {
	happened := v.form("happened")
	if happened != "yes" && happened != "no" {
		return v.answered(nil, refuse(gate.Invalid, "Say whether it happened."), "")
	}
	p, err := in.Gate.Resolve(v.ctx(), v.caller, v.r.PathValue("id"), happened == "yes", v.note())
	return v.answered(p, err, "")
}
