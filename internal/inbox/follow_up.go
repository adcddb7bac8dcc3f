package inbox

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
)

// repropose revives a proposal or dismisses its hard stop. If the new one has
// no text, or the person asked to write their own, the editor opens.
func (in *Inbox) repropose(v *visit) error {
	p, err := in.Gate.Repropose(v.ctx(), v.caller, v.r.PathValue("id"), v.note())
	if err == nil && p.Status == approval.Pending && p.Payload.To != "" && (p.Place == approval.NeedsPerson || v.form("write") != "") {
		return v.redirect(cardPath(p.ID)+"/edit", "")
	}
	return v.answered(p, err, "This is a new proposal. Nothing happens until it is approved.")
}

func (in *Inbox) settle(v *visit) error {
	p, err := in.Gate.Settle(v.ctx(), v.caller, v.r.PathValue("id"), v.note())
	return v.answered(p, err, "Marked as dealt with.")
}

func (in *Inbox) resolve(v *visit) error {
	happened := v.form("happened")
	if happened != "yes" && happened != "no" {
		return v.answered(nil, refuse(gate.Invalid, "Say whether it happened."), "")
	}
	p, err := in.Gate.Resolve(v.ctx(), v.caller, v.r.PathValue("id"), happened == "yes", v.note())
	return v.answered(p, err, "")
}

func (in *Inbox) liftStop(v *visit) error {
	p, err := in.Gate.LiftStop(v.ctx(), v.caller, v.r.PathValue("id"))
	return v.answered(p, err, "The stop is lifted. Agents may ask for this again.")
}
