package store

import (
	"context"
	"time"

	"github.com/countersign-project/countersign/internal/audit"
)

// Snapshot runs fn on the database as it stands at fn's first query, whatever
// is committed meanwhile. It holds up no writer.
func (s *Store) Snapshot(ctx context.Context, fn func(Queries) error) error {
	return s.engine.snapshot(ctx, func(from reader) error { return fn(Queries{ctx: ctx, from: from, sqlite: !s.Shared()}) })
}

// Committed returns what the event that stores the row must commit to.
func (r Row) Committed(e audit.Event) audit.Row {
	row := audit.Row{
		ID: r.ID, Action: r.Action, Agent: r.Agent, Status: string(r.Status), Verdict: string(r.Verdict), Digest: r.Digest,
		Place: string(r.Place), Waiting: joinOwners(r.Waiting), Restricted: joinReaders(r.Restricted, r.Hidden),
		Desk: r.Desk, Category: storable(r.Category), Thread: r.Thread, Mail: r.MailID,
		CreatedAt: micros(r.CreatedAt), ExpiresAt: micros(r.ExpiresAt), Runnable: r.runnable(),
		Revision: r.RevisionEvent, Outcome: r.OutcomeEvent, State: r.StateJSON,
	}
	if len(e.Payload) > 0 {
		row.Revision = audit.ThisEvent
	} else if e.HasOutcome() {
		row.Outcome = audit.ThisEvent
	}
	return row
}

// SearchSum commits to the row's search text, under its revision's salt.
func (r Row) SearchSum(salt string) string { return audit.Sum(salt, []byte(storable(r.Search))) }

// Sum commits to the mail as it is stored.
func (m Mail) Sum() string { return audit.MailSum(m.Salt, storable(m.Problem), m.Raw) }

// Stored is a proposal's row as it stands, beside the events that vouch for it.
type Stored struct {
	audit.Row
	Search []byte
	// Last is the number of its last event, or 0, and LastData that event's Data.
	Last     int64
	LastData []byte
	// Salt and RevisionData are those of the event that Revision names.
	Salt         string
	RevisionData []byte
}

const selectStored = `SELECT p.id, p.action, p.agent, p.status, p.verdict, p.digest, p.place, p.waiting, p.restricted,
		p.desk, p.category, p.thread, p.mail, p.created_at, p.expires_at, p.runnable, p.revision, p.outcome, p.state, p.search,
		COALESCE(l.seq, 0), l.data, COALESCE(r.salt, ''), r.data
	FROM proposals p LEFT JOIN events l ON l.seq = (SELECT max(seq) FROM events WHERE proposal = p.id)
	LEFT JOIN events r ON r.seq = p.revision `

func scanStored(row scanner) (s Stored, err error) {
	err = row.Scan(&s.ID, &s.Action, &s.Agent, &s.Status, &s.Verdict, &s.Digest, &s.Place, &s.Waiting, &s.Restricted,
		&s.Desk, &s.Category, &s.Thread, &s.Mail, &s.CreatedAt, &s.ExpiresAt, &s.Runnable, &s.Revision, &s.Outcome, &s.State, &s.Search,
		&s.Last, &s.LastData, &s.Salt, &s.RevisionData)
	return s, err
}

// Stored returns one proposal's row.
func (q Queries) Stored(id string) (Stored, error) {
	return only(collect(q, selectStored+`WHERE p.id = $1`, []any{id}, scanStored))
}

// StoredPage returns the next few rows after an id, in order. There are none at the end.
func (q Queries) StoredPage(after string) ([]Stored, error) {
	return collect(q, selectStored+`WHERE p.id > $1 ORDER BY p.id LIMIT 1000`, []any{after}, scanStored)
}

// Rows counts the rows of the tables that the log vouches for.
type Rows struct{ Proposals, Mails, Guards int64 }

// Rows counts them.
func (q Queries) Rows() (n Rows, err error) {
	err = q.row(`SELECT (SELECT count(*) FROM proposals), (SELECT count(*) FROM mails), (SELECT count(*) FROM guards)`, nil, &n.Proposals, &n.Mails, &n.Guards)
	return n, err
}

// Rowless returns the first event of some proposals that are in the log and have no row.
func (q Queries) Rowless(limit int) ([]audit.Event, error) {
	return collect(q, `SELECT `+eventColumns+` FROM events WHERE kind = 'proposed'
		AND NOT EXISTS (SELECT 1 FROM proposals WHERE id = events.proposal) ORDER BY seq LIMIT $1`, []any{limit}, scanEvent)
}

// HasGuard reports whether that guard is on a key.
func (q Queries) HasGuard(key string, g Guard) (bool, error) {
	var n int
	err := q.row(`SELECT count(*) FROM guards WHERE key = $1 AND kind = $2 AND until = $3 AND proposal = $4`,
		[]any{key, string(g.Kind), micros(g.Until), g.Proposal}, &n)
	return n > 0, err
}

// AllGuards calls each for every guard, with its proposal's row as far as that
// says what it guards. each must not run a query.
func (q Queries) AllGuards(each func(key string, g Guard, row audit.Row)) error {
	return q.each(`SELECT g.key, g.kind, g.until, g.proposal, COALESCE(p.status, ''), COALESCE(p.verdict, ''), COALESCE(p.expires_at, 0), p.state
		FROM guards g LEFT JOIN proposals p ON p.id = g.proposal`, nil, func(row scanner) error {
		var key string
		var g Guard
		var of audit.Row
		var until int64
		err := row.Scan(&key, (*string)(&g.Kind), &until, &of.ID, &of.Status, &of.Verdict, &of.ExpiresAt, &of.State)
		g.Until, g.Proposal = time.UnixMicro(until), of.ID
		each(key, g, of)
		return err
	})
}

// MailErasure returns the event that a mail's row says erased it.
func (q Queries) MailErasure(id string) (audit.Event, error) {
	return only(collect(q, `SELECT `+eventColumns+` FROM events WHERE seq = (SELECT erased FROM mails WHERE id = $1)`, []any{id}, scanEvent))
}

// Check compares a proposal's row with what its events committed to.
func (s Stored) Check() []audit.Finding {
	wrong := func(event int64, message string) []audit.Finding {
		return []audit.Finding{{Code: audit.ProposalChanged, Event: event, Proposal: s.ID, Message: message}}
	}
	if s.Last == 0 {
		return wrong(0, "it is stored, and the log has no event of it")
	}
	row := s.Row
	if row.Revision == s.Last {
		row.Revision = audit.ThisEvent
	} else if row.Outcome == s.Last {
		row.Outcome = audit.ThisEvent
	}
	switch {
	case s.Revision < 0 || s.Outcome < 0 || row.Sum() != audit.Member(s.LastData, "state"):
		return wrong(s.Last, "the stored proposal differs from what its last event says")
	case s.Salt == "" && len(s.Search) > 0, s.Salt != "" && audit.Sum(s.Salt, s.Search) != audit.Member(s.RevisionData, "search"):
		return wrong(s.Revision, "the copy of its payload that search reads differs from the log")
	}
	return nil
}
