package notify

import (
	"context"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/store"
)

// newsworthy lists the events that get a message of their own. Any other only
// brings earlier messages up to date.
var newsworthy = []audit.Kind{
	audit.Proposed, audit.Edited, audit.Reminded, audit.BackupAsked, audit.Expired, audit.Lapsed,
	audit.Cancelled, audit.Failed, audit.Unknown, audit.Bounced, audit.Reassigned, audit.Invited, audit.Reasked,
}

// Follow returns the hook of that name for gate.Options, given whether there is a
// mail account. It queues an event's notices and webhooks in the event's transaction.
func (c Config) Follow(account bool) func(*gate.Tx, audit.Event, *approval.Proposal) error {
	channels := c.Channels(account)
	return func(tx *gate.Tx, e audit.Event, p *approval.Proposal) error {
		err := queueNotices(tx, channels, e, p)
		for _, job := range c.webhookJobs(e, p) {
			if err == nil {
				err = tx.Enqueue(job)
			}
		}
		return err
	}
}

// queueNotices notes who must hear of an event. What runs
// by itself and goes well costs one query, at its end.
func queueNotices(tx *gate.Tx, channels []string, e audit.Event, p *approval.Proposal) error {
	if len(channels) > 0 && (e.Kind == audit.DeputyNamed || e.Kind == audit.DeputyRemoved) {
		return queueForDeputy(tx, channels, e)
	}
	if len(channels) > 0 && e.Kind == audit.FellBack {
		return queueForAdmins(tx, channels, e)
	}
	if len(channels) == 0 || p == nil || !mayHaveNotices(p) {
		return nil
	}
	addresses, err := audience(tx, e, p)
	if err != nil {
		return err
	}
	for _, address := range addresses {
		for _, channel := range channels {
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
func audience(tx *gate.Tx, e audit.Event, p *approval.Proposal) ([]string, error) {
	if e.Kind == audit.Answered && p.JustSettled() {
		return p.AwaitedPeople(tx.Policy), nil
	}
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
	people := p.People().All()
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
		if e.Kind == audit.Invited && len(who.AnswersFor(p, []string{audit.Member(e.Data, "subject")})) == 0 {
			return true
		}
		return !p.Concerns(tx.Policy, who) || e.Kind == audit.Edited && address == e.Author() || e.Kind == audit.BackupAsked && before.Asks(tx.Policy, who)
	}), nil
}

// markTold records deliveries.
func (n *Notifier) markTold(ctx context.Context, told ...store.Told) error {
	// Small transactions keep a flood's bookkeeping from holding up proposals.
	for some := range slices.Chunk(told, 200) {
		err := n.store.Write(ctx, func(tx *store.Tx) error {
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

// queueDigestsUntil gives every owner a daily digest that ends at until, on every
// channel. A second call with the same time adds nothing.
func (n *Notifier) queueDigestsUntil(ctx context.Context, until time.Time) error {
	return n.gate.Do(ctx, identity.System, func(tx *gate.Tx) error {
		for _, members := range tx.Policy.Owners {
			for _, address := range members {
				for _, ch := range n.channels {
					if err := tx.Store.AddDigest(ch.name, address, until.AddDate(0, 0, -1), until); err != nil {
						return err
					}
				}
			}
		}
		return nil
	})
}
