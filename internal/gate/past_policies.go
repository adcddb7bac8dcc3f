package gate

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

// pastPolicies is the history of the policy, oldest first.
type pastPolicies []policy.Adopted

// find returns the newest that fits, or else a policy with no owners.
func (past pastPolicies) find(fits func(*policy.Policy) bool) *policy.Policy {
	for _, old := range slices.Backward(past) {
		if fits(old.Policy) {
			return old.Policy
		}
	}
	return &policy.Policy{}
}

func (past pastPolicies) withDigest(digest string) *policy.Policy {
	return past.find(func(pol *policy.Policy) bool { return pol.Digest == digest })
}

func (past pastPolicies) lastWith(owner string) *policy.Policy {
	return past.find(func(pol *policy.Policy) bool { return pol.Owners[owner] != nil })
}

func (past pastPolicies) goneFrom(pol *policy.Policy) (owners []string) {
	for _, old := range past {
		owners = union(owners, slices.Collect(maps.Keys(old.Owners)))
	}
	return slices.DeleteFunc(owners, func(owner string) bool { return pol.Owners[owner] != nil })
}
