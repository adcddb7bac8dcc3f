package gate

import (
	"bytes"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// names are the keys by which an agent's retry finds its first proposal.
type names struct {
	payload     string
	idempotency string // empty if the agent sent none
}

func (g *Gate) namesOf(agent string, payload proposal.Payload, idempotencyKey string) names {
	n := names{payload: g.key("repeat", agent, string(proposal.Canonical(payload)))}
	if idempotencyKey != "" {
		n.idempotency = g.key("idempotency", agent, idempotencyKey)
	}
	return n
}

func (n names) locks() []string {
	if n.idempotency == "" {
		return []string{n.payload}
	}
	return []string{n.payload, n.idempotency}
}

// repeated returns the earlier proposal that a request repeats, or nil if p is to be a new one.
func (o *op) repeated(p *approval.Proposal, payload proposal.Payload, n names) (*approval.Proposal, error) {
	if n.idempotency != "" {
		id, cameWith, err := o.tx.Aliased(n.idempotency)
		switch {
		case err != nil:
			return nil, err
		case id != "" && cameWith != n.payload:
			return nil, refuse(Invalid, "idempotency_key_reused", "This Idempotency-Key came with another payload before.")
		case id != "":
			first, err := o.hold(id)
			if err != nil {
				return nil, err
			}
			return first.Proposal, nil
		}
	}
	id, _, err := o.tx.Aliased(n.payload)
	if id == "" || err != nil {
		return nil, err
	}
	first, err := o.hold(id)
	if err != nil {
		return nil, err
	}
	if first.Repeatable(o.tx.Now, n.idempotency != "") {
		return first.Proposal, o.remember(first.ID, n)
	}
	corrected := first.Edits > 0 && !bytes.Equal(proposal.Canonical(first.Payload), proposal.Canonical(payload))
	if corrected && o.tx.Now.Before(first.End.At.Add(first.StopFor)) {
		o.askOwnersOf(p, first.Proposal, policy.Ask{Code: CodeEditedBefore, IfUnasked: true,
			Message: "A person changed this same request last time, in " + first.ID + "."})
	}
	return nil, nil
}

// name lets later requests find p. Two lookups of one order are two lookups, so
// a reversible action that needed nobody is found by its idempotency key alone.
func (o *op) name(p *approval.Proposal, n names) error {
	a := o.pol.Actions[p.Action]
	if p.Status != approval.Blocked && (p.Verdict != policy.Send || a.Risk == nil || !a.Risk.Reversible) {
		if err := o.tx.Alias(n.payload, p.ID, ""); err != nil {
			return err
		}
	}
	return o.remember(p.ID, n)
}

func (o *op) remember(id string, n names) error {
	if n.idempotency == "" {
		return nil
	}
	return o.tx.Alias(n.idempotency, id, n.payload)
}
