package approval_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
)

const shop = `
version: 1
owners:
  lead: sam@shop.example
  finance: [ana@shop.example, raj@shop.example]
  board: bea@shop.example
default_approver: lead
backups: { lead: board }
admins: [ada@shop.example]
auditors: [aud@shop.example]
actions:
  refund:
    tier: review
    approver: lead
    target: charge
    amount: amount
    fields: { charge: {}, amount: { type: number } }
    rules: [{ when: "args.amount > 200.0", approver: finance, quorum: 2 }]
  credit:
    tier: review
    risk: { reversible: true, blast_radius: one, cost: low, external: false }
    approver: lead
    amount: amount
    fields: { customer: {}, amount: { type: number } }
    rules: [{ when: "args.customer == 'c_disputed'", because: the account is in dispute }]
  raise_limit: { tier: review, approver: finance, not_requester: true, fields: { account: {} } }
`

const (
	smallRefund = `{"action": "refund", "args": {"charge": "ch_1", "amount": 18.50}}`
	largeRefund = `{"action": "refund", "args": {"charge": "ch_1", "amount": 900}}`
	anasRequest = `{"action": "raise_limit", "args": {"account": "a_1"}, "intent": {"user": "Ana@shop.example", "text": "More, please"}}`
)

var morning = time.Date(2027, 1, 5, 9, 0, 0, 0, time.UTC)

// A story is one pending proposal, and the policy and deputies around it.
type story struct {
	*approval.Proposal
	t        *testing.T
	policy   *policy.Policy
	deputies []approval.Deputy
	now      time.Time
}

// A step is one thing that happens in a story, or that is true by then.
type step func(*story)

// tell starts with a request that the shop's policy sends to review.
func tell(t *testing.T, request string, steps ...step) *story {
	t.Helper()
	r, err := proposal.Parse([]byte(request))
	if err != nil {
		t.Fatal(err)
	}
	s := &story{t: t, policy: shopWith(t), now: morning, Proposal: &approval.Proposal{
		ID: "p_1", Action: r.Action, Agent: "bot", Status: approval.Pending, Digest: "first", Payload: r.Payload(),
		CreatedAt: morning, ExpiresAt: morning.Add(24 * time.Hour),
	}}
	s.Revision.Facts = policy.Facts{Now: morning, Agent: s.Agent, Intent: r.Intent}
	s.Revision.Target, s.Revision.Amount = s.policy.Actions[r.Action].Target, s.policy.Actions[r.Action].Amount
	s.Revision.Decision = s.decide()
	if s.Verdict, s.Approvers = s.Revision.Decision.Verdict, s.Revision.Decision.Approvers; s.Verdict != policy.QueueReview {
		t.Fatalf("the policy decides %+v", s.Revision.Decision)
	}
	for i, next := range steps {
		if next(s); t.Failed() {
			t.Fatalf("at step %d", i+1)
		}
	}
	return s
}

// shopWith loads the shop's policy, with each old text replaced by the new one after it.
func shopWith(t *testing.T, oldNew ...string) *policy.Policy {
	t.Helper()
	p, err := load.Policy("policy.yaml", []byte(strings.NewReplacer(oldNew...).Replace(shop)))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (s *story) decide() policy.Decision { return s.policy.Decide(s.Payload, nil, s.Revision.Facts) }

func (s *story) person(name string) approval.Person {
	return approval.Who(s.policy, at(name), s.deputies, s.now)
}

func at(name string) string { return name + "@shop.example" }

func approves(name string) step { return isTold(name, nil) }

// isTold has a person say yes, and expects that error.
func isTold(name string, want error) step {
	return func(s *story) {
		answer, err := s.Answer(s.policy, s.person(name), s.now)
		if !errors.Is(err, want) {
			s.t.Errorf("%s says yes: got %v, want %v", name, err, want)
		} else if err == nil {
			s.Answers = append(s.Answers, answer)
		}
	}
}

// waitsFor takes each missing owner as "2 of finance".
func waitsFor(want ...string) step {
	return func(s *story) {
		var got []string
		for _, a := range s.Missing(s.policy) {
			got = append(got, fmt.Sprintf("%d of %s", a.Quorum, a.Owner))
		}
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			s.t.Errorf("it waits for %q, want %q", got, want)
		}
	}
}

var hasEveryYes = waitsFor()

func isSeenOnlyBy(want ...string) step {
	return func(s *story) {
		for _, name := range []string{"sam", "ana", "raj", "bea", "ada", "aud", "eve"} {
			if sees := s.person(name).MaySee(s.Proposal); sees != slices.Contains(want, name) {
				s.t.Errorf("%s sees it: %v", name, sees)
			}
		}
	}
}

func coversForAnHour(deputy, absent string) step {
	return func(s *story) {
		s.deputies = append(s.deputies, approval.Deputy{For: at(absent), Deputy: at(deputy), From: s.now, Until: s.now.Add(time.Hour)})
	}
}

func anHourPasses(s *story) { s.now = s.now.Add(time.Hour) }

func isEdited(s *story) { s.Digest = "second" }

func backupsAreAsked(s *story) { s.Backups = map[string]string{"lead": "board"} }

func isRestrictedTo(owners ...string) step { return func(s *story) { s.Restricted = owners } }

func isHiddenFrom(name string) step { return func(s *story) { s.Hidden = append(s.Hidden, at(name)) } }

func policyChanges(oldNew ...string) step {
	return func(s *story) { s.policy = shopWith(s.t, oldNew...) }
}
