package store

import "context"

// UnsavedEdit returns what a person has typed for a proposal, or nothing.
func (q Queries) UnsavedEdit(proposal, address string) (string, error) {
	form, err := only(collect(q, `SELECT form FROM unsaved_edits WHERE proposal = $1 AND address = $2`, []any{proposal, address}, scanText))
	return form, optional(err)
}

// PutUnsavedEdit replaces it. An empty form deletes it.
func (tx *Tx) PutUnsavedEdit(proposal, address, form string) error {
	if form == "" {
		return tx.do(`DELETE FROM unsaved_edits WHERE proposal = $1 AND address = $2`, proposal, address)
	}
	return tx.do(`INSERT INTO unsaved_edits (proposal, address, form) VALUES ($1, $2, $3)
		ON CONFLICT (proposal, address) DO UPDATE SET form = excluded.form`, proposal, address, storable(form))
}

// MoveUnsavedEdits hands all that was typed for a proposal to the new one that takes its place.
// Whoever has typed for that one already keeps both where they are.
func (tx *Tx) MoveUnsavedEdits(from, to string) error {
	return tx.do(`UPDATE unsaved_edits SET proposal = $2 WHERE proposal = $1 AND address NOT IN (SELECT address FROM unsaved_edits WHERE proposal = $2)`, from, to)
}

// DeleteUnsavedEdits removes those for which concerns is true.
func (tx *Tx) DeleteUnsavedEdits(concerns func(address, form string) bool) error {
	var doomed [][2]string
	err := tx.each(`SELECT proposal, address, form FROM unsaved_edits`, nil, func(row scanner) error {
		var proposal, address, form string
		err := row.Scan(&proposal, &address, &form)
		if err == nil && concerns(address, form) {
			doomed = append(doomed, [2]string{proposal, address})
		}
		return err
	})
	for i := 0; err == nil && i < len(doomed); i++ {
		err = tx.PutUnsavedEdit(doomed[i][0], doomed[i][1], "")
	}
	return err
}

func (s *Store) pruneUnsavedEdits(ctx context.Context) error {
	return s.Write(ctx, func(tx *Tx) error {
		return tx.do(`DELETE FROM unsaved_edits WHERE NOT EXISTS (SELECT 1 FROM proposals p WHERE p.id = unsaved_edits.proposal AND (p.status = 'pending' OR p.place <> ''))`)
	})
}
