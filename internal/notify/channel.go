package notify

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"
)

const (
	// A person gets up to burst messages at once, and then one for each refill.
	// Whatever has gathered beyond that goes into one message.
	burst  = 10
	refill = time.Minute

	longestWait = 15 * time.Minute
	// sideBySide is how many people a channel writes to at once.
	sideBySide = 4
)

// errNobody means that the channel does not know the address, so trying again cannot help.
var errNobody = errors.New("nobody has that address")

// A delay is a failure that says when to try again. One without a cause is a
// request to slow down, and no fault.
type delay struct {
	wait  time.Duration
	cause error
}

func (d delay) Error() string {
	if d.cause == nil {
		return "too many requests"
	}
	return d.cause.Error()
}

// A channel reaches people.
type channel struct {
	name string
	// post sends a note, after the earlier message about the same proposal if
	// there was one, and returns the new message's name.
	post func(ctx context.Context, to string, m note, earlier string) (ref string, err error)
	// revise rewrites a message. It is nil where that cannot be done.
	revise func(ctx context.Context, ref string, m note) error

	lanes sync.Map // of *lane, by address
}

// A lane is one person on one channel. Its messages are written under its lock,
// so that an older state never overwrites a newer one.
type lane struct {
	sync.Mutex
	budget   *rate.Limiter
	failures int
	retryAt  time.Time
}

func (ch *channel) lane(address string) *lane {
	l, _ := ch.lanes.LoadOrStore(address, &lane{budget: rate.NewLimiter(rate.Every(refill), burst)})
	return l.(*lane)
}

// forget drops the lanes that are at rest, since agents can name any number of requesters.
func (ch *channel) forget(now time.Time) {
	for address, value := range ch.lanes.Range {
		if l := value.(*lane); l.TryLock() {
			if l.budget.TokensAt(now) >= burst && now.Sub(l.retryAt) > longestWait {
				ch.lanes.Delete(address)
			}
			l.Unlock()
		}
	}
}

// round gives everyone who has something due at most one new message.
func (n *Notifier) round(ctx context.Context, ch *channel) error {
	addresses, err := n.store.Read(ctx).Addressees(ch.name)
	if err != nil {
		return err
	}
	var people errgroup.Group
	people.SetLimit(sideBySide)
	for _, address := range addresses {
		people.Go(func() error { return n.attempt(ctx, ch, address) })
	}
	return people.Wait()
}

// attempt serves one lane, unless it is waiting out a failure.
func (n *Notifier) attempt(ctx context.Context, ch *channel, address string) error {
	l := ch.lane(address)
	l.Lock()
	defer l.Unlock()
	now, err := n.gate.Now(ctx)
	if err != nil || now.Before(l.retryAt) {
		return err
	}
	d := &delivery{Notifier: n, ch: ch, address: address, budget: l.budget, now: now}
	err = d.run(ctx)
	asked, isDelay := errors.AsType[delay](err)
	switch {
	case ctx.Err() != nil, err == nil && !d.reached:
		return nil
	case isDelay && asked.cause == nil:
		l.retryAt = now.Add(min(asked.wait, longestWait))
		return nil
	case err == nil:
		l.failures = 0
	default:
		l.retryAt = now.Add(min(max(asked.wait, pace<<min(l.failures, 10)), longestWait))
		l.failures++
		n.log.Warn("a notice was not delivered", "channel", ch.name, "to", address, "error", err)
	}
	what := map[string]string{byMail: "Notices by mail", bySlack: "Notices in Slack"}[ch.name]
	whom := address
	if d.pol != nil && !d.who.Known() {
		whom = "someone whom the policy does not name"
	}
	n.report(ctx, ch.name, address, what+" are not reaching "+whom, err)
	return nil
}
