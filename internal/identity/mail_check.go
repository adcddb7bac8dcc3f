package identity

import (
	"context"
	"time"
)

const (
	// checkHolds keeps strangers from making the server sign in to its mail
	// account so often that the provider locks it.
	checkHolds   = 30 * time.Second
	checkTimeout = 20 * time.Second
	// checkPatience is how long a page waits for a check that is under way.
	checkPatience = 3 * time.Second
)

// A mailCheck is one look at the mail server, which every request shares while it holds.
type mailCheck struct {
	began time.Time
	done  chan struct{}
	err   error // set before done is closed
}

// mailIsDown reports whether the mail server is known to take no mail. It must
// never go by how a link's own mail fared: only a known address gets one, so
// the page would tell who is known.
func (s *Sessions) mailIsDown(ctx context.Context) bool {
	c := s.lastCheck.Load()
	if c == nil || time.Since(c.began) > checkHolds {
		next := &mailCheck{began: time.Now(), done: make(chan struct{})}
		if s.lastCheck.CompareAndSwap(c, next) {
			select {
			case s.checks <- next:
			default: // Run has ended
			}
		}
		c = s.lastCheck.Load()
	}
	select {
	case <-c.done:
		return c.err != nil
	case <-time.After(time.Until(c.began.Add(checkPatience))):
	case <-ctx.Done():
	}
	select {
	case <-c.done: // both were ready
		return c.err != nil
	default:
		return false
	}
}

func (s *Sessions) check(ctx context.Context, c *mailCheck) {
	checking, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	c.err = orSilence(checking, s.opts.Mailer.Check(checking))
	if close(c.done); ctx.Err() != nil {
		return
	}
	if c.err != nil {
		s.opts.Log.Error("the mail server takes no sign-in links", "error", c.err)
	}
	s.opts.Mailer.Report(ctx, "", c.err)
}
