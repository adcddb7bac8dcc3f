// Package view turns proposals and decisions into the JSON that callers get,
// whichever way they came in.
package view

import (
	"encoding/json"
	"slices"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// Proposal is the public form of a proposal.
type Proposal = client.Proposal

// CardURL returns the address of a proposal's card.
func CardURL(baseURL, id string) string { return baseURL + "/proposals/" + id }

// Of returns what a caller who may see p is told. It holds no record's values, but for an approver's address.
func Of(p *approval.Proposal, pol *policy.Policy, baseURL string) *Proposal {
	d := p.Revision.Decision
	d.Verdict, d.Approvers = p.Verdict, p.Approvers // these outlive an erasure
	v := &Proposal{
		ID: p.ID, Action: p.Action, Agent: p.Agent, Args: proposal.EncodeQuickly(p.Payload.Args()), Digest: p.Digest,
		URL: CardURL(baseURL, p.ID), Status: client.Status(p.Status), Decision: Decision(d),
		To: p.Payload.To, Subject: p.Payload.Subject, CreatedAt: p.CreatedAt, ExpiresAt: p.ExpiresAt,
		Edited: p.Edits > 0, Executor: p.Executor, Stop: (*client.Stop)(p.Stop()),
		Scope: p.Scope(), Reversible: pol.Actions[p.Action].Reversible(), Twin: p.Twin, Supersedes: p.Supersedes, SupersededBy: p.Next,
		Traceparent: p.Revision.Trace.Parent, Channels: make(map[string]string, len(d.Fields)),
	}
	for _, f := range d.Fields {
		v.Channels[f.Path] = string(f.Channel)
	}
	if len(p.Revision.Metadata) > 0 {
		v.Metadata = proposal.Encode(p.Revision.Metadata)
	}
	if e := p.Revision.Envelope; e != nil {
		v.Cc, v.Others = bare(e.Cc), bare(e.Others)
	}
	for _, s := range p.Steps {
		v.Steps = append(v.Steps, client.Step{Name: s.Name, Action: s.Action, Status: client.Status(s.Status)})
	}
	if g := p.Grant(); g != nil {
		v.Grant = &client.Grant{
			ID: g.ID, Action: g.Action, Resource: raw(g.Resource), MaxAmount: raw(g.MaxAmount), Reason: raw(g.Reason),
			ApprovedBy: g.ApprovedBy, ExpiresAt: g.ExpiresAt, Standing: p.Standing, DeputyFor: deputyFor(p), UsedAmount: raw(p.Outcome.Amount),
		}
	}
	switch p.Status {
	case approval.Pending:
		for _, m := range p.Missing(pol) {
			if pol.FromData(m.Owner) && p.InDoubt() { // their turn comes later
				continue
			}
			people := slices.DeleteFunc(p.Members(pol, m.Owner), func(a string) bool { return slices.Contains(p.Answered(pol, m.Owner), a) })
			v.WaitingOn = append(v.WaitingOn, client.Waiting{Owner: m.Owner, People: people, Needs: m.Quorum})
		}
	case approval.Executed, approval.Failed:
		v.Result = &client.Result{OK: p.Status == approval.Executed, Output: raw(p.Outcome.Output), Message: p.Outcome.Message, Amount: raw(p.Outcome.Amount)}
	}
	return v
}

func deputyFor(p *approval.Proposal) map[string][]string {
	all := map[string][]string{}
	for _, a := range p.Answers {
		if absent, _ := approval.StoodIn(a.By, a.Seats); len(absent) > 0 {
			all[a.By] = append(all[a.By], absent...)
		}
	}
	return all
}

func bare(list []message.Address) (addresses []string) {
	for _, a := range list {
		addresses = append(addresses, a.Address)
	}
	return addresses
}

func raw(v proposal.Value) json.RawMessage { return json.RawMessage(v) }

// Decision returns the public form of a decision.
func Decision(d policy.Decision) client.Decision {
	v := client.Decision{Verdict: string(d.Verdict), Approvers: d.Owners(), Reasons: make([]client.Reason, len(d.Reasons)), Reply: d.Text}
	for i, r := range d.Reasons {
		v.Reasons[i] = client.Reason{Code: r.Code, Field: r.Field, Path: r.Path, Message: r.Message, Tier: r.Tier.String(), Owner: r.Owner, Line: r.Line}
	}
	for _, a := range d.Approvers {
		if people := d.People[a.Owner]; len(people) > 0 {
			if v.People == nil {
				v.People = map[string][]string{}
			}
			v.People[a.Owner] = people
		}
		if a.Quorum > 1 {
			if v.Quorum == nil {
				v.Quorum = map[string]int{}
			}
			v.Quorum[a.Owner] = a.Quorum
		}
	}
	return v
}
