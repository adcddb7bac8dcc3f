package mcpgate

import (
	"time"

	"github.com/countersign-project/countersign/internal/approval"
)

const (
	// lookEvery is how soon a pause, a new policy or a revoked key is noticed by a request that waits.
	lookEvery = time.Second
	// runGrace is what a run may need beyond its upstreams' timeouts.
	runGrace = 10 * time.Second
)

// await relays a proposal's outcome or, when the time is up, how it stands.
func (v *visit) await(p *approval.Proposal) *result {
	now, err := v.outcome(p)
	if err != nil { // as when the server stops: the id must still reach the client
		v.note(err)
		return v.relay(p)
	}
	if err := v.Gate.Hand(v.ctx, v.caller, now); err != nil {
		v.note(err)
		return notice("unavailable", "The outcome of "+p.ID+" cannot be given now. "+howToWait(p.ID))
	}
	return v.relay(now)
}

// outcome waits for a person as long as the visit may. A call that needs nobody is
// waited for as the client would wait for the upstream itself.
func (v *visit) outcome(p *approval.Proposal) (*approval.Proposal, error) {
	if !p.Status.Live() {
		return p, nil
	}
	defer v.attend(p.ID)()
	end := time.Now().Add(v.longestRun(p))
	p, err := v.Gate.Outcome(v.ctx, v.caller, p, time.Until(v.until))
	for err == nil && v.runsByItself(p) && time.Now().Before(end) {
		p, err = v.Gate.Outcome(v.ctx, v.caller, p, lookEvery)
	}
	return p, err
}

func (v *visit) runsByItself(p *approval.Proposal) bool {
	if len(p.Answers) > 0 || !p.Executor {
		return false
	} else if p.Status != approval.Approved {
		return p.Status == approval.Executing
	}
	pause, err := v.Gate.Paused(v.ctx)
	return err == nil && pause == nil
}

// longestRun bounds that wait, since an executor whose destination is down tries for as long as the grant lasts.
func (v *visit) longestRun(p *approval.Proposal) time.Duration {
	longest := runGrace
	for _, step := range p.Runs() {
		longest += max(MaxWait, v.Upstreams.Timeout(p.Revision.Tools[step.Action].Upstream))
	}
	return longest
}
