package doctor

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/countersign-project/countersign/internal/checklist"
)

const (
	// patience is how long a server may take. A model or a program may have to load first, and gets four times as long.
	patience = 30 * time.Second
	// answerLasts keeps a page that is opened often from signing in as often, perhaps with a wrong password.
	answerLasts = 10 * time.Minute
)

// remotes are the checks that call another machine, and their last answers.
type remotes struct {
	ctx      context.Context //nolint:containedctx // a check outlives the request that starts it
	patience time.Duration
	running  sync.WaitGroup

	mu   sync.Mutex
	last map[[2]string]*answer // by step and check
}

type answer struct {
	asked    time.Time
	came     bool
	findings []Finding
}

func newRemotes(ctx context.Context) *remotes {
	return &remotes{ctx: ctx, patience: patience, last: map[[2]string]*answer{}}
}

// remote notes the last answer of a check that costs nothing, and starts it if that is due.
func (d doctor) remote(check string, run func(context.Context, doctor)) {
	d.consult(check, "", d.remotes.patience, run)
}

// remoteOnRequest is remote for a check that only a person's request may start, for the reason given.
func (d doctor) remoteOnRequest(check, reason string, run func(context.Context, doctor)) {
	d.consult(check, reason, 4*d.remotes.patience, run)
}

func (d doctor) consult(check, onRequest string, limit time.Duration, run func(context.Context, doctor)) {
	p, key := d.remotes, [2]string{d.step, check}
	p.mu.Lock()
	defer p.mu.Unlock()
	a := p.last[key]
	old := a == nil || d.ask == checklist.AskStale && time.Since(a.asked) > answerLasts
	if (a == nil || a.came) && (d.ask == checklist.AskAll || old && onRequest == "") {
		a = &answer{asked: time.Now()}
		p.last[key] = a
		p.running.Go(func() {
			findings := d.within(limit, check, run)
			p.mu.Lock()
			defer p.mu.Unlock()
			a.came, a.findings = true, findings
		})
	}
	switch {
	case a == nil:
		d.note(checklist.Unasked, checklist.Warn, check, "it is checked only when you ask, because "+onRequest, "")
	case !a.came:
		d.note(checklist.Checking, checklist.Warn, check, "waiting for an answer", "")
	default:
		*d.found = append(*d.found, a.findings...)
		if onRequest == "" && (d.asked.IsZero() || a.asked.Before(*d.asked)) {
			*d.asked = a.asked
		}
	}
}

// within gives up on a check at the limit, even on one that does not heed its context.
func (d doctor) within(limit time.Duration, check string, run func(context.Context, doctor)) []Finding {
	ctx, cancel := context.WithTimeout(d.remotes.ctx, limit)
	defer cancel()
	var made, late []Finding
	inner, ended := d, make(chan struct{})
	inner.found, d.found = &made, &late
	go func() {
		defer close(ended)
		run(ctx, inner)
	}()
	select {
	case <-ended:
	case <-ctx.Done():
	}
	switch {
	case ctx.Err() == nil:
		return made
	case d.remotes.ctx.Err() != nil:
		d.fail(check, "the check was stopped", "")
	default:
		d.fail(check, fmt.Sprintf("there was no answer within %.0f seconds", limit.Seconds()),
			"check its address and port, and that no firewall stands between this machine and it")
	}
	return late
}
