package gate

import (
	"crypto/rand"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// decide makes payload the proposal's, decided on the facts in its Revision.
func (tx *Tx) decide(p *approval.Proposal, payload proposal.Payload, records record.Finder) {
	if asks(p, approval.CodeNoPDF) { // that was about a mail which is now written anew
		p.Revision.Facts.Asks = slices.DeleteFunc(slices.Clone(p.Revision.Facts.Asks), func(a policy.Ask) bool { return a.Code == approval.CodeNoPDF })
	}
	tx.decideAsAsked(p, payload, records)
}

func (tx *Tx) decideAsAsked(p *approval.Proposal, payload proposal.Payload, records record.Finder) {
	r := &p.Revision
	r.Facts.Now, r.Facts.IgnoreRung = tx.Now, tx.g.opts.IgnoreRung
	payload.Mail = nil
	keepHiddenFromExecutors(p, payload)
	for _, owner := range p.Invited {
		ask(p, policy.Ask{Code: approval.CodeInvited, Message: "A colleague asked another owner to approve it too.", Owner: owner})
	}
	recorder := record.Record(records)
	r.Decision = tx.Policy.Decide(payload, recorder, r.Facts)
	r.Records = recorder.Snapshot()
	p.Payload, p.Verdict, p.Approvers, p.Answers = payload, r.Decision.Verdict, r.Decision.Approvers, nil
	p.Heirs = nil
	p.TakeReaders()
	if a := tx.Policy.Actions[p.Action]; a != nil {
		r.KeepShapeOf(a)
	}
}

// freeze fixes a decided payload's bytes and digest, and stores them as a revision.
func (tx *Tx) freeze(h *Locked, kind audit.Kind, data audit.Data) error {
	salt := rand.Text()
	h.Frozen = proposal.Freeze(h.Payload)
	h.Digest = proposal.Digest(salt, h.Action, h.Frozen)
	if h.Standing != "" {
		h.Answers[0].Digest = h.Digest
	}
	data.Describe(h.Proposal, tx.Policy)
	err := tx.saveEvent(h, audit.Event{Kind: kind, Salt: salt, Payload: h.Frozen, Content: proposal.EncodeQuickly(&h.Revision)}, data)
	if err != nil || tx.g.opts.Renderer == nil {
		return err
	}
	return tx.g.opts.Renderer.Stored(tx, h.Proposal)
}
