// Package slack makes the few calls to Slack that notices need, and takes clicks
// over Socket Mode.
package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const maxAnswer = 1 << 20

// A Client speaks for one app. URL is that of the Web API, with no slash at the end.
type Client struct {
	URL, BotToken, AppToken string
	HTTP                    *http.Client
}

// A Refusal is Slack's no. Needed names the scope that a token lacks, if that is the cause.
type Refusal struct {
	Code   string `json:"error"`
	Needed string
}

func (r Refusal) Error() string { return "it answers " + strings.TrimSpace(r.Code+" "+r.Needed) }

// Says reports whether Slack refused a call with one of those codes.
func Says(err error, codes ...string) bool {
	refusal, ok := errors.AsType[Refusal](err)
	return ok && slices.Contains(codes, refusal.Code)
}

// RateLimited says how long Slack asks to be left alone.
type RateLimited struct{ Wait time.Duration }

func (RateLimited) Error() string { return "too many requests" }

// An Organisation is a workspace and, on Enterprise Grid, the firm that it belongs to.
type Organisation struct {
	TeamID       string `json:"team_id"`
	EnterpriseID string `json:"enterprise_id"`
}

// A User is a member of any workspace.
type User struct {
	ID         string
	TeamID     string       `json:"team_id"`
	Enterprise Organisation `json:"enterprise_user"`
	Deleted    bool
	Bot        bool `json:"is_bot"`
	Stranger   bool `json:"is_stranger"`
	Confirmed  bool `json:"is_email_confirmed"`
	Profile    struct{ Email string }
}

// Self returns where the app is installed.
func (c *Client) Self(ctx context.Context) (self Organisation, err error) {
	err = c.call(ctx, c.BotToken, "auth.test", nil, &self)
	return self, err
}

// User runs a method that finds one member.
func (c *Client) User(ctx context.Context, method string, args url.Values) (User, error) {
	var found struct{ User User }
	err := c.call(ctx, c.BotToken, method, args, &found)
	return found.User, err
}

// Sent names a message.
type Sent struct {
	Channel   string
	Timestamp string `json:"ts"`
}

// Send runs a method that posts or rewrites a message.
func (c *Client) Send(ctx context.Context, method string, content url.Values) (sent Sent, err error) {
	err = c.call(ctx, c.BotToken, method, content, &sent)
	return sent, err
}

// SocketURL returns an address for one Socket Mode connection. It is a secret.
func (c *Client) SocketURL(ctx context.Context) (string, error) {
	var opened struct{ URL string }
	err := c.call(ctx, c.AppToken, "apps.connections.open", nil, &opened)
	return opened.URL, err
}

func (c *Client) call(ctx context.Context, token, method string, args url.Values, answer any) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL+"/"+method, strings.NewReader(args.Encode()))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := c.HTTP.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if seconds, err := strconv.Atoi(response.Header.Get("Retry-After")); err == nil && response.StatusCode == http.StatusTooManyRequests {
		return RateLimited{time.Duration(seconds) * time.Second}
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("it answers %s", response.Status)
	}
	var outcome struct {
		OK bool
		Refusal
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if err == nil {
		err = json.Unmarshal(body, &outcome)
	}
	if err != nil {
		return fmt.Errorf("its answer cannot be read: %w", err)
	}
	if !outcome.OK {
		return outcome.Refusal
	}
	return json.Unmarshal(body, answer)
}
