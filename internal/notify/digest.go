package notify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/view"
)

// settling is how long after its period a daily digest is made, so that the
// period's last transactions have committed.
const settling = 10 * time.Second

// A tally keeps the last period's counts, which every owner's digest needs.
type tally struct {
	sync.Mutex
	queued      time.Time
	from, until time.Time
	groups      []store.Unreviewed
}

// queueDigests queues the daily digest whose time came last.
func (n *Notifier) queueDigests(ctx context.Context) error {
	at, on := n.opts.digestAt()
	pol, err := n.gate.Policy(ctx)
	if !on || err != nil {
		return err
	}
	now, err := n.gate.Now(ctx)
	if err != nil {
		return err
	}
	now = now.Add(-settling).In(pol.Calendar.Zone)
	until := time.Date(now.Year(), now.Month(), now.Day(), at.Hour(), at.Minute(), 0, 0, now.Location())
	if until.After(now) {
		until = until.AddDate(0, 0, -1)
	}
	n.tally.Lock()
	defer n.tally.Unlock()
	if until.Equal(n.tally.queued) {
		return nil
	}
	if err = n.queueDigestsUntil(ctx, until); err == nil {
		n.tally.queued = until
	}
	return err
}

func (n *Notifier) unreviewed(ctx context.Context, from, until time.Time) ([]store.Unreviewed, error) {
	t := &n.tally
	t.Lock()
	defer t.Unlock()
	if !t.from.Equal(from) || !t.until.Equal(until) {
		groups, err := n.store.Read(ctx).Unreviewed(from, until, mostLinks)
		if err != nil {
			return nil, err
		}
		t.from, t.until, t.groups = from, until, groups
	}
	return t.groups, nil
}

// sendDigest reports what went out by itself to the owner who would otherwise
// have been asked. A day on which nothing did gets no message.
func (d *delivery) sendDigest(ctx context.Context, notice store.Notice) error {
	from, until := notice.Period()
	groups, err := d.unreviewed(ctx, from, until)
	if err != nil {
		return err
	}
	groups = slices.DeleteFunc(slices.Clone(groups), func(g store.Unreviewed) bool { return !d.owns(g) })
	if len(groups) > 0 {
		const layout = "Mon 2 Jan, 15:04"
		zone := d.pol.Calendar.Zone
		m := note{
			heading: "Daily digest", details: countsOf(groups), open: link{"Open the history", d.url + "/history"}, key: fmt.Sprint("digest ", notice.Event),
			lead: "These needed no click between " + from.In(zone).Format(layout) + " and " + until.In(zone).Format(layout+" MST") + ".",
		}
		total := 0
		for _, g := range groups {
			total += g.Count
		}
		m.title = fmt.Sprintf("%d without review", total)
		if m.links, err = d.examples(ctx, groups); err != nil {
			return err
		}
		if _, err = d.post(ctx, m, ""); err != nil && !errors.Is(err, errNobody) {
			return err
		}
	}
	d.told = append(d.told, store.Told{Notice: notice})
	return d.unlessReachedElsewhere(err)
}

func (r reader) owns(g store.Unreviewed) bool {
	if len(g.Restricted) > 0 {
		return r.who.MaySee(&approval.Proposal{Restricted: g.Restricted, Hidden: g.Hidden})
	}
	return slices.Contains(r.who.Owners, ownerOf(r.pol, g))
}

func ownerOf(pol *policy.Policy, g store.Unreviewed) string {
	if category := pol.Category(g.Category); category != nil {
		return category.Approver
	}
	if action := pol.Actions[g.Action]; action != nil && !pol.FromData(action.Approver) {
		return cmp.Or(action.Approver, pol.DefaultApprover)
	}
	return pol.DefaultApprover
}

// countsOf writes a line for each kind of thing, such as "Issue credit: 12 executed, 1 failed".
func countsOf(groups []store.Unreviewed) string {
	kinds := map[string]map[approval.Status]int{}
	for _, g := range groups {
		kind := card.Label(g.Action)
		if len(g.Restricted) > 0 {
			kind = "Restricted"
		} else if g.Desk != "" {
			kind = strings.TrimSuffix("Replies of the "+card.Words(g.Desk)+" desk, "+card.Words(g.Category), ", ")
		}
		if kinds[kind] == nil {
			kinds[kind] = map[approval.Status]int{}
		}
		kinds[kind][g.Status] += g.Count
	}
	var lines []string
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		var counts []string
		for _, status := range approval.Statuses() {
			if n := kinds[kind][status]; n > 0 {
				counts = append(counts, fmt.Sprint(n, " ", status))
			}
		}
		lines = append(lines, kind+": "+strings.Join(counts, ", "))
	}
	return strings.Join(lines, "\n")
}

// examples takes the latest of each group in turn, so that a thousand lookups
// do not hide the one credit.
func (d *delivery) examples(ctx context.Context, groups []store.Unreviewed) ([]link, error) {
	var links []link
	for i := range mostLinks {
		for _, g := range groups {
			if i >= len(g.Latest) || len(g.Restricted) > 0 || len(links) == mostLinks {
				continue
			}
			p, err := d.gate.Get(ctx, identity.System, g.Latest[i])
			if err != nil {
				return nil, err
			}
			c := card.Of(p, d.pol)
			links = append(links, link{c.State.Label + " · " + titleOf(p, c), view.CardURL(d.url, p.ID)})
		}
	}
	return links, nil
}
