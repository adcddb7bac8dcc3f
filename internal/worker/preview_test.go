package worker

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/preview"
)

func TestAPreviewIsCheckedBeforeEveryAttempt(t *testing.T) {
	same, changed, down := preview.Answer{Text: "a"}, preview.Answer{Text: "b"}, preview.Answer{Failure: "it is restarting", Passing: true}
	for name, c := range map[string]struct {
		previews []preview.Answer // the first is the card's
		answers  []int
		status   approval.Status
		requests int
	}{
		"a restart is waited for":      {[]preview.Answer{same, down, same}, []int{200}, approval.Executed, 1},
		"a change during a restart":    {[]preview.Answer{same, down, changed}, []int{200}, approval.Cancelled, 0},
		"a restart between attempts":   {[]preview.Answer{same, same, down, same}, []int{429, 200}, approval.Executed, 2},
		"a change between attempts":    {[]preview.Answer{same, same, changed}, []int{429, 200}, approval.Failed, 1},
		"a change that may be its own": {[]preview.Answer{same, same, changed}, []int{500, 200}, approval.Unknown, 1},
	} {
		t.Run(name, func(t *testing.T) {
			var reads atomic.Int32
			r := newRig(t, true, statuses(c.answers...), func(o *gate.Options) {
				o.Preview = func(context.Context, preview.Call) preview.Answer {
					return c.previews[min(int(reads.Add(1)), len(c.previews))-1]
				}
			})
			r.Write("policy.yaml", strings.Replace(shop, "tier: review,", "tier: review, preview: { http: charge },", 1))
			r.start(Options{})
			r.ends(r.approved(refund("a")), c.status, c.requests)
		})
	}
}
