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

// inForce holds the digest of the policy that decides.
const inForce Table[string] = "policy"

// PutInForce makes a stored policy the one that decides.
func (tx *Tx) PutInForce(digest string) error { return inForce.Put(tx, "in force", digest) }

// InForce returns the digest of the policy that decides: the last that was put in
// force or, if none was, the highest version. With no policy it returns "".
func (q Queries) InForce() (string, error) {
	digest, found, err := inForce.Get(q, "in force")
	if found || err != nil {
		return digest, err
	}
	err = q.row(`SELECT coalesce((SELECT digest FROM policies ORDER BY version DESC, adopted_at DESC LIMIT 1), '')`, nil, &digest)
	return digest, err
}

// Policy returns a stored policy, or ErrNotFound.
func (q Queries) Policy(digest string) (Policy, error) {
	return only(collect(q, `SELECT digest, version, adopted_at, text FROM policies WHERE digest = $1`, []any{digest}, scanPolicy))
}

// IsNewest reports whether a policy has never been in force, and none of a higher version has.
func (q Queries) IsNewest(digest string, version int) (bool, error) {
	var n int
	err := q.row(`SELECT count(*) FROM policies WHERE digest = $1 OR version > $2`, []any{digest, version}, &n)
	return n == 0, err
}

func scanPolicy(rows *sql.Rows) (p Policy, err error) {
	var adopted int64
	err = rows.Scan(&p.Digest, &p.Version, &adopted, &p.Text)
	p.AdoptedAt = fromMicros(adopted)
	return p, err
}
