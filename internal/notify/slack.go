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
	members map[string]string // as in Slack, by address in small letters
	self    atomic.Pointer[slack.Organisation]
}

func newWorkspace(s *Slack) *workspace {
	w := &workspace{buttons: s.AppToken != "", api: &slack.Client{
		URL: strings.TrimRight(cmp.Or(s.APIURL, "https://slack.com/api"), "/"), BotToken: s.BotToken, AppToken: s.AppToken,
		HTTP: &http.Client{Timeout: 15 * time.Second, CheckRedirect: noRedirects},
	}}
	w.members = map[string]string{}
	for address, id := range s.Members {
		w.members[strings.ToLower(address)] = id
	}
	w.channel = channel{name: bySlack, post: w.postTo, revise: w.rewrite}
	return w
}

// A posted message is named by its conversation and its timestamp. digest is
// what its buttons answer, if it has any, or else may be linkOnly.
type posted struct{ conversation, timestamp, digest string }

// linkOnly marks a message to a member who may not be the person whose address they bear.
const linkOnly = "-"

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
		switch p.digest = ""; {
		case !w.confirmed(*user):
			m, p.digest = m.forUnconfirmed(), linkOnly
		case w.buttons && m.answer != nil:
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
	if p.digest == linkOnly {
		m = m.forUnconfirmed()
	}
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

// confirmed reports whether Slack or the settings say that a member's address is their own.
func (w *workspace) confirmed(user slack.User) bool {
	id, listed := w.members[strings.ToLower(user.Profile.Email)]
	return listed && id == user.ID || !listed && user.Confirmed
}

// forUnconfirmed keeps only our own heading and the link, which needs a sign-in.
func (m note) forUnconfirmed() note {
	return note{heading: m.heading, lead: "Slack has not confirmed your address, so the rest is in the inbox.", open: m.open}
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

// Probe tries both tokens, and posts nothing. It returns the addresses that no
// member has, and those that are not confirmed to be their member's.
func (s *Slack) Probe(ctx context.Context, addresses []string) (absent, unconfirmed []string, err error) {
	w := newWorkspace(s)
	if w.buttons {
		if _, err := w.api.SocketURL(ctx); err != nil {
			return nil, nil, fmt.Errorf("app_token: %w", slackError(err))
		}
	}
	for _, address := range addresses {
		if user, err := w.userAt(ctx, address); errors.Is(err, errNobody) {
			absent = append(absent, address)
		} else if err != nil {
			return nil, nil, fmt.Errorf("bot_token: %w", err)
		} else if !w.confirmed(*user) {
			unconfirmed = append(unconfirmed, address)
		}
	}
	return absent, unconfirmed, nil
}
