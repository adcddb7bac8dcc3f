package notify

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/notify/slack"
)

const (
	mostClicks   = 64
	clickTimeout = 30 * time.Second
)

// listen takes clicks over Socket Mode, and reconnects, until ctx ends or Slack
// refuses the token.
func (n *Notifier) listen(ctx context.Context) error {
	report := func(err error) {
		n.report(ctx, bySlack, "", "Buttons in Slack do nothing, since there is no connection", slackError(err))
	}
	var clicks errgroup.Group
	clicks.SetLimit(mostClicks)
	err := n.slack.api.Listen(ctx, report, func(c slack.Click) {
		clicks.Go(func() error {
			n.click(ctx, c)
			return nil
		})
	})
	return errors.Join(slackError(err), clicks.Wait())
}

// click takes an answer. Whatever comes of it, the message is left showing the
// real state, and whoever was refused is told why.
func (n *Notifier) click(ctx context.Context, c slack.Click) {
	actions := c.Actions
	if len(actions) != 1 || actions[0].ID != approveAction && actions[0].ID != declineAction {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), clickTimeout)
	defer cancel()
	id, digest, _ := strings.Cut(actions[0].BlockID, " ")
	message := posted{c.Container.Channel, c.Container.Timestamp, digest}
	address, err := n.slack.addressOf(ctx, c.User.ID)
	if err == nil {
		err = n.answer(ctx, identity.Person(address).Via(bySlack), id, digest, actions[0])
		if failed := n.refresh(ctx, address, id, message); failed != nil {
			n.log.Warn("a message in Slack was not brought up to date", "proposal", id, "error", failed)
		}
	}
	if err == nil {
		return
	}
	why := "Your answer may not have been recorded. Open the card to see where it stands."
	if errors.Is(err, errNobody) {
		why = "Your Slack account has no confirmed address in this workspace, so it cannot answer. Open the card instead."
	} else if gate.CodeOf(err) != "" {
		why = refusalText(err)
	} else {
		n.log.Error("a click in Slack failed", "proposal", id, "error", err)
	}
	aside := inert(why, message.conversation)
	aside.Set("user", c.User.ID)
	if _, err := n.slack.api.Send(ctx, "chat.postEphemeral", aside); err != nil {
		n.log.Warn("a refusal was not shown in Slack", "proposal", id, "error", slackError(err))
	}
}

// refusalText is the gate's own sentence, unless that could quote a restricted proposal.
func refusalText(err error) string {
	refusal, _ := errors.AsType[*gate.Error](err)
	if p := refusal.Proposal; p != nil && len(p.Restricted) > 0 {
		return "Your answer was not taken. Open the card to see where it stands."
	}
	return "Your answer was not taken. " + card.Clip(refusal.Message, 300)
}

func (n *Notifier) answer(ctx context.Context, person gate.Caller, id, digest string, action slack.Action) (err error) {
	if action.ID == approveAction {
		_, err = n.gate.Approve(ctx, person, id, gate.Yes{Digest: digest})
	} else {
		_, err = n.gate.Decline(ctx, person, id, gate.No{Digest: digest, Reason: action.Selected.Value})
	}
	return err
}

func (n *Notifier) refresh(ctx context.Context, address, id string, message posted) error {
	l := n.slack.lane(address)
	l.Lock()
	defer l.Unlock()
	r, err := n.readerAt(ctx, address)
	if err != nil {
		return err
	}
	m, err := n.noteFor(ctx, r, id, "")
	if err != nil {
		return err
	}
	return n.slack.rewrite(ctx, message.ref(), m)
}

// addressOf asks Slack who a member is, at every click: the click's own
// payload is not taken for it, and an account may have been closed since.
func (w *workspace) addressOf(ctx context.Context, userID string) (string, error) {
	user, err := w.api.User(ctx, "users.info", url.Values{"user": {userID}})
	if slack.Says(err, "user_not_found") || err == nil && (!w.confirmed(user) || user.Profile.Email == "") {
		return "", errNobody
	} else if err != nil {
		return "", slackError(err)
	}
	return strings.ToLower(user.Profile.Email), w.vouch(ctx, user)
}
