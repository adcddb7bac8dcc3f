package store

import "github.com/countersign-project/countersign/internal/approval"

// AllAliased returns the latest proposals that a key finds, newest first.
func (q Queries) AllAliased(key string, limit int) ([]*approval.Proposal, error) {
	return collect(q, selectProposal+`WHERE p.id IN (SELECT proposal FROM aliases WHERE key = $1 ORDER BY proposal DESC LIMIT $2)
		ORDER BY p.id DESC`, []any{key, limit}, scanProposal)
}
