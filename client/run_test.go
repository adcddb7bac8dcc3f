package client_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/client"
)

func TestSimultaneousRunsActOnce(t *testing.T) {
	whenAsked(approveWith(100))
	var acted atomic.Int64
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			got, err := client.Run(t.Context(), client.FromEnv(), client.Request{Action: "refund_charge", Args: Refund{"ch_12", 200, "damaged"}},
				func(context.Context, Refund) (int64, error) { return acted.Add(1), nil })
			if got != 1 || err != nil {
				t.Errorf("got %d, %v", got, err)
			}
		})
	}
	wg.Wait()
}

func TestOnlyASureFailureIsReportedAsOne(t *testing.T) {
	for cause, want := range map[error]client.Status{
		errors.New("no such order"): client.Failed,
		context.DeadlineExceeded:    client.Executing,
		client.ErrUnknown:           client.Executing,
	} {
		request := client.Request{Action: "lookup_order", Args: map[string]any{"order_id": "1"}, IdempotencyKey: cause.Error()}
		_, err := client.Run(t.Context(), client.FromEnv(), request, func(context.Context, any) (any, error) { return nil, cause })
		if p := must(client.FromEnv().Propose(t.Context(), request)); !errors.Is(err, cause) || p.Status != want {
			t.Errorf("after %q it is %s, with the error %v", cause, p.Status, err)
		}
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
