package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestTwoDesksThatWriteToEachOtherStop(t *testing.T) {
	t.Parallel()
	marks := regexp.MustCompile(`(?m)^(Auto-Submitted|X-Auto-Response-Suppress):.*\n`)
	for name, c := range map[string]struct {
		onTheWay func(string) string
		sent     int32
		place    approval.Place
	}{
		"at the first reply that says it is automatic": {func(raw string) string { return raw }, 1, approval.Automated},
		"at the second, if the way between them drops that mark": {
			func(raw string) string { // with only the question in it, so that the drafter would answer each time
				head, _, _ := strings.Cut(strings.ReplaceAll(marks.ReplaceAllString(raw, ""), "\r\n", "\n"), "\n\n")
				return strings.ReplaceAll(head+"\n\n"+askMinimum+"\n", "\n", "\r\n")
			}, 2, approval.Queue,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dovecot := testbed.StartDovecot(t)
			var sent atomic.Int32
			smtp := viaStandIn(testbed.StartSMTP(t, func(to, raw string) error {
				sent.Add(1)
				dovecot.Deliver(to, "INBOX", authenticated(salesAddress, c.onTheWay(raw)))
				return nil
			}))
			r := newMailRig(t, "rung: auto", "desks:"+realDesk("sales", dovecot, dovecot.Port, smtp)+realDesk("parts", dovecot, dovecot.Port, smtp))
			r.open()
			dovecot.Deliver(salesAddress, "INBOX", customerMail("parts@export.example", "ping", askMinimum))

			last := r.awaitProposal("the loop to end", func(p *approval.Proposal) bool { return p.Place != "" })
			if r.Stop(); sent.Load() != c.sent || last.Place != c.place {
				t.Errorf("after %d mails it ended under %q: %+v", sent.Load(), last.Place, last.Revision.Decision.Reasons)
			}
			r.expectProposals(int(c.sent) + 1)
		})
	}
}

func TestCapsEndALoopWithAResponderThatChangesItsAddress(t *testing.T) {
	t.Parallel()
	for code, sends := range map[string]int32{policy.CodeThreadCap: 2, policy.CodeMailboxCap: 4} {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			dovecot := testbed.StartDovecot(t)
			var sent atomic.Int32
			ask := func(n int32) {
				var headers []string
				if code == policy.CodeThreadCap && n > 0 {
					headers = []string{"References: <round0@mail.example>"}
				}
				dovecot.Deliver(salesAddress, "INBOX", customerMail(fmt.Sprintf("kim%d@buyer.example", n), fmt.Sprint("round", n), askMinimum, headers...))
			}
			port := testbed.StartSMTP(t, func(string, string) error {
				ask(sent.Add(1))
				return nil
			})
			r := salesDesk(t, dovecot, "rung: auto\ncaps: { per_thread: 2, per_hour: 4 }", viaStandIn(port))
			ask(0)

			last := r.replyTo(fmt.Sprint("round", sends), approval.Pending)
			if r.Stop(); sent.Load() != sends || !last.Revision.Decision.Has(code) {
				t.Errorf("after %d mails: %+v", sent.Load(), last.Revision.Decision.Reasons)
			}
		})
	}
}
