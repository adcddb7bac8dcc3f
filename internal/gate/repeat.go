package gate

import (
	"bytes"
	"slices"
	"strings"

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
		if !o.overtakes(p.Revision.Facts.Signals, first.Proposal) {
			return first.Proposal, o.remember(first.ID, n)
		}
		if first.Status.Open() { // so that the two never both run
			const why = "It was asked for again, with a signal that it was not decided on."
			if err := o.as(System, func() error { return o.cancel(first, approval.EndStale, why) }); err != nil {
				return nil, err
			}
		}
	}
	corrected := first.Edits > 0 && !bytes.Equal(proposal.Canonical(first.Payload), proposal.Canonical(payload))
	if corrected && o.tx.Now.Before(first.End.At.Add(first.StopFor)) {
		o.askOwnersOf(p, first.Proposal, policy.Ask{Code: CodeEditedBefore, IfUnasked: true,
			Message: "A person changed this same request last time, in " + first.ID + "."})
	}
	return nil, nil
}

// overtakes reports whether a repeat brings a signal that first's decision must
// not hide: a hard stop, or any signal while first could start with no person.
// The retries of a request whose hard stop was dismissed still carry it.
func (o *op) overtakes(signals []string, first *approval.Proposal) bool {
	unread := first.Status == approval.Approved && len(first.Answers) == 0
	dismissed := first.Revision.Decision.Has(CodeDismissed)
	return slices.ContainsFunc(signals, func(signal string) bool {
		same := func(other string) bool { return strings.EqualFold(strings.TrimSpace(other), strings.TrimSpace(signal)) }
		return !slices.ContainsFunc(first.Revision.Facts.Signals, same) && (unread || !dismissed && slices.ContainsFunc(o.pol.HardStops, same))
	})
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
