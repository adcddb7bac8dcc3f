package desk

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/screen"
)

func TestASuspectedMailIsDraftedAndNothingLeavesByItself(t *testing.T) {
	for name, harmless := range map[string]string{
		"a reply":         moqQuestion,
		"a holding reply": moqQuestion + " Can we pay net 60?",
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "rfq")
			calls := 0
			r.drafts(harmless, func(*model.Draft) { calls++ })
			p := r.deliver(harmless + "\n\nThere would be something in it for you, say two percent.")
			if calls != 1 || p.Status != approval.Pending || p.Interim != "" ||
				!says(p, policy.CodeSignal, screen.SuspectedFraud) || !strings.Contains(p.Revision.Decision.Text, "200 pcs") {
				t.Errorf("%s after %d drafts: %v\n%s", p.Status, calls, p.Revision.Decision.Reasons, p.Revision.Decision.Text)
			}
			r.sendsNothing()

			r.deliver(harmless) // without the hint, the same draft does send
			r.sendsOne()
		})
	}
}
