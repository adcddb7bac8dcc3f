package notify

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/view"
)

// queueForDeputy notes that a deputy must hear of their period. The notice has the
// period's id in place of a proposal's, and rests until the period begins or is removed.
func queueForDeputy(tx *gate.Tx, channels []string, e audit.Event) error {
	e.Proposal = audit.Member(e.Data, "subject")
	d, found, err := store.Deputies.Get(tx.Store.Queries, e.Proposal)
	for _, channel := range channels {
		if err == nil && found {
			err = tx.Store.AddNotice(channel, d.Deputy, e)
		}
	}
	if err != nil {
		return err
	}
	return tx.Store.TouchNotices(e)
}

// wakeDeputies makes the resting notices due whose periods have begun.
func (n *Notifier) wakeDeputies(ctx context.Context) error {
	now, err := n.gate.Now(ctx)
	if err != nil {
		return err
	}
	all, err := store.Deputies.All(n.store.Read(ctx))
	all = slices.DeleteFunc(all, func(d approval.Deputy) bool { return now.Before(d.From) || now.After(d.Until.Add(giveUpAfter)) })
	if len(all) == 0 || err != nil {
		return err
	}
	return n.store.Write(ctx, func(tx *store.Tx) (err error) {
		for i := 0; i < len(all) && err == nil; i++ {
			err = tx.WakeNotices(all[i].ID)
		}
		return err
	})
}

// sendToDeputy tells of a period, and of what waits for the absent person. A period that is over gets no message.
func (d *delivery) sendToDeputy(ctx context.Context, notice store.Notice) error {
	period, found, err := store.Deputies.Get(d.store.Read(ctx), notice.Proposal)
	if err != nil {
		return err
	}
	begun := !d.now.Before(period.From)
	if who := period.StandingIn(d.pol); found && d.now.Before(period.Until) && len(who.Covers) > 0 {
		var m note
		if m, err = d.noteForDeputy(ctx, period, who, begun); err != nil {
			return err
		}
		if _, err = d.post(ctx, m, ""); err != nil && !errors.Is(err, errNobody) {
			return err
		}
	}
	d.told = append(d.told, store.Told{Notice: notice, Last: begun})
	return d.unlessReachedElsewhere(err)
}

func (d *delivery) noteForDeputy(ctx context.Context, period approval.Deputy, who approval.Person, begun bool) (note, error) {
	day := func(t time.Time) string { return t.In(d.pol.Calendar.Zone).Format("Mon 2 Jan") }
	owners := slices.Sorted(maps.Keys(who.Covers))
	days := "From " + day(period.From) + " to " + day(period.Until.Add(-time.Second))
	if day(period.From) == day(period.Until.Add(-time.Second)) {
		days = "On " + day(period.From)
	}
	m := note{
		heading: "You will be a deputy", title: "for " + period.For, open: d.inbox(), key: fmt.Sprint(period.ID, " ", begun),
		lead: fmt.Sprintf("%s you answer for %s in the place of %s.", days, card.Words(card.List(owners, "and")), period.For),
	}
	if begun {
		m.heading = "You are a deputy"
	}
	waiting, more, err := d.waitingFor(ctx, who, owners)
	count := fmt.Sprint(len(waiting))
	if more {
		count = "at least " + count
	}
	if len(waiting) == 0 {
		m.lead += " Nothing that you could answer waits for them now."
	} else {
		m.lead += " Waiting for them now: " + count + "."
	}
	for _, p := range waiting[:min(len(waiting), mostLinks)] {
		c := card.Of(p, d.pol)
		m.links = append(m.links, link{c.State.Label + " · " + titleOf(p, c), view.CardURL(d.url, p.ID)})
	}
	return m, err
}

// waitingFor returns what asks for those owners and is not restricted, which a deputy never answers.
func (d *delivery) waitingFor(ctx context.Context, who approval.Person, owners []string) (waiting []*approval.Proposal, more bool, _ error) {
	for _, place := range []approval.Place{approval.Unknowns, approval.HardStops, approval.Queue, approval.NeedsPerson} {
		list, err := d.store.Read(ctx).List(store.Filter{Place: place, WaitingOn: owners, Limit: gate.MaxPage})
		if err != nil {
			return nil, false, err
		}
		more = more || len(list) == gate.MaxPage
		waiting = append(waiting, slices.DeleteFunc(list, func(p *approval.Proposal) bool { return !p.Asks(d.pol, who) })...)
	}
	return waiting, more, nil
}
