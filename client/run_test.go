package client_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestSimultaneousRetriesActOnce(t *testing.T) {
	whenAsked(approveWith(100))
	var acted atomic.Int64
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			request := client.Request{Action: "refund_charge", Args: Refund{"ch_12", 200, "damaged"}, IdempotencyKey: t.Name()}
			got, err := client.Run(t.Context(), client.FromEnv(), request, func(context.Context, Refund) (int64, error) { return acted.Add(1), nil })
			if got != 1 || err != nil {
				t.Errorf("got %d, %v", got, err)
			}
		})
	}
	wg.Wait()
}

func approve(ctx context.Context, p *client.Proposal) (*client.Proposal, error) {
	return sam.Approve(ctx, p.ID, p.Digest)
}

func TestACallThatJoinedAnotherIsToldThatItDidNotRun(t *testing.T) {
	first := client.Request{Action: "refund_charge", Args: Refund{"ch_8", 150, "damaged"}, IdempotencyKey: "first"}
	second := first
	second.IdempotencyKey = "second"
	must(approve(t.Context(), must(client.FromEnv().Propose(t.Context(), second))))
	act := func(context.Context, Refund) (string, error) { return "re_1", nil }
	must(client.Run(t.Context(), client.FromEnv(), first, act))
	if got, err := client.Run(t.Context(), client.FromEnv(), second, act); got != "" || !errors.Is(err, client.ErrRanForAnotherCall) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestOnlyASureFailureIsReportedAsOne(t *testing.T) {
	for i, c := range []struct {
		action string
		cause  error
		want   client.Status
	}{
		{"refund_charge", errors.New("504 from the bank"), client.Unknown},
		{"refund_charge", fmt.Errorf("card closed: %w", client.ErrNothingHappened), client.Failed},
		{"lookup_order", errors.New("no such order"), client.Failed},
	} {
		request := client.Request{Action: c.action, Args: map[string]any{"order_id": "1"}, IdempotencyKey: c.cause.Error()}
		if c.action == "refund_charge" {
			request.Args = Refund{"ch_8", 10 + i, "damaged"}
			must(approve(t.Context(), must(client.FromEnv().Propose(t.Context(), request))))
		}
		_, err := client.Run(t.Context(), client.FromEnv(), request, func(context.Context, any) (any, error) { return nil, c.cause })
		p := must(client.FromEnv().Propose(t.Context(), request))
		if !errors.Is(err, c.cause) || p.Status != c.want || errors.Is(err, client.ErrUnknown) != (c.want == client.Unknown) {
			t.Errorf("after %q it is %s, with the error %v", c.cause, p.Status, err)
		}
	}
}

func TestAMarkTellsSecretsApartAndKnowsTheirSpellings(t *testing.T) {
	hide := func(secret string) string { return must(client.FromEnv().Hide(t.Context(), secret)) }
	const loose = len("[hidden:") + 32
	one, respaced, other := hide("DE89 3704"), hide("de893704"), hide("DE89 3705")
	if one != hide("DE89 3704") || one == respaced || one[:loose] != respaced[:loose] || one[:loose] == other[:loose] || !proposal.Text(one).Hides() {
		t.Error(one, respaced, other)
	}
	if mark, err := sam.Hide(t.Context(), "DE89 3704"); err == nil {
		t.Errorf("a reviewer could test a guess: %s", mark)
	}
}

func TestNothingRunsWithoutTheServersYes(t *testing.T) {
	impostor := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(`{}`)) }))
	defer impostor.Close()
	dead := httptest.NewServer(nil)
	dead.Close()
	for name, c := range map[string]*client.Client{"dead": {URL: dead.URL}, "not Countersign": {URL: impostor.URL}, "bad key": {URL: sam.URL, Key: "x"}} {
		_, err := client.Run(t.Context(), c, client.Request{Action: "lookup_order", Args: map[string]any{"order_id": "1"}},
			func(context.Context, any) (any, error) { t.Errorf("%s: it ran", name); return nil, nil })
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
