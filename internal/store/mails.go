package store

import (
	"time"
)

// MailKind says who wrote a mail.
type MailKind string

// The kinds of mail.
const (
	FromCustomer  MailKind = "customer"
	FromMachine   MailKind = "automated"
	FromColleague MailKind = "colleague"
)

// Mail is a stored mail.
type Mail struct {
	ID, Key, Desk, Thread string
	Sender                string // a keyed hash
	Kind                  MailKind
	ReceivedAt            time.Time
	Proposal              string // the first reply to it; empty until the desk has handled it
	Problem               string // why Raw is not the whole mail
	Salt                  string // empty once erased
	Raw                   []byte
}

// DeskLock is the key to Lock before a mail joins a desk's threads, is answered or is erased.
func DeskLock(desk string) string { return "desk " + desk }

const mailColumns = `id, key, desk, thread, sender, kind, received_at, proposal, problem, salt`

// AddMail stores a mail, to be looked at again at due unless that is zero. It
// reports false if one with that key is stored already.
func (tx *Tx) AddMail(m Mail, due time.Time) (bool, error) {
	n, err := tx.exec(`INSERT INTO mails (`+mailColumns+`, raw, due_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT (key) DO NOTHING`,
		m.ID, m.Key, m.Desk, m.Thread, m.Sender, string(m.Kind), micros(m.ReceivedAt), m.Proposal, storable(m.Problem), m.Salt,
		append([]byte{}, m.Raw...), micros(due))
	return n == 1, err
}

// HasMail reports whether a mail with that key is stored, erased or not.
func (q Queries) HasMail(key string) (bool, error) {
	var n int
	err := q.row(`SELECT count(*) FROM mails WHERE key = $1`, []any{key}, &n)
	return n > 0, err
}

// DesksWithMail returns the name of every desk that has a stored mail. It steps
// through the index from one name to the next, and reads no mail.
func (q Queries) DesksWithMail() ([]string, error) {
	return collect(q, `WITH RECURSIVE desks (name) AS (SELECT min(desk) FROM mails
		UNION ALL SELECT (SELECT min(desk) FROM mails WHERE desk > name) FROM desks WHERE name IS NOT NULL)
		SELECT name FROM desks WHERE name IS NOT NULL`, nil, scanText)
}

// Mail returns one mail, whole.
func (q Queries) Mail(id string) (Mail, error) {
	return only(collect(q, `SELECT `+mailColumns+`, raw FROM mails WHERE id = $1`, []any{storable(id)}, scanMail))
}

// MailHead returns one mail without its bytes.
func (q Queries) MailHead(id string) (Mail, error) {
	return only(collect(q, `SELECT `+mailColumns+`, NULL FROM mails WHERE id = $1`, []any{id}, scanMail))
}

// ThreadMails returns the latest mails of a thread without their bytes, newest first.
func (q Queries) ThreadMails(thread string, limit int) ([]Mail, error) {
	return collect(q, `SELECT `+mailColumns+`, NULL FROM mails WHERE thread = $1 ORDER BY id DESC LIMIT $2`, []any{thread, limit}, scanMail)
}

func scanMail(row scanner) (m Mail, err error) {
	var received int64
	err = row.Scan(&m.ID, &m.Key, &m.Desk, &m.Thread, &m.Sender, (*string)(&m.Kind), &received, &m.Proposal, &m.Problem, &m.Salt, &m.Raw)
	m.ReceivedAt = fromMicros(received)
	return m, err
}

// Handled ties a mail to its reply. It returns ErrChanged if it has one.
func (tx *Tx) Handled(mail, proposal string) error {
	n, err := tx.exec(`UPDATE mails SET proposal = $2, due_at = 0 WHERE id = $1 AND proposal = ''`, mail, proposal)
	if err == nil && n != 1 {
		return ErrChanged
	}
	return err
}

// MailsDue returns the ids of unhandled mails that are due to be queued again.
func (q Queries) MailsDue(now time.Time, limit int) ([]string, error) {
	return collect(q, `SELECT id FROM mails WHERE due_at > 0 AND due_at <= $1 ORDER BY due_at LIMIT $2`, []any{micros(now), limit}, scanText)
}

// PostponeMail moves a due mail's time, and reports whether it was still due.
func (tx *Tx) PostponeMail(id string, due time.Time) (bool, error) {
	n, err := tx.exec(`UPDATE mails SET due_at = $2 WHERE id = $1 AND due_at > 0 AND due_at <= $3`, id, micros(due), micros(tx.Now))
	return n == 1, err
}

// Thread returns the thread of a Message-ID's key, or "".
func (q Queries) Thread(key string) (thread string, err error) {
	err = q.row(`SELECT thread FROM threads WHERE key = $1`, []any{key}, &thread)
	return thread, optional(err)
}

// JoinThread puts a Message-ID's key in a thread, unless it is in one.
func (tx *Tx) JoinThread(key, thread string) error {
	return tx.do(`INSERT INTO threads (key, thread) VALUES ($1, $2) ON CONFLICT DO NOTHING`, key, thread)
}
