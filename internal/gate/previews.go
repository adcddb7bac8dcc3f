package gate

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/preview"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// CodeNotYet refuses a run whose previews cannot be checked for the moment. The grant is not spent.
const CodeNotYet = "preview_unavailable"

// A previewing is the previews that a transaction needs. The transaction returns it as an
// error, which undoes it, and runs again once they are fetched. So no lock is held during a
// call, and nothing is called for a request that is refused, blocked, repeated or automatic.
type previewing struct {
	calls []preview.Call
	// lastRuns are the latest runs on what the calls read, from before they were made.
	lastRuns []string
	results  []preview.Result
}

func (*previewing) Error() string { return "previews are needed" }

// fetched returns the results of the calls, or the error that has them made.
func (tx *Tx) fetched(calls []preview.Call, lastRuns []string) ([]preview.Result, error) {
	switch {
	case len(calls) == 0:
		return nil, nil
	case tx.previewing == nil:
		return nil, &previewing{calls: calls, lastRuns: lastRuns}
	case !reflect.DeepEqual(tx.previewing.calls, calls):
		return nil, errors.New("the proposal changed while its previews were fetched")
	}
	return tx.previewing.results, nil
}

func (g *Gate) fetchPreviews(ctx context.Context, calls []preview.Call) ([]preview.Result, error) {
	results := make([]preview.Result, len(calls))
	var fetching sync.WaitGroup
	for i, call := range calls {
		fetching.Go(func() { results[i] = call.Read(g.opts.Preview(ctx, call), g.key) })
	}
	fetching.Wait()
	return results, ctx.Err() // a caller who left proves nothing about a preview
}

// decideAndPreview decides a payload, and adds its previews if a person will read them.
func (tx *Tx) decideAndPreview(p *approval.Proposal, payload proposal.Payload, records record.Finder) (err error) {
	rev := &p.Revision
	if rev.Previews = nil; asks(p, CodePreviewFailed) { // that was about an earlier revision
		rev.Facts.Asks = slices.DeleteFunc(slices.Clone(rev.Facts.Asks), func(a policy.Ask) bool { return a.Code == CodePreviewFailed })
	}
	tx.decide(p, payload, records)
	// What is only tried leaves no record, so it must not be a way to read.
	if p.Verdict == policy.Send || p.Verdict == policy.Block || tx.onlyTried {
		return nil
	}
	if rev.Previews, err = tx.fetched(preview.Calls(tx.Policy, payload, rev.Facts), nil); preview.AnyFailed(rev.Previews) {
		ask(p, policy.Ask{Code: CodePreviewFailed, Message: "Its preview failed, so the card cannot show all that it would change.", IfUnasked: true})
		tx.decide(p, payload, records)
	}
	return err
}

// callsToRepeat returns the previews to fetch before p runs. A call that needed nobody had none.
func callsToRepeat(pol *policy.Policy, p *approval.Proposal) []preview.Call {
	if p.Verdict == policy.Send {
		return nil
	}
	return preview.Calls(pol, p.Payload, p.Revision.Facts)
}

// stalePreviews says why h's previews no longer hold, or "" if they do. Runs that were previewed on
// one upstream or target take turns: otherwise two could both pass, and the second undo the first.
func (tx *Tx) stalePreviews(h *Locked, r callKeys) (string, error) {
	calls := callsToRepeat(tx.Policy, h.Proposal)
	if len(calls)+len(h.Revision.Previews) == 0 {
		return "", nil
	}
	turns := tx.g.turnKeys(h.Proposal, calls, r)
	lastRuns, busy, err := tx.lastRuns(turns)
	if err != nil {
		return "", err
	} else if busy || tx.previewing != nil && !slices.Equal(lastRuns, tx.previewing.lastRuns) {
		return "", Conflicting(h.Proposal, CodeNotYet, "Another run may be changing what its preview showed. Try again shortly: the grant is not spent.")
	}
	now, err := tx.fetched(calls, lastRuns)
	if err != nil {
		return "", err
	}
	why, tooSoon := preview.Stale(h.Revision.Previews, now)
	if tooSoon {
		return "", Conflicting(h.Proposal, CodeNotYet, "Its preview cannot be read for the moment. Try again shortly: the grant is not spent.")
	}
	h.touches = slices.Concat(h.touches, turns)
	return why, nil
}

func (g *Gate) turnKeys(p *approval.Proposal, calls []preview.Call, r callKeys) (keys []string) {
	for _, call := range calls {
		if call.Tool != nil && p.Executor { // an agent may take minutes to report, and would hold up everyone
			keys = append(keys, g.key("previewed upstream", call.Tool.Upstream))
		}
	}
	if p.Revision.Target != "" {
		for _, target := range r.Touches {
			keys = append(keys, g.key("previewed target", target))
		}
	}
	return union(keys, nil)
}

// lastRuns locks the keys, and returns the latest run on each, and whether one is still going.
func (tx *Tx) lastRuns(keys []string) (ids []string, busy bool, _ error) {
	if err := tx.Store.Lock(keys...); err != nil {
		return nil, false, err
	}
	for _, key := range keys {
		id, err := tx.Store.LastRun(key)
		var status approval.Status
		if err == nil && id != "" {
			status, err = tx.Store.Status(id)
		}
		if err != nil {
			return nil, false, err
		}
		ids, busy = append(ids, id), busy || status == approval.Executing
	}
	return ids, busy, nil
}

// PreviewAgain is for a claimed proposal that is about to be tried once more. It answers as preview.Stale does.
func (g *Gate) PreviewAgain(ctx context.Context, c Caller, p *approval.Proposal) (why string, tooSoon bool, _ error) {
	if err := MustOperate(c); err != nil || len(p.Revision.Previews) == 0 {
		return "", false, err
	}
	pol, err := g.Policy(ctx)
	if err != nil {
		return "", false, err
	}
	now, err := g.fetchPreviews(ctx, callsToRepeat(pol, p))
	if err != nil {
		return "", false, err
	}
	why, tooSoon = preview.Stale(p.Revision.Previews, now)
	return why, tooSoon, nil
}
