package ledger

import (
	"context"

	"github.com/countersign-project/countersign/internal/policy"
)

// Reused reports whether a policy with other content has been in force under pol's version number.
func (l *Ledger) Reused(ctx context.Context, pol *policy.Policy) (bool, error) {
	n, err := l.store.Read(ctx).OtherPolicies(pol.Version, pol.Digest)
	return n > 0, err
}
