// Package notify tells people, by mail and in Slack, what waits for them, and
// tells programs, by signed webhooks, what became of a proposal.
//
// A notice is queued in the transaction of its event. What it says, and
// whether its addressee may still read it, is worked out when it is sent.
// A crash between sending and recording that repeats a message, and loses none.
package notify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/store"
)

const (
	// pace is the rest between two rounds, each of which sends a person at most
	// one message. Slack allows one a second.
	pace = time.Second
	// giveUpAfter is how long a notice is tried: long enough for a weekend's outage.
	giveUpAfter = 72 * time.Hour
	// troubleLasts is longer than any wait between two attempts, so a trouble
	// that has not come back by then has nothing left to fail on.
	troubleLasts = time.Hour
)

// Options configure a Notifier. Gate and URL are required.
type Options struct {
	Config
	Gate *gate.Gate
	// URL is where people reach the server.
	URL string
	// Account is nil if there is none to send mail from.
	Account *Account
	Log     *slog.Logger
}

// Notifier delivers what Config.Follow has queued.
type Notifier struct {
	opts     Options
	gate     *gate.Gate
	store    *store.Store
	log      *slog.Logger
	channels []*channel
	slack    *workspace // nil without Slack
	tally    tally
}

// New returns a Notifier. It calls nobody.
func New(o Options) *Notifier {
	n := &Notifier{opts: o, gate: o.Gate, store: o.Gate.Store(), log: cmp.Or(o.Log, slog.New(slog.DiscardHandler))}
	for _, name := range o.Channels(o.Account != nil) {
		if name == byMail {
			n.channels = append(n.channels, &channel{name: name, post: o.Account.post})
		} else {
			n.slack = newWorkspace(o.Slack)
			n.channels = append(n.channels, &n.slack.channel)
		}
	}
	return n
}

// Run sends to people, and takes their clicks, until ctx ends. Of several nodes
// one does so at a time, and the others wait to take over.
func (n *Notifier) Run(ctx context.Context) {
	if len(n.channels) == 0 {
		return
	}
	n.every(ctx, 5*time.Second, func(ctx context.Context) error {
		return n.store.Alone(ctx, "notices", n.lead)
	})
}

func (n *Notifier) lead(ctx context.Context) error {
	var running sync.WaitGroup
	for _, ch := range n.channels {
		running.Go(func() { n.every(ctx, pace, func(ctx context.Context) error { return n.round(ctx, ch) }) })
	}
	if n.slack != nil {
		running.Go(func() { n.every(ctx, time.Minute, n.alertAdmins) })
	}
	if n.slack != nil && n.slack.buttons {
		running.Go(func() { n.every(ctx, time.Minute, n.listen) })
	}
	running.Go(func() { n.every(ctx, time.Minute, n.queueDigests) })
	running.Go(func() { n.every(ctx, time.Minute, n.wakeDeputies) })
	running.Go(func() { n.every(ctx, time.Hour, n.tidy) })
	running.Wait()
	return nil
}

func (n *Notifier) every(ctx context.Context, rest time.Duration, work func(context.Context) error) {
	for {
		if err := work(ctx); err != nil && ctx.Err() == nil {
			n.log.Error("notices are held up", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(rest):
		}
	}
}

func (n *Notifier) tidy(ctx context.Context) error {
	now, err := n.gate.Now(ctx)
	if err != nil {
		return err
	}
	for _, ch := range n.channels {
		ch.forget(now)
	}
	var dropped int64
	err = n.store.Write(ctx, func(tx *store.Tx) (err error) {
		dropped, err = tx.DropNotices(tx.Now.Add(-giveUpAfter))
		return err
	})
	if dropped > 0 {
		n.log.Warn("gave up on notices that could not be delivered", "count", dropped)
	}
	return err
}

// report puts a failure into the banner or, given none, takes it out.
func (n *Notifier) report(ctx context.Context, channel, name, what string, cause error) {
	t := trouble{Channel: channel, Name: name}
	if cause != nil {
		t.Message = what + ": " + card.Clip(cause.Error(), 300)
	}
	if err := n.setTrouble(ctx, t); err != nil && ctx.Err() == nil {
		n.log.Error("the state of a notice channel was not stored", "channel", channel, "error", err)
	}
}

// Problems says which channels are failing, on any node, in one sentence each.
func (n *Notifier) Problems(ctx context.Context) []string {
	names := n.opts.Channels(n.opts.Account != nil)
	for name := range n.opts.Webhooks {
		names = append(names, queueOf(name))
	}
	if n.opts.Account != nil {
		names = append(names, signInLinks)
	}
	if len(names) == 0 {
		return nil
	}
	slices.Sort(names)
	all, _ := n.openTroubles(ctx) // the page that asks will tell of a database that is away
	var problems []string
	for _, name := range names {
		own := slices.DeleteFunc(slices.Clone(all), func(t trouble) bool { return t.Channel != name })
		if len(own) == 1 {
			problems = append(problems, own[0].Message)
		} else if len(own) > 1 {
			problems = append(problems, fmt.Sprintf("%s (and %d more like it)", own[0].Message, len(own)-1))
		}
	}
	return problems
}

// withoutURL drops the address from a request's error, since it may hold a secret.
func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}
