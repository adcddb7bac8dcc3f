package slack

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// longestSilence is when a connection counts as dead. Slack pings well within it.
	longestSilence = time.Minute
	firstPause     = 100 * time.Millisecond
	longestPause   = 5 * time.Minute
)

// A Click is the use of a message's button or menu.
type Click struct {
	User      struct{ ID string }
	Container struct {
		Channel   string `json:"channel_id"`
		Timestamp string `json:"message_ts"`
	}
	Actions []Action
}

// An Action names the control that was used, and the option chosen in a menu.
type Action struct {
	ID       string                 `json:"action_id"`
	BlockID  string                 `json:"block_id"`
	Selected struct{ Value string } `json:"selected_option"`
}

// Listen hands over each click once it is acknowledged, and reconnects, until ctx
// ends or Slack refuses the token. tried hears how each attempt to connect went.
func (c *Client) Listen(ctx context.Context, tried func(error), clicked func(Click)) error {
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		conn, err := c.dial(ctx)
		if ctx.Err() == nil {
			tried(err)
		}
		if Says(err, "invalid_auth", "account_inactive", "not_authed", "token_revoked") {
			return err
		}
		if err == nil {
			receive(ctx, conn, clicked)
			pause = firstPause
		}
		limited, _ := errors.AsType[RateLimited](err)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(max(pause, limited.Wait)):
		}
	}
}

func (c *Client) dial(ctx context.Context) (*websocket.Conn, error) {
	address, err := c.SocketURL(ctx)
	if err != nil {
		return nil, err
	}
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, address, http.Header{"Origin": {"https://api.slack.com"}})
	if response != nil {
		_ = response.Body.Close() // it is only a buffer
	}
	return conn, err
}

// receive reads until the connection ends. Every cause has the same cure, a new one.
func receive(ctx context.Context, conn *websocket.Conn, clicked func(Click)) {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	extend := func() error { return conn.SetReadDeadline(time.Now().Add(longestSilence)) }
	pong := conn.PingHandler()
	conn.SetPingHandler(func(data string) error { return errors.Join(pong(data), extend()) })
	conn.SetReadLimit(maxAnswer)
	for {
		var envelope struct {
			Type    string
			ID      string `json:"envelope_id"`
			Payload json.RawMessage
		}
		if extend() != nil || conn.ReadJSON(&envelope) != nil || envelope.Type == "disconnect" {
			return
		}
		var click Click
		if envelope.Type != "interactive" || json.Unmarshal(envelope.Payload, &click) != nil {
			continue
		}
		// Slack waits three seconds. Unacknowledged, a click shows as failed.
		if conn.SetWriteDeadline(time.Now().Add(longestSilence)) != nil || conn.WriteJSON(map[string]string{"envelope_id": envelope.ID}) != nil {
			return
		}
		clicked(click)
	}
}
