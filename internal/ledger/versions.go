package ledger

import (
	"context"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
)

// Versions returns every policy that has been in force, oldest first.
func (l *Ledger) Versions(ctx context.Context, c identity.Caller) ([]store.Policy, error) {
	if _, err := l.gate.MayRead(ctx, c); err != nil {
		return nil, err
	}
	return l.store.Read(ctx).Policies()
}

// Reused reports whether a policy with other content has been in force under pol's version number.
func (l *Ledger) Reused(ctx context.Context, pol *policy.Policy) (bool, error) {
	n, err := l.store.Read(ctx).OtherPolicies(pol.Version, pol.Digest)
	return n > 0, err
}
