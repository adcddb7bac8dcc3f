package store

import (
	"errors"
	"fmt"
	"slices"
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

// Term is one stretch of time in which a policy decides.
type Term struct {
	Digest string    `json:"digest"`
	Since  time.Time `json:"since"`
}

const (
	inForce    Table[Term] = "policy"
	reinstated Table[Term] = "reinstated" // the terms of policies that had been in force before
)

// PutInForce makes a stored policy the one that decides. again says that it has been before.
func (tx *Tx) PutInForce(digest string, again bool) error {
	term := Term{digest, tx.Now}
	if again {
		if err := reinstated.Put(tx, fmt.Sprint(micros(tx.Now), " ", digest), term); err != nil {
			return err
		}
	}
	return inForce.Put(tx, "in force", term)
}

// InForce returns the term of the policy that decides: the last that was put in
// force or, if none was, the highest version. With no policy its digest is "".
func (q Queries) InForce() (Term, error) {
	term, found, err := inForce.Get(q, "in force")
	if found || err != nil {
		return term, err
	}
	err = q.row(`SELECT coalesce((SELECT digest FROM policies ORDER BY version DESC, adopted_at DESC LIMIT 1), '')`, nil, &term.Digest)
	return term, err
}

// PolicyHistory is Policies with an entry for each time that a policy came into force.
func (q Queries) PolicyHistory() ([]Policy, error) {
	history, err := q.Policies()
	terms, errTerms := reinstated.All(q)
	for _, term := range terms {
		if i := slices.IndexFunc(history, func(p Policy) bool { return p.Digest == term.Digest }); i >= 0 {
			again := history[i]
			again.AdoptedAt = term.Since
			history = append(history, again)
		}
	}
	slices.SortStableFunc(history, func(a, b Policy) int { return a.AdoptedAt.Compare(b.AdoptedAt) })
	return history, errors.Join(err, errTerms)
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

func scanPolicy(row scanner) (p Policy, err error) {
	var adopted int64
	err = row.Scan(&p.Digest, &p.Version, &adopted, &p.Text)
	p.AdoptedAt = fromMicros(adopted)
	return p, err
}
