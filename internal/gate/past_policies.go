package gate

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

// pastPolicies are those that have been in force and can still be read, newest first.
type pastPolicies []*policy.Policy

func pastOf(versions []Version) (past pastPolicies) {
	for _, v := range slices.Backward(versions) {
		if pol, err := policy.Load("policy.yaml", []byte(v.Text)); err == nil {
			past = append(past, pol)
		}
	}
	return past
}

// find returns a policy with no owners if none fits.
func (past pastPolicies) find(fits func(*policy.Policy) bool) *policy.Policy {
	if i := slices.IndexFunc(past, fits); i >= 0 {
		return past[i]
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
