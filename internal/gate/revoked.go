package gate

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/store"
)

const (
	proposerRevoked = "The key that proposed it has been revoked."
	approverRevoked = "A key that approved it has been revoked."
)

func (tx *Tx) isRevoked(hash string) (bool, error) {
	if hash == "" {
		return false, nil
	}
	k, _, err := identity.Keys.Get(tx.Store.Queries, hash)
	return !k.RevokedAt.IsZero(), err
}

// proposedByRevoked reports whether the key that made p has been revoked. A
// proposal that names no key may be that of any key which its agent had then.
func (tx *Tx) proposedByRevoked(p *approval.Proposal) (bool, error) {
	if p.Key != "" || p.Internal {
		return tx.isRevoked(p.Key)
	}
	all, err := identity.Keys.All(tx.Store.Queries)
	return slices.ContainsFunc(all, func(k identity.Key) bool {
		return k.Name == p.Agent && k.IsAgents() && !k.CreatedAt.After(p.CreatedAt) && !k.RevokedAt.Before(p.CreatedAt)
	}), err
}

// unrevoked returns the yeses to p that came through no key which has been revoked.
func (tx *Tx) unrevoked(p *approval.Proposal) (answers []approval.Answer, _ error) {
	for _, a := range p.Answers {
		if revoked, err := tx.isRevoked(a.Key); err != nil {
			return nil, err
		} else if !revoked {
			answers = append(answers, a)
		}
	}
	return answers, nil
}

// WithdrawKey takes back what a key that was just revoked has proposed or
// approved, and has yet to run. The last look finds any that commit meanwhile.
func (tx *Tx) WithdrawKey(k identity.Key) error {
	for _, status := range []approval.Status{approval.Pending, approval.Approved} {
		f := store.Filter{Status: status, SeesAll: true, Limit: MaxPage}
		if k.IsAgents() {
			f.Agent = k.Name
		}
		for more := true; more; {
			page, err := tx.Store.List(f)
			if err != nil {
				return err
			}
			for _, p := range page {
				f.After = p.ID
				if !k.IsAgents() && !slices.ContainsFunc(p.Answers, func(a approval.Answer) bool { return a.Key == k.Hash }) {
					continue
				}
				if err := tx.as(identity.System, func() error { return tx.withdrawRevoked(p.ID) }); err != nil {
					return err
				}
			}
			more = len(page) == f.Limit
		}
	}
	return nil
}

func (tx *Tx) withdrawRevoked(id string) error {
	h, err := tx.Lock(id)
	if err != nil || !h.Status.Open() {
		return err
	}
	if revoked, err := tx.proposedByRevoked(h.Proposal); err != nil {
		return err
	} else if revoked {
		return tx.Cancel(h, approval.EndRevoked, proposerRevoked)
	}
	answers, err := tx.unrevoked(h.Proposal)
	switch {
	case err != nil || len(answers) == len(h.Answers):
		return err
	case h.Status == approval.Approved:
		return tx.Cancel(h, approval.EndStale, approverRevoked)
	}
	h.Answers = answers
	return tx.Save(h, audit.Reassigned, audit.Data{Code: approval.EndRevoked, Owners: h.Responsible(tx.Policy)})
}
