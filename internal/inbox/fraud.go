package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/fraud"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/screen"
)

func (in *Inbox) closeAsFraud(v *visit) error {
	p, err := fraud.Close(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"), v.note())
	return v.answered(p, err, "")
}

func (in *Inbox) reopenFraud(v *visit) error {
	p, err := fraud.Reopen(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"), v.note())
	return v.answered(p, err, "")
}

// addFraudWarning warns where the card shows no such reason, as when the fraud was found out after this mail came.
func (v *visit) addFraudWarning(c *cardPage) error {
	warned, err := fraud.Warned(v.ctx(), v.in.Gate, c.pol, c.P)
	if warned && (!c.Pending() || !c.P.Revision.Decision.Has(fraud.CodeKnownFraud)) {
		c.FraudWarning = fraud.Warning
	}
	return err
}

// senderWarning is the warning of a card as a row of a list gives it.
func (v *visit) senderWarning(p *approval.Proposal, pol *policy.Policy) (string, error) {
	switch warned, err := fraud.Warned(v.ctx(), v.in.Gate, pol, p); {
	case err != nil:
		return "", err
	case warned:
		return "Sent fraud before", nil
	case p.Status.Open() && slices.Contains(p.Revision.Facts.Signals, screen.SuspectedFraud):
		return "Could be fraud", nil
	}
	return "", nil
}

func (o opened) MayCloseAsFraud() bool { return o.who.MayCloseAsFraud(o.P, o.pol) }

func (o opened) MayReopen() bool { return o.who.MayReopen(o.P, o.pol) }
