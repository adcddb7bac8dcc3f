package client_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"testing"
	"time"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/app"
	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/templates"
)

// The tests and examples run against a real server on the support template.
var sam *client.Client

func TestMain(m *testing.M) {
	dir := must(os.MkdirTemp("", "countersign-client"))
	must(0, templates.Write("support", dir))
	cfg := must(config.Load(dir))
	cfg.Listen = "127.0.0.1:0"
	ctx, stop := context.WithCancel(context.Background())
	server := must(app.Listen(ctx, cfg, app.Options{}))
	key := func(k identity.Key) string {
		secret, _, err := rights.Of(server.Gate).CreateKey(ctx, identity.Operator, k)
		return must(secret, err)
	}
	must(0, os.Setenv("COUNTERSIGN_URL", server.URL))
	must(0, os.Setenv("COUNTERSIGN_KEY", key(identity.Key{Name: "bot", Intent: true})))
	sam = &client.Client{URL: server.URL, Key: key(identity.Key{Name: "sam", Reviewer: "sam@shop.example"})}

	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx) }()
	code := m.Run()
	stop()
	must(0, <-stopped)
	must(0, os.RemoveAll(dir))
	os.Exit(code)
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

// whenAsked stands in for the reviewer: it answers the next pending proposal.
func whenAsked(answer func(context.Context, *client.Proposal) (*client.Proposal, error)) {
	go func() {
		for ctx := context.Background(); ; time.Sleep(5 * time.Millisecond) {
			for p, err := range sam.List(ctx, client.Pending) {
				must(answer(ctx, must(p, err)))
				return
			}
		}
	}()
}

func approveWith(cents int) func(context.Context, *client.Proposal) (*client.Proposal, error) {
	return func(ctx context.Context, p *client.Proposal) (*client.Proposal, error) {
		p = must(sam.Edit(ctx, p.ID, client.Change{Digest: p.Digest, Args: map[string]any{"amount_cents": cents}}))
		return sam.Approve(ctx, p.ID, p.Digest)
	}
}

func declineWith(reason string) func(context.Context, *client.Proposal) (*client.Proposal, error) {
	return func(ctx context.Context, p *client.Proposal) (*client.Proposal, error) {
		return sam.Decline(ctx, p.ID, reason, false)
	}
}

func payBack(_ context.Context, r Refund) (string, error) {
	fmt.Println("paying back", r.AmountCents, "on", r.Charge)
	return "re_1", nil
}
