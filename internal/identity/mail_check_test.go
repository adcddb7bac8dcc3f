package identity

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheMailServerIsCheckedRarelyAndWaitedForBriefly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var checks atomic.Int32
		s := New(Options{Mailer: &Mailer{Report: func(context.Context, string, error) {}, Check: func(ctx context.Context) error {
			if checks.Add(1) > 1 {
				return nil
			}
			<-ctx.Done()
			return errors.New("closed")
		}}})
		go s.Run(t.Context())
		began, r := time.Now(), httptest.NewRequest(http.MethodPost, "/", nil)
		for _, c := range []struct {
			at     time.Duration
			down   bool
			checks int32
			ends   time.Duration
		}{
			{0, false, 1, checkPatience}, {5 * time.Second, false, 1, 5 * time.Second},
			{25 * time.Second, true, 1, 25 * time.Second}, {31 * time.Second, false, 2, 31 * time.Second},
		} {
			<-time.After(time.Until(began.Add(c.at)))
			if down := s.mailIsDown(r.Context()); down != c.down || checks.Load() != c.checks || time.Since(began) != c.ends {
				t.Errorf("at %s: down %v after %d checks, at %s", c.at, down, checks.Load(), time.Since(began))
			}
		}
	})
}
