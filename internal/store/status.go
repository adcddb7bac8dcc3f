package store

import "github.com/countersign-project/countersign/internal/approval"

// Status returns a proposal's stored status, at a fraction of the cost of reading it whole.
func (q Queries) Status(id string) (approval.Status, error) {
	status, err := only(collect(q, `SELECT status FROM proposals WHERE id = $1`, []any{storable(id)}, scanText))
	return approval.Status(status), err
}
