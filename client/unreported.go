package client

import (
	"context"
	"errors"
	"net/http"
	"net/url"
)

// ProposeUnreported is Propose for a caller that will never learn the result. If
// the proposal is new and needs no person, its grant is spent in the same call:
// act only if the answer says Redeemed.
func (c *Client) ProposeUnreported(ctx context.Context, r Request) (*Proposal, error) {
	return call[Proposal](ctx, c, http.MethodPost, "/proposals?redeem=true&reports=false", r)
}

// RedeemUnreported is Redeem, and says that no result will follow.
func (c *Client) RedeemUnreported(ctx context.Context, grant *Grant, args any) (*Proposal, error) {
	if grant == nil {
		return nil, errors.New("the proposal has no grant")
	}
	body := map[string]any{"action": grant.Action, "args": args, "reports": false}
	return call[Proposal](ctx, c, http.MethodPost, "/grants/"+url.PathEscape(grant.ID)+"/redeem", body)
}
