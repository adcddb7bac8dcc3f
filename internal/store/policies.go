package store

import (
	"database/sql"
	"time"
)

// Policy is a policy file that has been in force.
type Policy struct {
	Digest    string
	Version   int
	AdoptedAt time.Time
	Text      string
}

// AddPolicy keeps a policy, and reports whether it is new.
func (tx *Tx) AddPolicy(p Policy) (bool, error) {
	n, err := tx.exec(`INSERT INTO policies (digest, version, adopted_at, text) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		p.Digest, p.Version, micros(tx.Now), p.Text)
	return n == 1, err
}

// Policies returns every policy that has been in force, oldest first.
func (q Queries) Policies() ([]Policy, error) {
	return collect(q, `SELECT digest, version, adopted_at, text FROM policies ORDER BY adopted_at, version`, nil, scanPolicy)
}

// PolicyAbove returns the policy with the highest version, if that is above
// the one given. Otherwise it returns ErrNotFound.
func (q Queries) PolicyAbove(version int) (Policy, error) {
	return only(collect(q, `SELECT digest, version, adopted_at, text FROM policies WHERE version > $1
		ORDER BY version DESC, adopted_at DESC LIMIT 1`, []any{version}, scanPolicy))
}

func scanPolicy(rows *sql.Rows) (p Policy, err error) {
	var adopted int64
	err = rows.Scan(&p.Digest, &p.Version, &adopted, &p.Text)
	p.AdoptedAt = fromMicros(adopted)
	return p, err
}
