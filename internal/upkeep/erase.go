package upkeep

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/store"
)

// eraseAtOnce is how many erasures run side by side, so that they share commits.
const eraseAtOnce = 8

// Erasure is what Erase did.
type Erasure struct {
	Proposals int `json:"proposals"`
	Mails     int `json:"mails"`
	// Cancelled counts the proposals that were still open.
	Cancelled int `json:"cancelled"`
	// Running lists the proposals that were left, with their mails, because they are running.
	Running []string `json:"running"`
	// Rehearsed counts the past mails of rehearsals.
	Rehearsed int `json:"rehearsed"`
}

// Erase removes the selected content and logs that it did, each proposal or mail
// in a commit of its own. Stops and running totals stay in force. The bytes may
// linger in free space until Scrub.
func (u Upkeep) Erase(ctx context.Context, c identity.Caller, s Selection) (Erasure, error) {
	if err := gate.MustOperate(c); err != nil {
		return Erasure{}, err
	}
	rehearsed, err := u.eraseRehearsed(ctx, s.Rehearsed)
	total := Erasure{Running: []string{}, Rehearsed: rehearsed}
	if err != nil {
		return total, err
	}
	var adding sync.Mutex
	each := func(ids []string, erase func(*eraser, string) error) error {
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(eraseAtOnce)
		for _, id := range slices.Backward(ids) { // what was selected because of an earlier one goes first
			group.Go(func() error {
				var e eraser
				err := u.gate.Do(ctx, c, func(tx *gate.Tx) error {
					e = eraser{Tx: tx, code: s.code()}
					return erase(&e, id)
				})
				if err != nil {
					return fmt.Errorf("erasing %s: %w", id, err)
				}
				adding.Lock()
				defer adding.Unlock()
				total = Erasure{total.Proposals + e.Proposals, total.Mails + e.Mails, total.Cancelled + e.Cancelled, append(total.Running, e.Running...), total.Rehearsed}
				return nil
			})
		}
		return group.Wait()
	}
	if err := each(s.Mails, func(e *eraser, id string) error { return e.mail(id, s) }); err != nil {
		return total, err
	}
	err = each(s.Proposals, (*eraser).proposal)
	slices.Sort(total.Running)
	total.Running = slices.Compact(total.Running)
	if err != nil || s.address == "" {
		return total, err
	}
	return total, u.gate.Do(ctx, c, func(tx *gate.Tx) error { return eraseRest(tx, s) })
}

// An eraser is one transaction of an erasure.
type eraser struct {
	*gate.Tx
	Erasure
	code string
}

func (e *eraser) proposal(id string) error {
	h, err := e.Lock(id)
	switch {
	case err != nil || h.Erased:
		return err
	case h.Status == approval.Executing: // its next step would find no payload
		e.Running = append(e.Running, id)
		return nil
	case h.Status.Open():
		e.Cancelled++
	}
	e.Proposals++
	return e.Erase(h, e.code)
}

// mail erases a mail together with its replies, those made since the selection too.
func (e *eraser) mail(id string, s Selection) error {
	m, err := e.Store.MailHead(id)
	if err != nil {
		return err
	}
	if err := e.Store.Lock(store.DeskLock(m.Desk)); err != nil { // a reply takes this lock too
		return err
	}
	if m, err = e.Store.MailHead(id); err != nil || m.Salt == "" {
		return err
	}
	replies, err := e.Store.RepliesTo(m)
	if err != nil {
		return err
	}
	for _, reply := range replies {
		if _, selected := slices.BinarySearch(s.Proposals, reply); !selected && e.code == audit.ByAge {
			return nil // a reply that is kept needs its mail
		}
	}
	for _, reply := range replies {
		if err := e.proposal(reply); err != nil {
			return err
		}
	}
	if len(e.Running) > 0 {
		return nil
	}
	if err := e.Log(audit.Erased, audit.Data{Code: e.code, Mail: id}); err != nil {
		return err
	}
	e.Mails++
	return e.Store.EmptyMail(id, e.LastEvent)
}

// inForm looks in a URL-encoded form, and to some depth in the forms that its values hold.
func inForm(mention audit.Mention, form string, depth int) bool {
	values, _ := url.ParseQuery(form) // what is no form has been searched as text
	for _, texts := range values {
		if slices.ContainsFunc(texts, func(text string) bool { return mention.In([]byte(text)) || depth > 1 && inForm(mention, text, depth-1) }) {
			return true
		}
	}
	return false
}

// eraseRest removes what a person has outside proposals and mails.
func eraseRest(tx *gate.Tx, s Selection) error {
	mention := audit.MentionOf(s.address)
	all, err := store.StandingGrants.All(tx.Store.Queries)
	for _, grant := range all {
		if err == nil && mention.InJSON(proposal.Encode(grant)) {
			if _, err = store.StandingGrants.Delete(tx.Store, grant.ID); err == nil {
				err = tx.Log(audit.StandingRevoked, audit.Data{Subject: grant.ID})
			}
		}
	}
	if err != nil {
		return err
	}
	pause, _, err := store.Pauses.Get(tx.Store.Queries, "")
	if mention.In([]byte(pause.Reason)) {
		pause.Reason = ""
		err = store.Pauses.Put(tx.Store, "", pause)
	}
	for _, seq := range s.Events {
		if err == nil {
			err = tx.EraseTerms(seq, audit.ByRequest)
		}
	}
	if err == nil {
		err = errors.Join(tx.Store.DeleteTicketsOf(s.address), tx.Store.DeleteUnsavedEdits(func(address, form string) bool {
			return address == s.address || inForm(mention, form, 2)
		}))
	}
	if err == nil && len(tx.Policy.OwnersOf(s.address)) == 0 { // an owner must still hear of what waits
		err = tx.Store.DeleteNoticesTo(s.address)
	}
	if err == nil && !approval.Who(tx.Policy, s.address, nil, tx.Now).Known() {
		err = eraseKeys(tx, s.address)
	}
	if err != nil {
		return err
	}
	return tx.Store.ForgetJobErrors()
}

// eraseKeys ends a person's keys, and takes their address and name off them.
func eraseKeys(tx *gate.Tx, address string) error {
	all, err := identity.Keys.All(tx.Store.Queries)
	for _, k := range all {
		if err != nil || k.Reviewer != address {
			continue
		}
		if k.Name, k.Reviewer = gate.CodeErased, gate.CodeErased; k.RevokedAt.IsZero() {
			k.RevokedAt, err = tx.Now, tx.Log(audit.KeyRevoked, audit.Data{Subject: k.ID})
		}
		err = errors.Join(err, identity.Keys.Put(tx.Store, k.Hash, k))
	}
	return err
}

// quickRewrite is the size up to which a database is copied within seconds.
const quickRewrite = 256 << 20

// Scrub clears erased content out of the database's files by copying its tables,
// during which writers wait. With onlyIfQuick a large database is not copied:
// its free space is given up for reuse, and may hold fragments until then.
func (u Upkeep) Scrub(ctx context.Context, c identity.Caller, onlyIfQuick bool) error {
	if err := gate.MustOperate(c); err != nil {
		return err
	}
	size, err := u.store.Size(ctx)
	if err != nil {
		return err
	}
	return u.store.Scrub(ctx, !onlyIfQuick || size <= quickRewrite)
}

// IsErased reports whether there is such a proposal, and it is erased.
func (u Upkeep) IsErased(ctx context.Context, c identity.Caller, id string) (bool, error) {
	if err := gate.MustOperate(c); err != nil {
		return false, err
	}
	return u.store.Read(ctx).IsErased(id)
}
