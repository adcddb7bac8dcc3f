package gate

import (
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/store"
)

const (
	proposerRevoked = "The key that proposed it has been revoked."
	approverRevoked = "A key that approved it has been revoked."
)

func (o *op) isRevoked(hash string) (bool, error) {
	if hash == "" {
		return false, nil
	}
	k, _, err := keys.Get(o.tx.Queries, hash)
	return !k.RevokedAt.IsZero(), err
}

// proposedByRevoked reports whether the key that made p has been revoked. A
// proposal that names no key may be that of any key which its agent had then.
func (o *op) proposedByRevoked(p *approval.Proposal) (bool, error) {
	if p.Key != "" || approval.IsDesk(p.Agent) {
		return o.isRevoked(p.Key)
	}
	all, err := keys.All(o.tx.Queries)
	return slices.ContainsFunc(all, func(k Key) bool {
		return k.Name == p.Agent && k.Reviewer == "" && !k.CreatedAt.After(p.CreatedAt) && !k.RevokedAt.Before(p.CreatedAt)
	}), err
}

// unrevoked returns the yeses to p that came through no key which has been revoked.
func (o *op) unrevoked(p *approval.Proposal) (answers []approval.Answer, _ error) {
	for _, a := range p.Answers {
		if revoked, err := o.isRevoked(a.Key); err != nil {
			return nil, err
		} else if !revoked {
			answers = append(answers, a)
		}
	}
	return answers, nil
}

// withdrawKey takes back what a key that was just revoked has proposed or
// approved, and has yet to run. The last look finds any that commit meanwhile.
func (o *op) withdrawKey(k Key) error {
	for _, status := range []approval.Status{approval.Pending, approval.Approved} {
		f := store.Filter{Status: status, SeesAll: true, Limit: MaxPage}
		if k.Reviewer == "" {
			f.Agent = k.Name
		}
		for more := true; more; {
			page, err := o.tx.List(f)
			if err != nil {
				return err
			}
			for _, p := range page {
				f.After = p.ID
				if k.Reviewer != "" && !slices.ContainsFunc(p.Answers, func(a approval.Answer) bool { return a.Key == k.Hash }) {
					continue
				}
				if err := o.as(System, func() error { return o.withdrawRevoked(p.ID) }); err != nil {
					return err
				}
			}
			more = len(page) == f.Limit
		}
	}
	return nil
}

func (o *op) withdrawRevoked(id string) error {
	h, err := o.lock(id)
	if err != nil || !h.Status.Open() {
		return err
	}
	if revoked, err := o.proposedByRevoked(h.Proposal); err != nil {
		return err
	} else if revoked {
		return o.cancel(h, approval.EndRevoked, proposerRevoked)
	}
	answers, err := o.unrevoked(h.Proposal)
	switch {
	case err != nil || len(answers) == len(h.Answers):
		return err
	case h.Status == approval.Approved:
		return o.cancel(h, approval.EndStale, approverRevoked)
	}
	h.Answers = answers
	return o.save(h, audit.Reassigned, audit.Data{Code: approval.EndRevoked, Owners: h.Responsible(o.pol)})
}
