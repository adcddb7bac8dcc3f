package gate

import (
	"context"
	"errors"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// The codes of reasons that only the gate can know.
const (
	CodeSibling        = "sibling"          // something with the same effect waits, or was cancelled
	CodeAfterStop      = "after_stop"       // the agent got a no for this effect, with no target to compare
	CodeSupersedes     = "supersedes"       // it corrects or replaces a dead proposal
	CodeEdited         = "edited"           // a person changed it
	CodeEditedBefore   = "edited_before"    // a person changed this same payload before it ran
	CodeProposedAgain  = "proposed_again"   // a person revived it
	CodeDismissed      = "dismissed"        // a person found its hard stop false
	CodeTooManyWaiting = "too_many_waiting" // the agent is at its cap
	CodeNoExecutor     = "no_executor"      // only some steps of a composite have an executor
	CodeAutomated      = "automated"        // no person wrote the mail
	CodeNewerMail      = "newer_mail"       // the customer has written again
)

// A pass says whether a proposal may go to a person despite a stop that is not final.
type pass func(dead *approval.Proposal, key string) bool

// heed writes into p's facts what other proposals hold over the things that it reaches.
func (o *op) heed(p *approval.Proposal, r reach, mayPass pass) error {
	clashes, err := o.clashes(p, r)
	if err != nil {
		return err
	}
	var passed []*approval.Proposal
	for _, c := range clashes {
		code, message := CodeSibling, "Another request with the same effect is waiting for an answer."
		switch {
		case c.Kind == store.Stopped && c.exact:
			if p.Revision.Facts.Stop != nil {
				continue
			}
			dead, err := o.tx.Proposal(c.Proposal)
			if err != nil {
				return err
			}
			if dead.End.Final || mayPass == nil || !mayPass(dead, c.key) {
				stopWith(p, dead)
			} else {
				passed = append(passed, dead)
			}
			continue
		case c.Kind == store.Stopped:
			code, message = CodeAfterStop, "This agent was recently refused something with the same effect."
		case p.Parent != "":
			continue // a holding reply is its parent's sibling
		case c.Kind == store.Cancelled:
			message = "Another request with the same effect was cancelled before it ran."
		}
		if asks(p, code) {
			continue
		}
		other, err := o.tx.Proposal(c.Proposal)
		if err != nil {
			return err
		}
		o.askOwnersOf(p, other, policy.Ask{Code: code, Message: message, IfUnasked: true})
	}
	for _, dead := range passed {
		p.Passed = union(p.Passed, []string{dead.ID})
		o.askOwnersOf(p, dead, policy.Ask{Code: CodeSupersedes, Message: "It follows a request that " + fate(dead) + ".", IfUnasked: p.Desk == ""})
	}
	return nil
}

func fate(dead *approval.Proposal) string {
	switch {
	case dead.Status == approval.Declined:
		return "was declined"
	case dead.LeavesStop():
		return "nobody answered in time"
	case dead.Status.Stopped():
		return "never went out"
	}
	return "is " + string(dead.Status)
}

// stopWith blocks p with the stop that dead left.
func stopWith(p, dead *approval.Proposal) {
	stop := &policy.Stop{Code: string(dead.Status), Proposal: dead.ID, Message: dead.Refusal(dead.Agent == p.Agent && len(dead.Restricted) == 0)}
	if !dead.End.Final {
		stop.Until = dead.End.At.Add(dead.StopFor)
	}
	p.Revision.Facts.Stop, p.StoppedBy = stop, dead.ID
}

func asks(p *approval.Proposal, code string) bool {
	return slices.ContainsFunc(p.Revision.Facts.Asks, func(a policy.Ask) bool { return a.Code == code })
}

func ask(p *approval.Proposal, a policy.Ask) {
	all := p.Revision.Facts.Asks
	if !slices.ContainsFunc(all, func(old policy.Ask) bool { return old.Code == a.Code && old.Owner == a.Owner }) {
		p.Revision.Facts.Asks = append(slices.Clip(all), a)
	}
}

// askOwnersOf brings p to those who looked after another proposal. The owners
// of a restricted one in another thread are not given away.
func (o *op) askOwnersOf(p, other *approval.Proposal, a policy.Ask) {
	if len(other.Approvers) == 0 || len(other.Restricted) > 0 && other.Thread != p.Thread {
		ask(p, a)
		return
	}
	for _, a.Owner = range other.Responsible(o.pol) {
		ask(p, a)
	}
}

// cite ties p to the dead proposal that its agent says it corrects. It returns
// the first of that chain, if the correction is to be counted, and what it may pass.
func (o *op) cite(p *approval.Proposal, id string) (root *held, mayPass pass, err error) {
	cited, err := o.hold(id)
	if err == nil && cited.StoppedBy != "" {
		cited, err = o.hold(cited.StoppedBy)
	}
	if errors.Is(err, store.ErrNotFound) || err == nil && len(cited.Restricted) > 0 {
		ask(p, policy.Ask{Code: CodeSupersedes, Message: "It claims to correct a request that does not exist.", IfUnasked: true})
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	p.Supersedes = cited.ID
	o.askOwnersOf(p, cited.Proposal, policy.Ask{Code: CodeSupersedes, Message: "It corrects a request that " + fate(cited.Proposal) + ".", IfUnasked: true})
	if !cited.StopsAt(o.tx.Now) {
		return nil, nil, nil
	}
	if root = cited; cited.Root != "" {
		if root, err = o.hold(cited.Root); err != nil {
			return nil, nil, err
		}
	}
	if cited.End.Final || root.Corrected >= approval.MaxCorrections {
		dead := *cited.Proposal
		dead.Corrected = root.Corrected
		stopWith(p, &dead)
		return nil, nil, nil
	}
	p.Root, p.Corrected = root.ID, root.Corrected+1
	return root, func(dead *approval.Proposal, key string) bool {
		return dead.ID == root.ID || dead.Root == root.ID || slices.Contains(cited.Guards, key) && dead.Corrected < approval.MaxCorrections
	}, nil
}

// LiftStop ends a no before its time. It is for the owner who gave it.
func (g *Gate) LiftStop(ctx context.Context, c Caller, id string) (*approval.Proposal, error) {
	if err := c.must(person); err != nil {
		return nil, err
	}
	return g.onProposal(ctx, c, id, func(o *op, h *held) error {
		owners, err := o.mustAnswerFor(h.Proposal, h.StopOwners(o.pol))
		if err != nil {
			return err
		}
		if !h.StopsAt(o.tx.Now) {
			return conflict(h.Proposal, "no_stop", "It holds nothing back.")
		}
		if err := o.tx.RemoveGuard(h.Guards, stopGuard(h.Proposal)); err != nil {
			return err
		}
		h.End.Lifted = true
		return o.save(h, audit.StopLifted, audit.Data{Owners: owners})
	})
}
