package gate

import (
	"context"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/store"
)

// The calls in this file are for the notifier alone, and name no caller. They
// move ids and colleagues' addresses, never a proposal's content.
type (
	// Notice is what one person has still to be told of one proposal.
	Notice = store.Notice
	// Told is a Notice that has been dealt with.
	Told = store.Told
	// Unreviewed counts like proposals that needed no click.
	Unreviewed = store.Unreviewed
)

// newsworthy lists the events that get a message of their own. Any other only
// brings earlier messages up to date.
var newsworthy = []audit.Kind{
	audit.Proposed, audit.Edited, audit.Reminded, audit.BackupAsked, audit.Expired, audit.Lapsed,
	audit.Cancelled, audit.Failed, audit.Unknown, audit.Bounced, audit.Reassigned,
}

// queueNotices notes, in an event's transaction, who must hear of it. What runs
// by itself and goes well costs one query, at its end.
func (tx *Tx) queueNotices(e audit.Event, p *approval.Proposal) error {
	if len(tx.g.opts.Channels) == 0 || p == nil || !mayHaveNotices(p) {
		return nil
	}
	addresses, err := tx.audience(e, p)
	if err != nil {
		return err
	}
	for _, address := range addresses {
		for _, channel := range tx.g.opts.Channels {
			if err := tx.Store.AddNotice(channel, address, e); err != nil {
				return err
			}
		}
	}
	return tx.Store.TouchNotices(e)
}

func mayHaveNotices(p *approval.Proposal) bool {
	smooth := slices.Contains([]approval.Status{approval.Approved, approval.Executing, approval.Redeemed}, p.Status)
	return len(p.Approvers) > 0 || !smooth
}

// audience returns the people to whom an event is news.
func (tx *Tx) audience(e audit.Event, p *approval.Proposal) ([]string, error) {
	// The reply to a customer's newer mail takes the place of a withdrawn one.
	if !slices.Contains(newsworthy, e.Kind) || p.Place == "" && p.Status != approval.Expired || p.End.Code == approval.EndWithdrawn {
		return nil, nil
	}
	if e.Kind == audit.Reassigned && p.Status != approval.Pending {
		return nil, nil
	}
	covers, err := store.Deputies.All(tx.Store.Queries)
	if err != nil {
		return nil, err
	}
	var people []string
	for _, owner := range p.Responsible(tx.Policy) {
		people = slices.Concat(people, tx.Policy.Owners[owner], tx.Policy.Owners[p.Backups[owner]])
	}
	for _, d := range covers {
		people = append(people, d.Deputy)
	}
	if a, err := message.ParseAddress(p.Requester()); err == nil && a.Address == p.Requester() {
		people = append(people, a.Address)
	}
	slices.Sort(people)
	before := *p
	before.Backups = nil
	return slices.DeleteFunc(slices.Compact(people), func(address string) bool {
		who := approval.Who(tx.Policy, address, covers, tx.Now)
		return !p.Concerns(tx.Policy, who) || e.Kind == audit.Edited && address == e.Actor || e.Kind == audit.BackupAsked && before.Asks(tx.Policy, who)
	}), nil
}

// Addressees returns who has a notice due on a channel.
func (g *Gate) Addressees(ctx context.Context, channel string) ([]string, error) {
	return g.store.Read(ctx).Addressees(channel)
}

// Notices returns a person's due notices, oldest proposal first. With posted,
// it leaves out those that have had no message yet.
func (g *Gate) Notices(ctx context.Context, channel, address string, posted bool, limit int) ([]Notice, error) {
	return g.store.Read(ctx).Notices(channel, address, posted, limit)
}

// MarkTold records deliveries.
func (g *Gate) MarkTold(ctx context.Context, told ...Told) error {
	// Small transactions keep a flood's bookkeeping from holding up proposals.
	for some := range slices.Chunk(told, 200) {
		err := g.store.Write(ctx, func(tx *store.Tx) error {
			for _, t := range some {
				if err := tx.MarkTold(t); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// DropNotices gives up on those that have been due for that long, and returns how many.
func (g *Gate) DropNotices(ctx context.Context, age time.Duration) (n int64, err error) {
	err = g.store.Write(ctx, func(tx *store.Tx) (err error) {
		n, err = tx.DropNotices(tx.Now.Add(-age))
		return err
	})
	return n, err
}

// QueueDigests gives every owner a daily digest that ends at until, on every
// channel. A second call with the same time adds nothing.
func (g *Gate) QueueDigests(ctx context.Context, until time.Time) error {
	return g.Do(ctx, identity.System, func(tx *Tx) error {
		for _, members := range tx.Policy.Owners {
			for _, address := range members {
				for _, channel := range g.opts.Channels {
					if err := tx.Store.AddDigest(channel, address, until.AddDate(0, 0, -1), until); err != nil {
						return err
					}
				}
			}
		}
		return nil
	})
}

// Unreviewed returns what the policy or a standing grant let through in a
// period, with the ids of the latest few of each kind.
func (g *Gate) Unreviewed(ctx context.Context, from, until time.Time, latest int) ([]Unreviewed, error) {
	return g.store.Read(ctx).Unreviewed(from, until, latest)
}
