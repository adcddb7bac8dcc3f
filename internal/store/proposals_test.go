package store

import (
	"errors"
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAProposalComesBackAsItWasStored(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		stored := r.file(approval.Proposal{
			ID: "p_1", Agent: "bot", Status: approval.Approved, ExpiresAt: start.Add(time.Hour),
			State:    approval.State{GrantFor: time.Minute, GrantUntil: start.Add(time.Microsecond), Guards: []string{"a", "b"}, Backups: map[string]string{"sales": "ops"}},
			Revision: approval.Revision{Rationale: "<ü> \"\x00\u2028😀", Facts: policy.Facts{Now: start, Scope: "acme"}},
		})
		if got := must(r.read().Proposal("p_1"))(t); !reflect.DeepEqual(got, stored.Proposal) {
			t.Errorf("got %+v\nwant %+v", got, stored.Proposal)
		}
		if _, err := r.read().Proposal("p_\x00"); !errors.Is(err, ErrNotFound) {
			t.Errorf("an unknown id gives %v", err)
		}
		r.write(func(tx ProposalTx) error { return tx.do(`UPDATE events SET payload = replace(payload, '18', '99')`) })
		r.write(func(tx ProposalTx) error {
			p, err := tx.LockProposal("p_1", r.DecodeAhead("p_1"))
			if err == nil && !p.Tampered {
				t.Error("a changed payload passes for whole")
			}
			return err
		})
	})
}

func TestAnUpdateNeedsTheStatusAndDigestThatWereRead(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		row := r.file(approval.Proposal{ID: "p_1", Status: approval.Pending})
		row.Status, row.Executor = approval.Approved, true
		update := func(was approval.Status, digest string) error {
			return r.Write(t.Context(), func(tx *Tx) error { return ProposalTx{tx}.Update(row, was, digest) })
		}
		same(t, "updates", []error{update(approval.Pending, "other"), update(approval.Pending, row.Digest), update(approval.Pending, row.Digest)},
			ErrChanged, nil, ErrChanged)
		same(t, "runnable", must(r.read().Runnable(9))(t), "p_1")
	})
}

func TestListsAndAliasesFindTheNewestFirst(t *testing.T) {
	onBoth(t, func(t *testing.T, r *rig) {
		for i, status := range []approval.Status{approval.Pending, approval.Executed, approval.Pending, approval.Pending} {
			p := approval.Proposal{ID: fmt.Sprint("p_", i), Agent: "bot", Status: status}
			if i == 3 {
				p.Restricted = []string{"hr"}
			}
			r.file(p)
			r.write(func(tx ProposalTx) error { return tx.Alias("equal", p.ID, "") })
		}
		list := func(f Filter) (ids []string) {
			f.Status, f.Limit = approval.Pending, 2
			for _, p := range must(r.read().List(f))(t) {
				ids = append(ids, p.ID)
			}
			return ids
		}
		same(t, "for anyone", list(Filter{}), "p_2", "p_0")
		same(t, "for its owner", list(Filter{Sees: []string{"hr"}}), "p_3", "p_2")
		same(t, "the next page", list(Filter{SeesAll: true, After: "p_2"}), "p_0")
		same(t, "pending", []int{must(r.read().Pending("bot", 9))(t), must(r.read().Pending("bot", 2))(t), must(r.read().Pending("other", 9))(t)}, 3, 2, 0)
		same(t, "progress", must(r.read().ProgressOf("equal", 3))(t),
			Progress{ID: "p_3", Status: approval.Pending}, Progress{ID: "p_2", Status: approval.Pending}, Progress{ID: "p_1", Status: approval.Executed})
	})
}

func TestALockThatHadToWaitSeesAllThatWasCommitted(t *testing.T) {
	r := open(t, testbed.Postgres(t))
	r.file(approval.Proposal{ID: "p_1"})
	var waiter sync.WaitGroup
	defer waiter.Wait()
	r.write(func(tx ProposalTx) error {
		_, err := tx.LockProposal("p_1", r.DecodeAhead("p_1"))
		waiter.Go(func() {
			var p *approval.Proposal
			err := r.Write(t.Context(), func(tx *Tx) (err error) {
				p, err = ProposalTx{tx}.LockProposal("p_1", r.DecodeAhead("p_1"))
				return err
			})
			if err != nil || !p.Erased {
				t.Errorf("after an erasure the lock gives %+v, %v", p, err)
			}
		})
		testbed.Eventually(t, "the second lock to wait", func() bool { return len(r.texts(`SELECT locktype FROM pg_locks WHERE NOT granted`)) > 0 })
		_, errErase := tx.EmptyProposal("p_1")
		return errors.Join(err, errErase)
	})
}
