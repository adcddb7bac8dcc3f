package gate

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/proposal"
)

// CodeErased ends a proposal that was open when its content was erased.
const CodeErased = "erased"

// Erase removes the content of a proposal that is not running, and logs why. One
// that is open is cancelled first.
func (tx *Tx) Erase(h *Locked, why string) error {
	if h.Status.Open() {
		if err := tx.Cancel(h, CodeErased, ""); err != nil {
			return err
		}
	}
	emptied, err := tx.rows.EmptyProposal(h.ID)
	if err != nil {
		return err
	}
	h.State = *h.StoredState(tx.Policy)
	h.Erased, h.Payload, h.Frozen, h.Revision, h.Outcome = true, proposal.Payload{}, nil, approval.Revision{}, approval.Outcome{}
	if h.Status != approval.Unknown {
		h.Place = ""
	}
	return tx.Save(h, audit.Erased, audit.Data{Code: why, Emptied: emptied})
}

// EraseTerms removes what LogTerms stored with an event, and logs why.
func (tx *Tx) EraseTerms(event int64, why string) error {
	emptied, err := tx.rows.EmptyEvent(event)
	if len(emptied) == 0 || err != nil {
		return err
	}
	return tx.Log(audit.Erased, audit.Data{Code: why, Emptied: emptied})
}
