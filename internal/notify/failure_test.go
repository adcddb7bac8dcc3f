package notify

import (
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-smtp"

	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAFailingChannelShowsInTheBannerAndIsTriedAgainAfterARestart(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	attempts := 0
	o.refusing(func(string) error {
		attempts++
		return &smtp.SMTPError{Code: 451, Message: "try later"}
	})
	o.refund("ch_7", "")
	o.pass(0, 8)
	o.chat(ana, 1)
	holds(t, o.banner(), "Notices by mail are not reaching", "try later", "1 more")
	if o.refusing(nil); attempts != 2*4 {
		t.Errorf("%d attempts in eight seconds, want four for each person", attempts)
	}
	o.Restart()
	o.opts.Gate = o.Gate
	o.Notifier = New(o.opts)
	holds(t, o.banner(), "try later")
	o.mailed(ana+": To approve", raj+": To approve")
	if o.chat(ana, 1); o.banner() != "" {
		t.Errorf("the banner still says %q", o.banner())
	}
}

func TestANoticeIsGivenUpAfterThreeDays(t *testing.T) {
	t.Parallel()
	o := open(t, Config{})
	o.Ask(o.bot, `{"action":"credit","signals":["bank_detail_change"]}`)
	o.Advance(giveUpAfter)
	o.Ask(o.bot, `{"action":"refund","args":{"charge":"ch_7"}}`)
	o.Advance(time.Second)
	check(t, o.tidy(t.Context()))
	o.mailed(ana, raj)
}

func TestANoticeWhoseWordsAreRefusedGoesWithoutThem(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	o.refusing(func(raw string) error {
		if strings.Contains(raw, "lottery") {
			return &smtp.SMTPError{Code: 554, Message: "spam"}
		}
		return nil
	})
	o.Slack.Refuse("chat.postMessage", "msg_blocks_too_long")
	p := o.refund("ch_7", "lottery")
	holds(t, o.mailed(ana, raj)[0].Text, p.ID)
	for _, m := range []testbed.SlackMessage{o.chat(ana, 1), o.chat(raj, 1)} {
		if strings.Contains(m.Text, "lottery") != (len(m.Controls) > 0) {
			t.Errorf("the controls %v stand under:\n%s", m.Controls, m.Text)
		}
	}
}

func TestSlackIsLeftAloneForAsLongAsItAsks(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	o.Slack.Refuse("chat.postMessage", "ratelimited", "ratelimited")
	o.refund("ch_7", "")
	o.pass(0, 1)
	o.pass(28*time.Second, 1)
	if o.chat(ana, 0); o.banner() != "" {
		t.Errorf("the banner says %q", o.banner())
	}
	o.pass(0, 1)
	o.chat(ana, 1)
}

func TestAnOwnerWhomNoChannelReachesShowsInTheBanner(t *testing.T) {
	t.Parallel()
	for _, mail := range []bool{true, false} {
		c := withSlack()
		c.Mail = &mail
		o := open(t, c)
		o.Slack.Set(testbed.SlackMember{ID: "U" + raj, Address: raj, Deleted: true})
		o.refund("ch_7", "")
		o.pass(0, 1)
		if o.chat(raj, 0); strings.Contains(o.banner(), "not reaching "+raj) == mail {
			t.Errorf("with mail %v the banner says %q", mail, o.banner())
		}
	}
}

func TestARequesterWhoCannotBeReachedRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	o.refusing(func(raw string) error {
		if strings.Contains(raw, "To: "+kim) {
			return &smtp.SMTPError{Code: 550, Message: "no such user"}
		}
		return nil
	})
	o.Ask(o.bot, `{"action":"refund","args":{"charge":"ch_7"},"intent":{"user":"kim@shop.example","text":"refund ch_7"}}`)
	o.pass(time.Hour, 0)
	o.mailed(ana+": Expired", raj+": Expired")
	if o.refusing(nil); o.banner() != "" {
		t.Errorf("the banner says %q", o.banner())
	}
	o.pass(time.Hour, 0)
	o.mailed()
}

func TestRefusedTokensShowInTheBannerAndStayOutOfIt(t *testing.T) {
	t.Parallel()
	o := open(t, Config{Slack: &Slack{BotToken: "xoxb-revoked", AppToken: "xapp-revoked"}})
	o.refund("ch_7", "")
	o.pass(0, 1)
	holds(t, o.banner(), "Notices in Slack are not reaching", "invalid_auth")
	o.pass(2*troubleLasts, 0)
	err := o.listen(t.Context())
	holds(t, o.banner(), "Buttons in Slack do nothing", "invalid_auth")
	lacks(t, o.banner()+o.logged.String()+err.Error(), "revoked")
}

func TestAnEventDuringADeliveryIsNotLost(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		o := open(t, Config{}, database)
		p := o.refund("ch_7", "first")
		o.refusing(func(raw string) error {
			if strings.Contains(raw, "To: "+raj) && p.Edits == 0 {
				p = o.edit(p, ana, proposal.Change{Args: map[string]proposal.Value{"note": proposal.Text("second")}})
			}
			return nil
		})
		holds(t, o.mailed(ana+": To approve", raj+": To approve", raj+": Changed")[2].Text, "second")
	})
}
