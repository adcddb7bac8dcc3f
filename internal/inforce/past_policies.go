package inforce

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

// Past is the history of the policy, oldest first.
type Past []policy.Adopted

// find returns the newest that fits, or else a policy with no owners.
func (past Past) find(fits func(*policy.Policy) bool) *policy.Policy {
	for _, old := range slices.Backward(past) {
		if fits(old.Policy) {
			return old.Policy
		}
	}
	return &policy.Policy{}
}

// WithDigest finds a policy by its digest.
func (past Past) WithDigest(digest string) *policy.Policy {
	return past.find(func(pol *policy.Policy) bool { return pol.Digest == digest })
}

// LastWith finds the last policy that had an owner.
func (past Past) LastWith(owner string) *policy.Policy {
	return past.find(func(pol *policy.Policy) bool { return pol.Owners[owner] != nil })
}

// GoneFrom returns the owners that an earlier policy had, and pol lacks.
func (past Past) GoneFrom(pol *policy.Policy) (owners []string) {
	for _, old := range past {
		owners = slices.AppendSeq(owners, maps.Keys(old.Owners))
	}
	slices.Sort(owners)
	return slices.DeleteFunc(slices.Compact(owners), func(owner string) bool { return pol.Owners[owner] != nil })
}
