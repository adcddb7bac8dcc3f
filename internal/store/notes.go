package store

import "github.com/countersign-project/countersign/internal/audit"

const selectNotes = `SELECT ` + eventColumns + ` FROM events WHERE kind = 'noted' AND salt <> '' AND `

// NotesOn returns the events of a proposal's notes that are not erased, oldest first.
func (q Queries) NotesOn(proposal string) ([]audit.Event, error) {
	return collect(q, selectNotes+`proposal = $1 ORDER BY seq`, []any{proposal}, scanEvent)
}

// NotesInThread is NotesOn for every proposal of a mail thread.
func (q Queries) NotesInThread(thread string) ([]audit.Event, error) {
	return collect(q, selectNotes+`proposal IN (SELECT id FROM proposals WHERE thread = $1 AND thread <> '') ORDER BY seq + 0`,
		[]any{thread}, scanEvent) // + 0 keeps the planner from walking the whole log in order
}
