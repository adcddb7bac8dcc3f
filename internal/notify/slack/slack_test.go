package slack

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

func serve(t *testing.T, handler http.HandlerFunc) *Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return &Client{URL: server.URL, HTTP: server.Client()}
}

func TestOnlyAnOKIsAnAnswer(t *testing.T) {
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{200, `{"ok":false,"error":"missing_scope","needed":"users:read","user":{"id":"U1"}}`, "it answers missing_scope users:read"},
		{200, `{"user":{"id":"U1"}}`, "it answers"},
		{200, `<html>`, "cannot be read"},
		{429, ``, "429"},
		{502, `{"ok":true}`, "502"},
	} {
		answer, err := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		}).User(t.Context(), "users.info", nil)
		if err == nil || !strings.Contains(err.Error(), c.want) || answer != (User{}) {
			t.Errorf("%d %s gives %+v, %v", c.status, c.body, answer, err)
		}
	}
}

func TestAUserIsReadWithAllThatDecidesWhetherTheyMayAnswer(t *testing.T) {
	answer, err := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"ok":true,"user":{"id":"U1","team_id":"T2","deleted":true,"is_bot":true,"is_stranger":true,
			"is_email_confirmed":true,"profile":{"email":"kim@shop.example"},"enterprise_user":{"id":"W1","enterprise_id":"E1"}}}`)
	}).User(t.Context(), "users.info", nil)
	want := User{ID: "U1", TeamID: "T2", Enterprise: Organisation{EnterpriseID: "E1"}, Deleted: true, Bot: true, Stranger: true, Confirmed: true}
	if want.Profile.Email = "kim@shop.example"; err != nil || answer != want {
		t.Errorf("got %+v, %v", answer, err)
	}
}

// The first attempt fails, the second connection is cut, and the third brings a ping and a click.
func TestListeningOutlastsFailuresAndAnswersPings(t *testing.T) {
	attempts, heard := make(chan int, 3), make(chan string, 2)
	for n := range cap(attempts) {
		attempts <- n
	}
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			if n := <-attempts; n > 0 {
				_, _ = fmt.Fprintf(w, `{"ok":true,"url":"ws://%s/%d"}`, r.Host, n)
			}
			return
		}
		conn, err := (&websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer conn.Close()
		if r.URL.Path == "/1" {
			return
		}
		conn.SetPongHandler(func(data string) error { heard <- data; return nil })
		_ = conn.WriteControl(websocket.PingMessage, []byte("still there?"), time.Time{})
		_ = conn.WriteMessage(websocket.TextMessage, []byte(`{"type":"events_api","envelope_id":"e1","payload":{"user":"U9"}}`))
		_ = conn.WriteMessage(websocket.TextMessage, []byte(`{"type":"interactive","envelope_id":"e2","payload":{"user":{"id":"U1"}}}`))
		_, ack, _ := conn.ReadMessage()
		heard <- strings.TrimSpace(string(ack))
	})
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	var story []string
	err := client.Listen(ctx, func(err error) { story = append(story, fmt.Sprint(err == nil)) }, func(c Click) {
		story = append(story, c.User.ID, <-heard, <-heard)
		stop()
	})
	if got := strings.Join(story, " "); got != `false true true U1 still there? {"envelope_id":"e2"}` || !errors.Is(err, context.Canceled) {
		t.Errorf("got %s, %v", got, err)
	}
}
