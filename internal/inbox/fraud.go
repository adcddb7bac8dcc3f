package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/fraud"
)

func (in *Inbox) closeAsFraud(v *visit) error {
	p, err := fraud.Close(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"), v.note())
	return v.answered(p, err, "")
}

func (in *Inbox) reopenFraud(v *visit) error {
	p, err := fraud.Reopen(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"), v.note())
	return v.answered(p, err, "")
}

// addFraudWarning shows the warning as it stands now, in the place of the reason that was decided.
func (v *visit) addFraudWarning(c *cardPage) error {
	warned, err := fraud.Warned(v.ctx(), v.in.Gate, c.pol, c.P)
	if warned {
		c.FraudWarning = fraud.Warning
		c.Reasons = slices.DeleteFunc(c.Reasons, func(reason string) bool { return reason == fraud.Warning })
	}
	return err
}

func (o opened) MayCloseAsFraud() bool { return o.who.MayCloseAsFraud(o.P, o.pol) }

func (o opened) MayReopen() bool { return o.who.MayReopen(o.P, o.pol) }
