package client

import (
	"context"
	"net/http"
	"time"
)

// TokenRequest says who is signed in to the host's app. Take it from the session, never from the browser or a model.
type TokenRequest struct {
	Person string `json:"person" doc:"The signed-in user's mail address."`
	Scope  string `json:"scope,omitempty" doc:"Their tenant. It must be the proposal's."`
	Origin string `json:"origin,omitempty" doc:"Of the page that shows the card. It is needed if the key lists several."`
}

// Token lets one person read and answer one revision of one proposal in the host's app.
type Token struct {
	Token     string    `json:"token" doc:"Send it only as a bearer token, never in a URL."`
	Proposal  string    `json:"proposal"`
	Digest    string    `json:"digest"`
	ExpiresAt time.Time `json:"expires_at"`
}

// Token returns what <countersign-card> needs, to be handed to it as JSON. It takes a host's key.
func (c *Client) Token(ctx context.Context, id string, r TokenRequest) (*Token, error) {
	return call[Token](ctx, c, http.MethodPost, at(id, "/token"), r)
}
