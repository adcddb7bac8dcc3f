package inbox

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
)

func (in *Inbox) approve(v *visit) error {
	yes, flash := gate.Yes{Digest: v.form("digest"), Open: v.openFor(), ForSession: v.form("for") == "session"}, ""
	if yes.ForSession {
		flash = "This command is allowed for the rest of the session. You can revoke that under Standing grants."
	}
	p, err := in.Gate.Approve(v.ctx(), v.caller, v.r.PathValue("id"), yes)
	return v.answered(p, err, flash)
}

// SessionGrant returns what this person would give by approving for the session, or nil if they cannot.
func (o opened) SessionGrant() *approval.Standing {
	if s, ok := o.P.ForSession(o.pol, o.who.Address, o.now); ok && o.MayApprove() {
		return &s
	}
	return nil
}
