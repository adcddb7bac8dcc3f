package fraud

import (
	"context"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

const (
	// CodeKnownFraud is the reason on a reply to a sender whose earlier mail was closed as fraud.
	CodeKnownFraud = "known_fraud"
	// Warning is its message. It tells nothing else of that mail, which may be restricted.
	Warning = "A mail from this address was closed as fraud. Check with the sender in some other way before you act."
)

// senderKey names whom a reply goes to, however the address is spelt. It is "" for anything else.
func senderKey(key func(...string) string, pol *policy.Policy, reply proposal.Payload) string {
	if reply.To == "" {
		return ""
	}
	prints := pol.Footprints(proposal.Payload{Action: proposal.Reply, To: reply.To}, policy.Facts{})
	if len(prints) == 0 || len(prints[0].Targets) == 0 {
		return ""
	}
	return key("fraud from", prints[0].Targets[0])
}

func markSender(tx *gate.Tx, p *approval.Proposal) error {
	key := senderKey(tx.Key, tx.Policy, p.Payload)
	if mail := p.Revision.Facts.Mail; key == "" || mail != nil && key == senderKey(tx.Key, tx.Policy, proposal.Payload{To: mail.Forwarder}) {
		return nil // the colleague who forwarded it did not write it
	}
	return tx.Store.Alias(key, p.ID, "")
}

// closedUnder reports whether a hard stop that the key finds, other than self, is still closed as fraud.
func closedUnder(q store.Queries, key, self string) (bool, error) {
	if key == "" {
		return false, nil
	}
	const most = 20 // all of them would have to be reopened for an older one to matter
	closed, err := q.AllAliased(key, most)
	return slices.ContainsFunc(closed, func(p *approval.Proposal) bool { return p.Fraud != nil && p.ID != self }), err
}

// Warn brings a new reply to a person, with the warning, if its recipient has sent fraud.
func Warn(tx *gate.Tx, h *gate.Locked, reply proposal.Payload) error {
	closed, err := closedUnder(tx.Store.Queries, senderKey(tx.Key, tx.Policy, reply), h.ID)
	if closed {
		h.Ask(policy.Ask{Code: CodeKnownFraud, Message: Warning, IfUnasked: true})
	}
	return err
}

// Warned reports whether the recipient of a reply is now known to have sent
// fraud. That may have been found out after the reply was decided.
func Warned(ctx context.Context, g *gate.Gate, pol *policy.Policy, p *approval.Proposal) (bool, error) {
	return closedUnder(g.Store().Read(ctx), senderKey(g.Key, pol, p.Payload), p.ID)
}
