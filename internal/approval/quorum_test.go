package approval_test

import (
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
)

type stories map[string]struct {
	request string
	steps   []step
}

func (all stories) tell(t *testing.T) {
	for name, c := range all {
		t.Run(name, func(t *testing.T) { tell(t, c.request, c.steps...) })
	}
}

func TestWhoseYesCounts(t *testing.T) {
	stories{
		"only the owner who was asked": {smallRefund, []step{
			isTold("ana", approval.ErrNotAsked), isTold("ada", approval.ErrNotAsked), isTold("eve", approval.ErrNotAsked),
			waitsFor("1 of lead"), approves("sam"), hasEveryYes,
		}},
		"a quorum takes different people, beside every other owner": {largeRefund, []step{
			waitsFor("2 of finance", "1 of lead"),
			approves("ana"), isTold("ana", approval.ErrAnswered), waitsFor("1 of finance", "1 of lead"),
			approves("raj"), waitsFor("1 of lead"),
			approves("sam"), hasEveryYes,
		}},
		"an edit voids every yes": {largeRefund, []step{
			approves("ana"), approves("sam"), isEdited, waitsFor("2 of finance", "1 of lead"), approves("ana"),
		}},
		"a yes leaves the policy with its giver": {largeRefund, []step{
			approves("ana"), policyChanges("ana@", "ivy@"), waitsFor("2 of finance", "1 of lead"), isTold("ana", approval.ErrNotAsked),
		}},
		"whoever asked cannot approve": {anasRequest, []step{
			isTold("ana", approval.ErrRequester), approves("raj"), hasEveryYes,
		}},
		"a backup answers only once asked": {smallRefund, []step{
			isTold("bea", approval.ErrNotAsked), backupsAreAsked, approves("bea"), hasEveryYes,
			policyChanges("{ lead: board }", "{ lead: finance }"), waitsFor("1 of lead"),
		}},
	}.tell(t)
}

func TestADeputy(t *testing.T) {
	stories{
		"answers for the absent member": {smallRefund, []step{
			coversForAnHour("bea", "sam"), approves("bea"), hasEveryYes, isSigned("bea@shop.example (as deputy for sam@shop.example)"),
		}},
		"has no say after the period": {smallRefund, []step{
			coversForAnHour("bea", "sam"), anHourPasses, isTold("bea", approval.ErrNotAsked),
		}},
		"counts once with the absent member": {largeRefund, []step{
			coversForAnHour("bea", "ana"), approves("bea"), isTold("ana", approval.ErrAnswered), waitsFor("1 of finance", "1 of lead"),
		}},
		"cannot fill a quorum alone": {largeRefund, []step{
			coversForAnHour("raj", "ana"), approves("raj"), isTold("raj", approval.ErrAnswered), waitsFor("1 of finance", "1 of lead"),
		}},
		"is neither a stranger nor a mere auditor": {smallRefund, []step{
			coversForAnHour("eve", "sam"), isTold("eve", approval.ErrNotAsked),
			coversForAnHour("aud", "sam"), isTold("aud", approval.ErrNotAsked),
		}},
		"cannot approve in the name of whoever asked": {anasRequest, []step{
			coversForAnHour("bea", "ana"), isTold("bea", approval.ErrAnswered), waitsFor("1 of finance"),
		}},
	}.tell(t)
}

func TestWhoMaySee(t *testing.T) {
	stories{
		"everyone whom the policy names": {smallRefund, []step{isSeenOnlyBy("sam", "ana", "raj", "bea", "ada", "aud")}},
		"the requester too":              {anasRequest, []step{policyChanges("ana@", "ivy@"), isSeenOnlyBy("sam", "ana", "raj", "bea", "ada", "aud")}},
		"of a restricted one, no deputy, backup, admin or auditor": {smallRefund, []step{
			isRestrictedTo("lead"), coversForAnHour("ana", "sam"), backupsAreAsked,
			isSeenOnlyBy("sam"), isTold("ana", approval.ErrNotAsked), isTold("bea", approval.ErrNotAsked),
		}},
		"nor a member from whom it is hidden": {largeRefund, []step{
			isRestrictedTo("finance"), isHiddenFrom("raj"), isSeenOnlyBy("ana"), isTold("raj", approval.ErrNotAsked), isShortOf("finance"),
		}},
	}.tell(t)
}

func TestANewPolicy(t *testing.T) {
	stories{
		"never approves by lowering a quorum": {largeRefund, []step{
			approves("sam"), approves("ana"),
			policyChanges(", raj@shop.example", "", "quorum: 2", "quorum: 1"), isReassigned,
			waitsFor("1 of finance"), approves("ana"), hasEveryYes,
		}},
		"does not lower a quorum that can still be met": {largeRefund, []step{
			policyChanges("quorum: 2", "quorum: 1"), isReassigned, waitsFor("2 of finance", "1 of lead"),
		}},
		"may leave nobody who can approve": {anasRequest, []step{
			isShortOf(), policyChanges(", raj@shop.example", ""), isReassigned, isShortOf("finance"),
		}},
		"keeps the yeses of a renamed owner": {largeRefund, []step{
			approves("ana"), passesOn("finance", "treasury", "finance", "treasury"), waitsFor("1 of treasury", "1 of lead"),
		}},
		"gives a removed owner's part to whoever it now asks, without their yeses": {largeRefund, []step{
			approves("ana"),
			passesOn("finance", "audit", "finance: [ana@shop.example, raj@shop.example]", "audit: [ivy@shop.example, jo@shop.example]", "finance", "audit"),
			waitsFor("2 of audit", "1 of lead"),
		}},
		"gives a restricted proposal to no new readers": {largeRefund, []step{
			isRestrictedTo("finance"),
			passesOn("finance", "", "finance: [ana@shop.example, raj@shop.example]", "audit: [ivy@shop.example, jo@shop.example]", "finance", "audit"),
			isSeenOnlyBy(),
		}},
	}.tell(t)
}

func isReassigned(s *story) { s.Reassign(s.policy, s.decide(), false) }

// passesOn changes the policy so that an owner is gone, and expects that heir, or none.
func passesOn(gone, want string, oldNew ...string) step {
	return func(s *story) {
		was := s.policy
		policyChanges(oldNew...)(s)
		heir := s.Heir(gone, was, s.policy, s.decide())
		if all := s.GoneOwners(s.policy); heir != want || !slices.Equal(all, []string{gone}) {
			s.t.Errorf("%q are gone, and the heir is %q", all, heir)
		} else if heir != "" {
			s.Inherit(approval.Heirs{gone: heir})
		}
	}
}

func isShortOf(want ...string) step {
	return func(s *story) {
		if got := s.Short(s.policy); !slices.Equal(got, want) {
			s.t.Errorf("too few people are in %q, want %q", got, want)
		}
	}
}

func isSigned(want ...string) step {
	return func(s *story) {
		if got := s.Signatures(); !slices.Equal(got, want) {
			s.t.Errorf("it is signed %q, want %q", got, want)
		}
	}
}
