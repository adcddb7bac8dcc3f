package store

import "strings"

// PendingUnderOther returns the ids of the pending proposals whose last event
// was logged under another policy than the one with that digest.
func (q Queries) PendingUnderOther(digest string) ([]string, error) {
	c := &conditions{}
	data := `(SELECT data FROM events WHERE proposal = p.id ORDER BY seq DESC LIMIT 1)`
	return collect(q, `SELECT id FROM proposals p WHERE status = 'pending' AND NOT `+c.contains(data, digest), c.args, scanText)
}

// Naming returns the ids of the proposals that may name one of these owners, and
// on which an owner still has a right of their own: to answer, to lift a stop or to read.
func (q Queries) Naming(owners []string) ([]string, error) {
	if len(owners) == 0 {
		return nil, nil
	}
	c := &conditions{}
	names := []string{c.anyOwner("restricted", owners)}
	for _, owner := range owners {
		names = append(names, c.contains("state", `"`+owner+`"`))
	}
	return collect(q, `SELECT id FROM proposals WHERE (status NOT IN ('executed', 'redeemed', 'blocked') OR place <> '' OR restricted <> '')
		AND (`+strings.Join(names, " OR ")+`)`, c.args, scanText)
}
