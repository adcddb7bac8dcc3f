package gate

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// keepHiddenFromExecutors blocks a payload that Countersign would run or write
// out with a digest in place of a value.
func keepHiddenFromExecutors(p *approval.Proposal, payload proposal.Payload) {
	if (p.Executor || p.Action == proposal.Reply && !p.Internal) && payload.Hides() {
		ask(p, policy.Ask{Code: policy.CodeHidden, Tier: policy.Never,
			Message: "Countersign carries this action out itself, and has only a digest of the hidden value. Give the value in clear."})
	}
}
