package inbox

import "github.com/countersign-project/countersign/internal/gate"

func (in *Inbox) liftStop(v *visit) error {
	p, err := in.Gate.LiftStop(v.ctx(), v.caller, v.r.PathValue("id"))
	if err != nil {
		return v.answered(p, err, "")
	}
	other, err := in.Gate.StillStopped(v.ctx(), v.caller, p.ID)
	if err != nil && gate.CodeOf(err) == "" {
		return err
	} else if other != nil {
		return v.redirect(cardPath(other.ID), "That stop is lifted, but the no on this card still blocks the same request.")
	}
	return v.redirect(cardPath(p.ID), "The stop is lifted. Agents may ask for this again.")
}
