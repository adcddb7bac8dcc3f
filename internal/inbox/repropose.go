package inbox

import "github.com/countersign-project/countersign/internal/approval"

// repropose revives a proposal or dismisses its hard stop. If the new one has no text, the editor opens.
func (in *Inbox) repropose(v *visit) error {
	p, err := in.Gate.Repropose(v.ctx(), v.caller, v.r.PathValue("id"), v.note())
	if err == nil && p.Status == approval.Pending && p.Payload.To != "" && p.Place == approval.NeedsPerson {
		return v.redirect(cardPath(p.ID)+"/edit", "")
	}
	return v.answered(p, err, "This is a new proposal. Nothing happens until it is approved.")
}
