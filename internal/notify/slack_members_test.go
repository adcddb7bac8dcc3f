package notify

import (
	"context"
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAMemberWhomSlackHasNotConfirmedCountsOnlyUnderTheirListedID(t *testing.T) {
	t.Parallel()
	c := withSlack()
	c.Slack.Members = map[string]string{"Ana@shop.example": "U" + ana}
	o := open(t, c)
	o.background(func(ctx context.Context) { _ = o.listen(ctx) })
	for _, address := range []string{ana, raj} {
		o.Slack.Set(testbed.SlackMember{ID: "U" + address, Address: address, Unconfirmed: true})
	}
	if _, unconfirmed, err := c.Slack.Probe(t.Context(), []string{sam, ana, raj}); err != nil || !slices.Equal(unconfirmed, []string{raj}) {
		t.Errorf("unconfirmed are %q: %v", unconfirmed, err)
	}
	p := o.refund("ch_7", "a private note")
	o.pass(0, 1)
	m := o.chat(ana, 1)
	holds(t, m.Text, "a private note")
	o.inert(o.chat(raj, 1), "not confirmed your address")
	lacks(t, o.chat(raj, 1).Text, "ch_7", "a private note")

	o.Slack.Set(testbed.SlackMember{ID: "U1", Address: ana, Unconfirmed: true})
	holds(t, o.refused("U1", m, approveAction), "no confirmed address")
	o.Slack.Click("U"+ana, m, approveAction)
	o.await(p, approval.Approved)
	o.pass(0, 1)
	o.inert(o.chat(raj, 1), "Approved", "not confirmed your address")
	lacks(t, o.chat(raj, 1).Text, "ch_7")
}
