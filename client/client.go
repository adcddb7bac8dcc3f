// Package client calls a Countersign server, as an agent or as a reviewer. The
// server decides everything: when it cannot be reached, nothing runs.
//
// Most agents need only [Run].
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
)

// Client is safe for concurrent use. A call that the server refuses returns a *[Problem].
type Client struct {
	URL string
	Key string
	// HTTP defaults to http.DefaultClient. A timeout on it must exceed 30 seconds,
	// which is how long one wait is held open.
	HTTP *http.Client

	callKey string
}

// ForCall returns a Client whose every request is part of the call with that
// idempotency key, so that the gate can tell it from an equal call.
func (c *Client) ForCall(idempotencyKey string) *Client {
	own := *c
	own.callKey = idempotencyKey
	return &own
}

// FromEnv returns a Client for COUNTERSIGN_URL (by default the local server) and COUNTERSIGN_KEY.
func FromEnv() *Client {
	return &Client{URL: cmp.Or(os.Getenv("COUNTERSIGN_URL"), "http://127.0.0.1:8470"), Key: os.Getenv("COUNTERSIGN_KEY")}
}

// Propose asks for an action. A proposal comes back whatever the verdict; a
// retry gets the first one.
func (c *Client) Propose(ctx context.Context, r Request) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodPost, "/proposals", r)
}

// Check decides a request and stores nothing.
func (c *Client) Check(ctx context.Context, r Request) (*Decision, error) {
	return call[Decision](ctx, c, http.MethodPost, "/check", r)
}

// Get returns a proposal as it stands.
func (c *Client) Get(ctx context.Context, id string) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodGet, at(id, ""), nil)
}

// Wait returns a proposal once it is no longer pending. It outlasts a restart
// of the server, and gives up only on a refusal or when ctx ends.
func (c *Client) Wait(ctx context.Context, id string) (*Proposal, error) {
	return c.wait(ctx, id, "answered", func(s Status) bool { return s == Pending })
}

// WaitEnded is Wait, until the proposal has run or never will.
func (c *Client) WaitEnded(ctx context.Context, id string) (*Proposal, error) {
	return c.wait(ctx, id, "ended", func(s Status) bool { return s == Pending || s == Approved || s == Executing })
}

func (c *Client) wait(ctx context.Context, id, until string, waiting func(Status) bool) (*Proposal, error) {
	for {
		p, err := patiently(ctx, func() (*Proposal, error) {
			return call[Proposal](ctx, c, http.MethodGet, at(id, "?wait=30s&until="+until), nil)
		})
		if err != nil || !waiting(p.Status) {
			return p, err
		}
	}
}

// patiently repeats a call that is safe to repeat, while the server is away.
func patiently(ctx context.Context, try func() (*Proposal, error)) (*Proposal, error) {
	for pause := 100 * time.Millisecond; ; pause = min(2*pause, 5*time.Second) {
		p, err := try()
		if problem, refused := errors.AsType[*Problem](err); err == nil || refused && problem.Status < 500 {
			return p, err
		}
		select {
		case <-ctx.Done():
			return nil, errors.Join(ctx.Err(), err)
		case <-time.After(pause):
		}
	}
}

// List yields the proposals that the key may see, newest first. An empty status selects all.
func (c *Client) List(ctx context.Context, status Status) iter.Seq2[*Proposal, error] {
	return func(yield func(*Proposal, error) bool) {
		for query := (url.Values{"status": {string(status)}}); ; {
			page, err := call[Page](ctx, c, http.MethodGet, "/proposals?"+query.Encode(), nil)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, p := range page.Items {
				if !yield(p, nil) {
					return
				}
			}
			if query.Set("cursor", page.Next); page.Next == "" {
				return
			}
		}
	}
}

// Cancel withdraws a proposal that has not started to run.
func (c *Client) Cancel(ctx context.Context, id string) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodPost, at(id, "/cancel"), nil)
}

// Redeem spends a grant, just before acting. args are what is about to run: the
// approved ones, though the amount may be lower. Act only if it returns no error.
func (c *Client) Redeem(ctx context.Context, grant *Grant, args any) (*Proposal, error) {
	if grant == nil {
		return nil, errors.New("the proposal has no grant")
	}
	return call[Proposal](ctx, c, http.MethodPost, "/grants/"+url.PathEscape(grant.ID)+"/redeem", map[string]any{"action": grant.Action, "args": args})
}

// Report says what came of a redeemed grant. Report a failure only if the action surely did not happen.
func (c *Client) Report(ctx context.Context, id string, ok bool, output any) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodPost, at(id, "/result"), map[string]any{"ok": ok, "output": output})
}

// ReportUnknown says that an error leaves open whether a redeemed grant took effect. A person is asked to find out.
func (c *Client) ReportUnknown(ctx context.Context, id string, cause error) (*Proposal, error) {
	text := cmp.Or(fmt.Sprintf("%.1000v", cause), "An error with no text.")
	return call[Proposal](ctx, c, http.MethodPost, at(id, "/result"), map[string]any{"unknown": text})
}

func at(id, rest string) string { return "/proposals/" + url.PathEscape(id) + rest }

func call[T any](ctx context.Context, c *Client, method, path string, body any) (*T, error) {
	var content bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&content).Encode(body); err != nil {
			return nil, err
		}
	}
	req, err := http.NewRequestWithContext(ctx, method, strings.TrimRight(c.URL, "/")+"/v1"+path, &content)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Authorization", "Bearer "+c.Key)
	req.Header.Set("Content-Type", "application/json")
	r, _ := body.(Request)
	for name, value := range map[string]string{"Idempotency-Key": cmp.Or(r.IdempotencyKey, c.callKey), "Traceparent": r.Traceparent, "Tracestate": r.Tracestate} {
		if value != "" {
			req.Header.Set(name, value)
		}
	}
	resp, err := cmp.Or(c.HTTP, http.DefaultClient).Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	answer, err := io.ReadAll(resp.Body)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode != http.StatusOK && resp.StatusCode != http.StatusCreated {
		problem := &Problem{Detail: "The server answered " + resp.Status + ".", Code: "unexpected_answer"}
		_ = json.Unmarshal(answer, problem) // a proxy's page keeps the words above
		problem.Status = resp.StatusCode
		return nil, problem
	}
	var out T
	if err := json.Unmarshal(answer, &out); err != nil {
		return nil, fmt.Errorf("%s is not a Countersign server: %w", c.URL, err)
	}
	return &out, nil
}
