package testbed

import (
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/gorilla/websocket"
)

// A slackSocket is written to under the stand-in's lock.
type slackSocket struct {
	*websocket.Conn
	acks chan string
}

func (s *Slack) accept(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	socket := &slackSocket{conn, make(chan string, 100)}
	s.mu.Lock()
	s.sockets = append(s.sockets, socket)
	err = conn.WriteJSON(map[string]any{"type": "hello", "num_connections": len(s.sockets)})
	s.mu.Unlock()
	for err == nil {
		var ack struct {
			ID string `json:"envelope_id"`
		}
		if err = conn.ReadJSON(&ack); err == nil {
			socket.acks <- ack.ID
		}
	}
	s.forget(socket)
}

func (s *Slack) forget(socket *slackSocket) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sockets = slices.DeleteFunc(s.sockets, func(open *slackSocket) bool { return open == socket })
}

// Connections counts the open sockets.
func (s *Slack) Connections() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.sockets)
}

func (s *Slack) push(envelope map[string]any) *slackSocket {
	s.t.Helper()
	Eventually(s.t, "a Socket Mode connection", func() bool { return s.Connections() > 0 })
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clicks++
	envelope["envelope_id"] = strconv.Itoa(s.clicks)
	must(s.t, s.sockets[0].WriteJSON(envelope))
	return s.sockets[0]
}

// Disconnect asks the app to open a new connection, as Slack does every few hours.
func (s *Slack) Disconnect() {
	s.t.Helper()
	s.forget(s.push(map[string]any{"type": "disconnect", "reason": "refresh_requested"}))
}

// Click uses a control of a message as it once read, or a menu's first option.
// It fails the test unless the app acknowledges within three seconds.
func (s *Slack) Click(user string, m SlackMessage, action string) {
	s.t.Helper()
	block, exists := m.Controls[action]
	if !exists {
		s.t.Fatalf("there is no %s in:\n%s", action, m.Text)
	}
	envelope := map[string]any{"type": "interactive", "payload": map[string]any{
		"type": "block_actions", "user": map[string]string{"id": user}, "team": map[string]string{"id": SlackTeam},
		"container": map[string]string{"type": "message", "channel_id": "D" + m.User, "message_ts": m.Timestamp},
		"actions":   []any{map[string]any{"action_id": action, "block_id": block, "selected_option": map[string]string{"value": m.Options[0]}}},
	}}
	select {
	case id := <-s.push(envelope).acks:
		if id != envelope["envelope_id"] {
			s.t.Fatalf("the app acknowledged %q in place of %q", id, envelope["envelope_id"])
		}
	case <-time.After(3 * time.Second):
		s.t.Fatal("the click was not acknowledged within three seconds")
	}
}
