package store

import (
	"math"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
)

// Head is what a walk through history needs of a proposal's row.
type Head struct {
	ID         string
	Restricted []string
	Hidden     []string
	Status     approval.Status
	ExpiresAt  time.Time
	// Received is when the mail came that it answers, if any.
	Received time.Time
}

// between returns the ends of a period, of which a zero one is open.
func between(since, until time.Time) []any {
	if until.IsZero() {
		return []any{micros(since), int64(math.MaxInt64)}
	}
	return []any{micros(since), micros(until)}
}

// Made counts the proposals that were made in a period.
func (q Queries) Made(since, until time.Time) (n int, err error) {
	err = q.row(`SELECT count(*) FROM proposals WHERE created_at >= $1 AND created_at < $2`, between(since, until), &n)
	return n, err
}

// Heads returns the proposals of a period that follow the id after, oldest first.
func (q Queries) Heads(since, until time.Time, after string, limit int) ([]Head, error) {
	return collect(q, `SELECT p.id, p.restricted, p.status, p.expires_at, COALESCE(m.received_at, 0)
		FROM proposals p LEFT JOIN mails m ON m.id = p.mail
		WHERE p.created_at >= $1 AND p.created_at < $2 AND p.id > $3 ORDER BY p.id LIMIT $4`, append(between(since, until), after, limit),
		func(row scanner) (h Head, err error) {
			var restricted string
			var expires, received int64
			err = row.Scan(&h.ID, &restricted, (*string)(&h.Status), &expires, &received)
			h.ExpiresAt, h.Received = fromMicros(expires), fromMicros(received)
			h.Restricted, h.Hidden = splitReaders(restricted)
			return h, err
		})
}

// EventsAcross calls fn with the events of those kinds about the proposals from
// first to last, by proposal and then oldest first. Only revisions have their
// Content, and their Payload only if asked.
func (q Queries) EventsAcross(first, last string, kinds []audit.Kind, payloads bool, fn func(audit.Event) error) error {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = "'" + string(kind) + "'"
	}
	payload := `''`
	if payloads {
		payload = `payload`
	}
	return q.each(`SELECT seq, at, kind, proposal, actor, status, '', data, content_digest, salt, `+payload+`,
			CASE WHEN kind IN ('proposed', 'edited') THEN content ELSE '' END
		FROM events WHERE proposal >= $1 AND proposal <= $2 AND kind IN (`+strings.Join(names, ", ")+`) ORDER BY proposal, seq`,
		[]any{first, last}, func(row scanner) error {
			e, err := scanEvent(row)
			if err != nil {
				return err
			}
			return fn(e)
		})
}

// DeclinedActions returns each action of which a proposal was ever declined.
func (q Queries) DeclinedActions() ([]string, error) {
	return collect(q, `SELECT DISTINCT action FROM proposals WHERE status = 'declined'`, nil, scanText)
}

// Sample returns up to so many ids for each action and category, of proposals
// made since then that ran with no person. The random end of an id chooses
// them, so the choice stays the same from call to call.
func (q Queries) Sample(since time.Time, each int) ([]string, error) {
	return collect(q, `SELECT id FROM (
			SELECT id, row_number() OVER (PARTITION BY action, category, restricted ORDER BY substr(id, 27)) AS place FROM proposals
			WHERE verdict = 'send' AND status IN ('executed', 'redeemed') AND created_at >= $1
		) AS drawn WHERE place <= $2 ORDER BY id`, []any{micros(since), each}, scanText)
}

// OtherPolicies counts the stored policies that have that version and another digest.
func (q Queries) OtherPolicies(version int, digest string) (n int, err error) {
	err = q.row(`SELECT count(*) FROM policies WHERE version = $1 AND digest <> $2`, []any{version, digest}, &n)
	return n, err
}
