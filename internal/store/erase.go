package store

import (
	"errors"
	"slices"
	"time"
)

// EmptyProposal removes a proposal's personal content, and returns the events that had some.
func (tx ProposalTx) EmptyProposal(id string) ([]int64, error) {
	tx.store.recent.slot(id).Store(nil)
	if err := tx.do(`UPDATE proposals SET search = '' WHERE id = $1`, id); err != nil {
		return nil, err
	}
	if err := tx.do(`DELETE FROM unsaved_edits WHERE proposal = $1`, id); err != nil {
		return nil, err
	}
	if err := tx.do(`DELETE FROM run_values WHERE proposal = $1`, id); err != nil {
		return nil, err
	}
	return tx.empty(`proposal = $1`, id)
}

// EmptyEvent is EmptyProposal for one event that is about no proposal.
func (tx ProposalTx) EmptyEvent(seq int64) ([]int64, error) { return tx.empty(`seq = $1`, seq) }

func (tx ProposalTx) empty(which string, arg any) ([]int64, error) {
	tx.wrote = true
	emptied, err := collect(tx.Queries, `UPDATE events SET salt = '', payload = '', content = '' WHERE salt <> '' AND `+which+` RETURNING seq`,
		[]any{arg}, func(row scanner) (seq int64, err error) {
			err = row.Scan(&seq)
			return seq, err
		})
	slices.Sort(emptied)
	return emptied, err
}

// EmptyMail removes a mail's bytes and words, as the event with that number says.
func (tx *Tx) EmptyMail(id string, event int64) error {
	if err := tx.do(`DELETE FROM mail_words WHERE mail = $1`, id); err != nil {
		return err
	}
	return tx.do(`UPDATE mails SET salt = '', problem = '', raw = $2, due_at = 0, erased = $3 WHERE id = $1`, id, []byte{}, event)
}

// ForgetJobErrors drops what failed jobs have said, which may quote a mail server's answer.
func (tx *Tx) ForgetJobErrors() error {
	return tx.do(`UPDATE river_job SET errors = NULL WHERE errors IS NOT NULL`)
}

// MailPage returns the next few mails after an id, without their bytes. There are none at the end.
func (q Queries) MailPage(after string) ([]Mail, error) {
	return collect(q, `SELECT `+mailColumns+`, NULL FROM mails WHERE id > $1 ORDER BY id LIMIT 1000`, []any{after}, scanMail)
}

// MailsIn returns the ids of a thread's mails that are not erased.
func (q Queries) MailsIn(thread string) ([]string, error) {
	return collect(q, `SELECT id FROM mails WHERE thread = $1 AND salt <> ''`, []any{thread}, scanText)
}

// RepliesTo returns the ids of a mail's proposals that are not erased.
func (q Queries) RepliesTo(m Mail) ([]string, error) {
	return collect(q, `SELECT id FROM proposals WHERE thread = $1 AND thread <> '' AND mail = $2 AND search <> '' ORDER BY id`, []any{m.Thread, m.ID}, scanText)
}

// Older returns the ids of what is not erased and came before a time: proposals
// that have ended, and mails that are handled.
func (q Queries) Older(before time.Time) (proposals, mails []string, err error) {
	proposals, errProposals := collect(q, `SELECT id FROM proposals WHERE created_at < $1 AND search <> ''
		AND status NOT IN ('pending', 'approved', 'executing', 'unknown')`, []any{micros(before)}, scanText)
	mails, errMails := collect(q, `SELECT id FROM mails WHERE received_at < $1 AND salt <> '' AND due_at = 0`, []any{micros(before)}, scanText)
	return proposals, mails, errors.Join(errProposals, errMails)
}

// IsErased reports whether there is such a proposal, and it is erased.
func (q Queries) IsErased(id string) (bool, error) {
	var n int
	err := q.row(`SELECT count(*) FROM proposals WHERE id = $1 AND search = ''`, []any{storable(id)}, &n)
	return n > 0, err
}
