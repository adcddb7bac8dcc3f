package gate

import (
	"crypto/rand"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/store"
)

// decide makes payload the proposal's, decided on the facts in its Revision.
func (tx *Tx) decide(p *approval.Proposal, payload proposal.Payload, records record.Finder) {
	r := &p.Revision
	r.Facts.Now, r.Facts.IgnoreRung = tx.Now, tx.g.opts.IgnoreRung
	payload.Mail = nil
	keepHiddenFromExecutors(p, payload)
	recorder := record.Record(records)
	r.Decision = tx.Policy.Decide(payload, recorder, r.Facts)
	r.Records = recorder.Snapshot()
	p.Payload, p.Verdict, p.Approvers, p.Answers = payload, r.Decision.Verdict, r.Decision.Approvers, nil
	p.Heirs = nil
	p.TakeReaders()
	if a := tx.Policy.Actions[p.Action]; a != nil {
		r.Target, r.Amount, r.Tools = a.Target, a.Amount, a.Tools()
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
	tx.describe(h.Proposal, &data)
	err := tx.saveEvent(h, audit.Event{Kind: kind, Salt: salt, Payload: h.Frozen, Content: proposal.Encode(h.Revision)}, data)
	if err != nil || tx.g.opts.Renderer == nil {
		return err
	}
	return tx.g.opts.Renderer.Stored(tx, h.Proposal)
}

// describe fills in what the log keeps of a decision for good. A name that the
// policy does not know is an agent's own text, and is left out.
func (tx *Tx) describe(p *approval.Proposal, data *audit.Data) {
	d := p.Revision.Decision
	data.Verdict, data.Rung, data.Approvers = d.Verdict, d.Rung, d.Approvers
	data.Desk, data.Category, data.Mail, data.Parent = p.Desk, p.Category, p.MailID, p.Parent
	if mail := p.Revision.Facts.Mail; mail != nil {
		data.Qualified = mail.Qualified
	}
	for _, r := range d.Reasons {
		if !slices.Contains(data.Codes, r.Code) {
			data.Codes = append(data.Codes, r.Code)
		}
	}
	a := tx.Policy.Actions[p.Action]
	if a == nil {
		return
	}
	data.Action, data.Vocabulary = a.Name, a.Vocabulary()
	known := func(name string) bool {
		return a.Fields[name] != nil || slices.ContainsFunc(a.Steps, func(s *policy.Step) bool { return s.Action.Fields[name] != nil })
	}
	for _, f := range d.Fields {
		if known(f.Name) {
			data.Fields = append(data.Fields, audit.Field{Name: f.Name, Tier: f.Tier, Channel: f.Channel})
		}
	}
	for _, c := range p.Revision.Changes {
		if (known(c.Field) || approval.IsPart(c.Field)) && !slices.Contains(data.Changed, c.Field) {
			data.Changed = append(data.Changed, c.Field)
		}
	}
}

// maxSearchText bounds the part of a proposal that a search looks through.
const maxSearchText = 2000

func searchText(p *approval.Proposal) string {
	var b strings.Builder
	add := func(text string) {
		if room := maxSearchText - b.Len(); room > 0 && text != "" {
			b.WriteString(text[:min(len(text), room, maxSearchText/2)] + " ")
		}
	}
	for _, text := range []string{p.ID, p.Action, p.Agent, p.Requester(), p.Scope(), p.Payload.To, p.Payload.Subject} {
		add(text)
	}
	if e := p.Revision.Envelope; e != nil {
		add(e.ToName)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Payload.Fields)) {
		add(p.Payload.Fields[name].Value.String())
	}
	add(p.Revision.Decision.Text)
	return store.Searchable(b.String())
}
