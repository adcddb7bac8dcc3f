package store

import (
	"cmp"

	"github.com/countersign-project/countersign/internal/approval"
)

// Requested returns a page of the proposals that a key finds, newest first: those that wait for
// a person, or else the others. Of f it reads Sees, Reader, After and Limit.
func (q Queries) Requested(key string, waiting bool, f Filter) ([]*approval.Proposal, error) {
	c := &conditions{}
	c.terms = append(c.terms, "search <> ''", c.visibleTo(f.Sees, f.Reader))
	found, before := c.param(key), c.param(storable(cmp.Or(f.After, "q"))) // every id sorts before q
	// Few proposals wait at any time, and one person may have asked for very many.
	page := `SELECT id FROM proposals ` + c.where() + ` AND status = 'pending' AND id < ` + before + `
		AND EXISTS (SELECT 1 FROM aliases WHERE key = ` + found + ` AND proposal = id) ORDER BY id DESC`
	if !waiting {
		page = `SELECT proposal FROM aliases JOIN proposals ON id = proposal ` + c.where() + ` AND status <> 'pending'
			AND proposal < ` + before + ` AND key = ` + found + ` ORDER BY proposal DESC`
	}
	return collect(q, selectProposal+`WHERE p.id IN (`+page+` LIMIT `+c.param(f.Limit)+`) ORDER BY p.id DESC`, c.args, scanProposal)
}
