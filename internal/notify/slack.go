package notify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/slack-go/slack"
)

// A workspace sends each person direct messages from the app.
type workspace struct {
	channel
	api *slack.Client
	// buttons says that clicks can reach us.
	buttons bool
	self    atomic.Pointer[slack.AuthTestResponse]
}

func newWorkspace(s *Slack) *workspace {
	client := &http.Client{Timeout: 15 * time.Second, CheckRedirect: noRedirects}
	w := &workspace{buttons: s.AppToken != "", api: slack.New(s.BotToken, slack.OptionAppLevelToken(s.AppToken),
		slack.OptionAPIURL(strings.TrimRight(cmp.Or(s.APIURL, slack.APIURL), "/")+"/"), slack.OptionHTTPClient(client))}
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
	send := func(m note) (err error) {
		if p.digest = ""; w.buttons && m.answer != nil {
			p.digest = m.answer.digest
		}
		p.conversation, p.timestamp, err = w.api.PostMessageContext(ctx, user.ID, contentOf(m, p.digest))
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
	_, _, _, err := w.api.UpdateMessageContext(ctx, p.conversation, p.timestamp, contentOf(m, p.digest))
	if refusesContent(err) {
		_, _, _, err = w.api.UpdateMessageContext(ctx, p.conversation, p.timestamp, contentOf(m.bare(), ""))
	}
	if says(err, "message_not_found", "channel_not_found", "cant_update_message", "edit_window_closed", "is_inactive") {
		return nil
	}
	return slackError(err)
}

// userAt finds the member who has an address.
func (w *workspace) userAt(ctx context.Context, address string) (*slack.User, error) {
	user, err := w.api.GetUserByEmailContext(ctx, address)
	if says(err, "users_not_found") {
		return nil, errNobody
	} else if err != nil {
		return nil, slackError(err)
	}
	return user, w.vouch(ctx, user)
}

// vouch refuses all but a person in the app's own workspace or organisation.
// Anyone can give themselves any address in a workspace of their own.
func (w *workspace) vouch(ctx context.Context, user *slack.User) (err error) {
	self := w.self.Load()
	if self == nil {
		if self, err = w.api.AuthTestContext(ctx); err != nil {
			return slackError(err)
		}
		w.self.Store(self)
	}
	ours := user.TeamID == self.TeamID || self.EnterpriseID != "" && user.Enterprise.EnterpriseID == self.EnterpriseID
	if !ours || user.Deleted || user.IsBot || user.IsStranger {
		return errNobody
	}
	return nil
}

// says reports whether Slack refused a call with one of those codes.
func says(err error, codes ...string) bool {
	refusal, ok := errors.AsType[slack.SlackErrorResponse](err)
	return ok && slices.Contains(codes, refusal.Err)
}

func refusesContent(err error) bool {
	return says(err, "invalid_blocks", "msg_too_long", "msg_blocks_too_long")
}

func slackError(err error) error {
	if limited, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		return delay{wait: limited.RetryAfter}
	}
	if refusal, ok := errors.AsType[slack.SlackErrorResponse](err); ok {
		return fmt.Errorf("it answers %s", strings.TrimSpace(refusal.Err+" "+refusal.Needed))
	}
	return withoutURL(err)
}

// Probe tries both tokens, and returns the addresses that no member has. It posts nothing.
func (s *Slack) Probe(ctx context.Context, addresses []string) (absent []string, err error) {
	w := newWorkspace(s)
	if w.buttons {
		if _, _, err := w.api.StartSocketModeContext(ctx); err != nil {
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
