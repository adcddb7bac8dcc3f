package client

import (
	"context"
	"net/http"
)

// Card returns what a reviewer should read. It needs a reviewer's key, as do the methods below.
func (c *Client) Card(ctx context.Context, id string) (*Card, error) {
	return call[Card](ctx, c, http.MethodGet, at(id, "/card"), nil)
}

// Approve says yes to the payload with that digest.
func (c *Client) Approve(ctx context.Context, id, digest string) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodPost, at(id, "/approve"), map[string]any{"digest": digest})
}

// Decline says no. The reason reaches the agent. A final no lasts until its owner lifts it.
func (c *Client) Decline(ctx context.Context, id, reason string, final bool) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodPost, at(id, "/decline"), map[string]any{"reason": reason, "final": final})
}

// Edit changes a pending proposal, which is gated again and waits for new approvals.
func (c *Client) Edit(ctx context.Context, id string, change Change) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodPost, at(id, "/edit"), change)
}

// Resolve records whether a run whose outcome was unknown happened.
func (c *Client) Resolve(ctx context.Context, id string, happened bool, note string) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodPost, at(id, "/resolve"), map[string]any{"happened": happened, "note": note})
}

// Repropose returns a new, pending proposal made of one that never ran. Given a
// hard stop it dismisses that, which takes a reason.
func (c *Client) Repropose(ctx context.Context, id, reason string) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodPost, at(id, "/repropose"), map[string]any{"reason": reason})
}
