package store

import (
	"github.com/countersign-project/countersign/internal/approval"
)

// AddRun notes that a proposal started, in that event, to run on what the keys stand for.
func (tx ProposalTx) AddRun(keys []string, event int64, proposal string) error {
	for _, key := range keys {
		if err := tx.do(`INSERT INTO runs (key, event, proposal) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, key, event, proposal); err != nil {
			return err
		}
	}
	return nil
}

// LastRun returns the last proposal to start on a key that is not known to have failed, or "".
func (q Queries) LastRun(key string) (proposal string, err error) {
	err = q.row(`SELECT r.proposal FROM runs r JOIN proposals p ON p.id = r.proposal
		WHERE r.key = $1 AND p.status <> 'failed' ORDER BY r.event DESC LIMIT 1`, []any{key}, &proposal)
	return proposal, optional(err)
}

// UnknownRuns returns those of the latest proposals to start on a key whose outcome is unknown, newest first.
func (q Queries) UnknownRuns(key string, latest int) (ids []string, _ error) {
	runs, err := collect(q, `SELECT p.id, p.status, p.runnable FROM runs r JOIN proposals p ON p.id = r.proposal
		WHERE r.key = $1 ORDER BY r.event DESC LIMIT $2`, []any{key, latest}, scanProgress)
	for _, run := range runs {
		if run.Status == approval.Unknown {
			ids = append(ids, run.ID)
		}
	}
	return ids, err
}

// Progress is how far a proposal has got.
type Progress struct {
	ID     string
	Status approval.Status
	// Runnable says that it is approved, and that an executor is about to run it.
	Runnable bool
}

// ProgressOf returns the latest proposals that a key finds, newest first.
func (q Queries) ProgressOf(key string, limit int) ([]Progress, error) {
	return collect(q, `SELECT p.id, p.status, p.runnable FROM aliases a JOIN proposals p ON p.id = a.proposal
		WHERE a.key = $1 ORDER BY a.proposal DESC LIMIT $2`, []any{key, limit}, scanProgress)
}

func scanProgress(row scanner) (p Progress, err error) {
	var runnable int
	err = row.Scan(&p.ID, (*string)(&p.Status), &runnable)
	p.Runnable = runnable == 1
	return p, err
}
