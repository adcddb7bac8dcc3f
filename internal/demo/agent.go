package demo

import (
	"context"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/rights"
)

// agent stands in for one that handles orders. It proposes and redeems as a real one would, and then does nothing.
type agent struct {
	gate   *gate.Gate
	caller gate.Caller
}

func newAgent(ctx context.Context, g *gate.Gate) (agent, error) {
	secret, _, err := rights.Of(g).CreateKey(ctx, identity.Operator, identity.Key{Name: "orders-agent", Intent: true})
	if err != nil {
		return agent{}, err
	}
	caller, err := rights.Of(g).Authenticate(ctx, secret)
	return agent{g, caller}, err
}

func (a agent) propose(ctx context.Context) error {
	text, err := project.ReadFile("project/proposals.json")
	if err != nil {
		return err
	}
	var requests []proposal.Request
	if err := proposal.Decode(text, &requests); err != nil {
		return err
	}
	for _, r := range requests {
		if _, err := a.gate.Propose(ctx, a.caller, gate.Submission{Request: r}); err != nil {
			return err
		}
	}
	return nil
}

// act spends each grant that the agent gets, until ctx ends.
func (a agent) act(ctx context.Context) error {
	changed, stop := a.gate.Changes()
	defer stop()
	for {
		granted, _, err := a.gate.List(ctx, a.caller, gate.Query{Status: approval.Approved})
		if err != nil {
			return err
		}
		for _, p := range granted {
			_, err := a.gate.Redeem(ctx, a.caller, p.Grant().ID, gate.Redemption{Action: p.Action, Args: p.Payload.Args()})
			if err == nil {
				_, err = a.gate.Result(ctx, a.caller, p.ID, true, proposal.Text("This is the demo, so nothing real was done."))
			}
			if err != nil && gate.CodeOf(err) == "" { // a refusal, as during a pause, is no fault
				return err
			}
		}
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
		}
	}
}
