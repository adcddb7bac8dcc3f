package gate

import (
	"context"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// HidingKey returns the key of the digests that stand for hidden values. All
// agents share it for good, so that a stop on a hidden target holds for each of
// them. No person is given it, so a reader of the log cannot test a guess.
func (g *Gate) HidingKey(ctx context.Context, c Caller) ([]byte, error) {
	if err := mustBeAgent(c); err != nil {
		return nil, err
	}
	return g.Secret(ctx, "hidden values")
}

// keepHiddenFromExecutors blocks a payload that Countersign would run or write
// out with a digest in place of a value.
func keepHiddenFromExecutors(p *approval.Proposal, payload proposal.Payload) {
	if (p.Executor || p.Action == proposal.Reply && !p.Internal) && payload.Hides() {
		ask(p, policy.Ask{Code: policy.CodeHidden, Tier: policy.Never,
			Message: "Countersign carries this action out itself, and has only a digest of the hidden value. Give the value in clear."})
	}
}
