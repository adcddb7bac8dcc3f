package store

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/proposal"
)

const selectProposal = `SELECT p.id, p.action, p.agent, p.status, p.verdict, p.digest, p.created_at, p.expires_at,
		p.due_at, p.place, p.restricted, p.desk, p.category, p.thread, p.mail, p.revision, p.outcome, p.state,
		COALESCE(r.salt, '?'), COALESCE(r.payload, ''), COALESCE(r.content, ''), COALESCE(o.content, '')
	FROM proposals p LEFT JOIN events r ON r.seq = p.revision LEFT JOIN events o ON o.seq = p.outcome `

// Proposal returns one proposal, with its digest checked.
func (q Queries) Proposal(id string) (*approval.Proposal, error) {
	return only(collect(q, selectProposal+`WHERE p.id = $1`, []any{storable(id)}, scanProposal))
}

// LockProposal returns a proposal that no other transaction can change until this one ends. ahead may be nil.
func (tx ProposalTx) LockProposal(id string, ahead *Ahead) (*approval.Proposal, error) {
	read := func(query string) (*approval.Proposal, error) {
		return only(collect(tx.Queries, query, []any{storable(id)}, func(row scanner) (*approval.Proposal, error) { return scanWithAhead(row, ahead) }))
	}
	if !tx.sqlite {
		// If the row changed while this waited for it, the join has seen an older
		// revision. It then finds nothing, and the row is read again.
		p, err := read(selectProposal + `WHERE p.id = $1 AND p.xmin = (SELECT xmin FROM proposals WHERE id = $1 FOR UPDATE)`)
		if !errors.Is(err, ErrNotFound) {
			return p, err
		}
		if err := tx.do(`SELECT 1 FROM proposals WHERE id = $1 FOR UPDATE`, storable(id)); err != nil {
			return nil, err
		}
	}
	return read(selectProposal + `WHERE p.id = $1`)
}

func scanProposal(row scanner) (*approval.Proposal, error) { return scanWithAhead(row, nil) }

func scanWithAhead(row scanner, ahead *Ahead) (*approval.Proposal, error) {
	var (
		p                        approval.Proposal
		created, expires, due    int64
		restricted, salt         string
		state, revision, outcome []byte
	)
	err := row.Scan(&p.ID, &p.Action, &p.Agent, (*string)(&p.Status), (*string)(&p.Verdict), &p.Digest, &created, &expires,
		&due, (*string)(&p.Place), &restricted, &p.Desk, &p.Category, &p.Thread, &p.MailID, &p.RevisionEvent, &p.OutcomeEvent, &state,
		&salt, &p.Frozen, &revision, &outcome)
	if err != nil {
		return nil, err
	}
	p.CreatedAt, p.ExpiresAt = fromMicros(created), fromMicros(expires)
	p.Restricted, p.Hidden = splitReaders(restricted)
	if p.Status == approval.Executing {
		p.ResultBy = fromMicros(due)
	}
	if err := proposal.DecodeQuickly(state, &p.State); err != nil {
		return nil, fmt.Errorf("reading the state of %s: %w", p.ID, err)
	}
	p.FillTraits()
	if p.Erased = salt == ""; p.Erased {
		return &p, nil
	}
	// Content that cannot be read has been changed, and must not stop a list.
	p.Tampered = readRevision(&p, revision, ahead) != nil || proposal.Digest(salt, p.Action, p.Frozen) != p.Digest ||
		len(outcome) > 0 && proposal.DecodeQuickly(outcome, &p.Outcome) != nil
	p.ReadWithHeirs()
	p.ReadWithPeople()
	return &p, nil //nolint:nilerr // Tampered says so
}

// Row is a proposal as it is written.
type Row struct {
	*approval.Proposal
	StateJSON []byte
	// Waiting lists the owners whose attention it asks for.
	Waiting []string
	// Search is the text that it is found by. In an update, "" keeps the old one.
	Search string
}

func (r Row) runnable() int64 {
	if r.Status == approval.Approved && r.Executor {
		return 1
	}
	return 0
}

func (tx *Tx) columns(r Row) []any {
	return []any{r.ID, string(r.Status), string(r.Verdict), r.Digest, micros(r.Due(tx.Now)), string(r.Place), joinOwners(r.Waiting),
		joinReaders(r.Restricted, r.Hidden), r.runnable(), r.RevisionEvent, r.OutcomeEvent, string(r.StateJSON), storable(r.Search)}
}

// Insert stores a new proposal.
func (tx ProposalTx) Insert(r Row) error {
	tx.changed = append(tx.changed, r.ID)
	return tx.do(`INSERT INTO proposals (id, status, verdict, digest, due_at, place, waiting, restricted, runnable, revision,
			outcome, state, search, action, agent, created_at, expires_at, desk, category, thread, mail)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21)`,
		append(tx.columns(r), r.Action, r.Agent, micros(r.CreatedAt), micros(r.ExpiresAt), r.Desk, storable(r.Category), r.Thread, r.MailID)...)
}

// Update stores a proposal, if it still has the status and digest that it was
// read with. Otherwise it returns ErrChanged.
func (tx ProposalTx) Update(r Row, was approval.Status, digest string) error {
	tx.changed = append(tx.changed, r.ID)
	n, err := tx.exec(`UPDATE proposals SET status = $2, verdict = $3, digest = $4, due_at = $5, place = $6, waiting = $7,
			restricted = $8, runnable = $9, revision = $10, outcome = $11, state = $12, search = COALESCE(NULLIF($13, ''), search)
		WHERE id = $1 AND status = $14 AND digest = $15`, append(tx.columns(r), string(was), digest)...)
	if err == nil && n != 1 {
		return ErrChanged
	}
	return err
}

// Postpone moves the time at which a proposal in that status is next looked at.
func (tx ProposalTx) Postpone(id string, status approval.Status, due time.Time) error {
	return tx.do(`UPDATE proposals SET due_at = $3 WHERE id = $1 AND status = $2`, id, string(status), micros(due))
}

// Due returns the ids of proposals that time has changed, longest overdue first.
func (q Queries) Due(now time.Time, limit int) ([]string, error) {
	return collect(q, `SELECT id FROM proposals WHERE due_at > 0 AND due_at <= $1 ORDER BY due_at LIMIT $2`, []any{micros(now), limit}, scanText)
}

// Runnable returns the ids of approved proposals that wait for an executor, oldest first.
func (q Queries) Runnable(limit int) ([]string, error) {
	return collect(q, `SELECT id FROM proposals WHERE runnable = 1 ORDER BY id LIMIT $1`, []any{limit}, scanText)
}

// Pending counts an agent's pending proposals, up to limit.
func (q Queries) Pending(agent string, limit int) (n int, err error) {
	err = q.row(`SELECT count(*) FROM (SELECT 1 FROM proposals WHERE agent = $1 AND status = 'pending' LIMIT $2) AS pending`, []any{agent, limit}, &n)
	return n, err
}

// InThread returns the latest proposals of a mail thread, newest first.
func (q Queries) InThread(thread string, limit int) ([]*approval.Proposal, error) {
	return collect(q, selectProposal+`WHERE p.thread = $1 AND p.thread <> '' ORDER BY p.id DESC LIMIT $2`, []any{thread, limit}, scanProposal)
}

func joinOwners(owners []string) string {
	if len(owners) == 0 {
		return ""
	}
	return "," + strings.Join(owners, ",") + ","
}

func splitOwners(list string) []string {
	if list == "" {
		return nil
	}
	return strings.Split(strings.Trim(list, ","), ",")
}
