package notify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/countersign-project/countersign/internal/notify/slack"
)

// A workspace sends each person direct messages from the app.
type workspace struct {
	channel
	api *slack.Client
	// buttons says that clicks can reach us.
	buttons bool
	self    atomic.Pointer[slack.Organisation]
}

func newWorkspace(s *Slack) *workspace {
	w := &workspace{buttons: s.AppToken != "", api: &slack.Client{
		URL: strings.TrimRight(cmp.Or(s.APIURL, "https://slack.com/api"), "/"), BotToken: s.BotToken, AppToken: s.AppToken,
		HTTP: &http.Client{Timeout: 15 * time.Second, CheckRedirect: noRedirects},
	}}
	w.channel = channel{name: bySlack, post: w.postTo, revise: w.rewrite}
	return w
}

// A posted message is named by its conversation and its timestamp. digest is
// what its buttons answer, if it has any.
type posted struct{ conversation, timestamp, digest string }

func (p posted) ref() string { return p.conversation + " " + p.timestamp + " " + p.digest }

func postedAt(ref string) (p posted) {
	p.conversation, ref, _ = strings.Cut(ref, " ")
	p.timestamp, p.digest, _ = strings.Cut(ref, " ")
	return p
}

func (w *workspace) postTo(ctx context.Context, to string, m note, earlier string) (string, error) {
	user, err := w.userAt(ctx, to)
	if err != nil {
		return "", err
	}
	var p posted
	send := func(m note) error {
		if p.digest = ""; w.buttons && m.answer != nil {
			p.digest = m.answer.digest
		}
		sent, err := w.api.Send(ctx, "chat.postMessage", contentOf(m, user.ID, p.digest))
		p.conversation, p.timestamp = sent.Channel, sent.Timestamp
		return err
	}
	if err = send(m); refusesContent(err) {
		err = send(m.bare())
	}
	if err != nil {
		return "", slackError(err)
	}
	if earlier != "" {
		// Should this fail, the old buttons still name their digest, and show the real state.
		_ = w.rewrite(ctx, earlier, note{heading: "Replaced", title: m.title, lead: "There is a newer message about this below.", open: m.open})
	}
	return p.ref(), nil
}

// rewrite never gives a message the buttons of another revision: its reader
// could approve what appeared under their finger.
func (w *workspace) rewrite(ctx context.Context, ref string, m note) error {
	p := postedAt(ref)
	if m.answer != nil && p.digest != "" && p.digest != m.answer.digest {
		m.heading, m.lead, m.details = "Changed", "It was edited after this message was sent. Read it again on the card.", ""
	}
	update := func(m note, digest string) error {
		content := contentOf(m, p.conversation, digest)
		content.Set("ts", p.timestamp)
		_, err := w.api.Send(ctx, "chat.update", content)
		return err
	}
	err := update(m, p.digest)
	if refusesContent(err) {
		err = update(m.bare(), "")
	}
	if slack.Says(err, "message_not_found", "channel_not_found", "cant_update_message", "edit_window_closed", "is_inactive") {
		return nil
	}
	return slackError(err)
}

// userAt finds the member who has an address.
func (w *workspace) userAt(ctx context.Context, address string) (*slack.User, error) {
	user, err := w.api.User(ctx, "users.lookupByEmail", url.Values{"email": {address}})
	if slack.Says(err, "users_not_found") {
		return nil, errNobody
	} else if err != nil {
		return nil, slackError(err)
	}
	return &user, w.vouch(ctx, user)
}

// vouch refuses all but a person in the app's own workspace or organisation.
// Anyone can give themselves any address in a workspace of their own.
func (w *workspace) vouch(ctx context.Context, user slack.User) error {
	self := w.self.Load()
	if self == nil {
		app, err := w.api.Self(ctx)
		if err != nil {
			return slackError(err)
		}
		self = &app
		w.self.Store(self)
	}
	ours := user.TeamID == self.TeamID || self.EnterpriseID != "" && user.Enterprise.EnterpriseID == self.EnterpriseID
	if !ours || user.Deleted || user.Bot || user.Stranger {
		return errNobody
	}
	return nil
}

func refusesContent(err error) bool {
	return slack.Says(err, "invalid_blocks", "msg_too_long", "msg_blocks_too_long")
}

func slackError(err error) error {
	if limited, ok := errors.AsType[slack.RateLimited](err); ok {
		return delay{wait: limited.Wait}
	}
	return withoutURL(err)
}

// Probe tries both tokens, and returns the addresses that no member has. It posts nothing.
func (s *Slack) Probe(ctx context.Context, addresses []string) (absent []string, err error) {
	w := newWorkspace(s)
	if w.buttons {
		if _, err := w.api.SocketURL(ctx); err != nil {
			return nil, fmt.Errorf("app_token: %w", slackError(err))
		}
	}
	for _, address := range addresses {
		if _, err := w.userAt(ctx, address); errors.Is(err, errNobody) {
			absent = append(absent, address)
		} else if err != nil {
			return nil, fmt.Errorf("bot_token: %w", err)
		}
	}
	return absent, nil
}
