package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
)

// Voids says, as a clause, whose approvals any change would void, if there are any but this person's own.
func (o opened) Voids() string {
	others := slices.DeleteFunc(o.P.ApprovedBy(), func(address string) bool { return address == o.who.Address })
	if len(others) == 0 {
		return ""
	}
	return "the approval by " + card.List(others, "and") + " will no longer count."
}

// editFromCard makes a change that has no preview. The form repeats the warning that
// stood beside its button, so an approval that came later is not voided unannounced.
func (v *visit) editFromCard(o opened, e gate.Edit) (*approval.Proposal, error) {
	if voids := o.Voids(); voids != "" && voids != v.form("voids") && o.MayEdit() && e.Digest == o.P.Digest {
		return nil, refuse(gate.Conflict, "Someone has approved it since you opened it. If you still make this change, %s", voids)
	}
	return v.in.Gate.Edit(v.ctx(), v.caller, o.P.ID, e)
}
