package notify

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
)

func listening(t *testing.T) *office {
	t.Helper()
	o := open(t, withSlack())
	o.background(func(ctx context.Context) { _ = o.listen(ctx) })
	return o
}

func (o *office) await(p *approval.Proposal, status approval.Status) *approval.Proposal {
	o.t.Helper()
	testbed.Eventually(o.t, "the status "+string(status), func() bool { return o.Latest(p).Status == status })
	return o.Latest(p)
}

// refused clicks, and returns what the member is told.
func (o *office) refused(user string, m testbed.SlackMessage, action string) string {
	o.t.Helper()
	before := len(o.Slack.Messages(user))
	o.Slack.Click(user, m, action)
	testbed.Eventually(o.t, "a refusal", func() bool { return len(o.Slack.Messages(user)) > before })
	return o.Slack.Messages(user)[before].Text
}

func (o *office) inert(m testbed.SlackMessage, says ...string) {
	o.t.Helper()
	if holds(o.t, m.Text, says...); len(m.Controls) > 0 {
		o.t.Errorf("there are still controls under:\n%s", m.Text)
	}
}

func TestAClickApprovesInTheMembersNameAndTheCardUpdatesEverywhere(t *testing.T) {
	t.Parallel()
	o := listening(t)
	p := o.refund("ch_7", "damaged")
	o.refund("ch_7", "damaged") // a client's retry
	o.pass(0, 2)
	toRaj := o.chat(raj, 1)
	o.Slack.Click("U"+ana, o.chat(ana, 1), approveAction)
	p = o.await(p, approval.Approved)
	events, err := o.Events(t.Context(), identity.System, p.ID)
	check(t, err)
	holds(t, events[1].Actor+string(events[1].Data), ana, `"via":"slack"`)
	o.pass(0, 1)
	o.inert(o.chat(raj, 1), "Approved by "+ana)
	holds(t, o.refused("U"+raj, toRaj, approveAction), ana+" approved it first")

	o.Must(o.Redeem(t.Context(), o.bot, p.Grant().ID, gate.Redemption{Action: "refund", Args: p.Payload.Args()}))
	o.Must(o.Result(t.Context(), o.bot, p.ID, true, ""))
	o.pass(0, 1)
	o.inert(o.chat(ana, 1), "Done")
}

func TestADeclineCarriesItsReasonOverANewConnection(t *testing.T) {
	t.Parallel()
	o := listening(t)
	p := o.refund("ch_7", "")
	o.pass(0, 1)
	o.Slack.Disconnect()
	o.Slack.Click("U"+raj, o.chat(raj, 1), declineAction)
	holds(t, o.await(p, approval.Declined).Stop().Message, raj, "A value is wrong")
}

func TestAnOldButtonShowsTheRealStateAfterARestart(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	p := o.refund("ch_7", "")
	o.pass(0, 1)
	o.Restart()
	o.opts.Gate = o.Gate
	o.Notifier = New(o.opts)
	o.background(func(ctx context.Context) { _ = o.listen(ctx) })
	o.Advance(25 * time.Hour)
	holds(t, o.refused("U"+ana, o.chat(ana, 1), approveAction), "It has expired")
	o.inert(o.Slack.Messages("U" + ana)[0], "Expired")
	o.await(p, approval.Expired)
}

func TestAButtonAnswersOnlyTheRevisionThatItStoodUnder(t *testing.T) {
	t.Parallel()
	o := listening(t)
	p := o.refund("ch_7", "first")
	o.pass(0, 1)
	old := o.chat(raj, 1)
	p = o.edit(p, ana, proposal.Change{Args: map[string]proposal.Value{"note": proposal.Text("second")}})
	o.pass(0, 1)
	fresh := o.chat(raj, 2)
	holds(t, fresh.Text, "Changed", "second")
	o.inert(o.Slack.Messages("U" + raj)[0], "Replaced")
	o.inert(o.chat(ana, 1), "Changed")
	for _, action := range []string{approveAction, declineAction} {
		holds(t, o.refused("U"+raj, old, action), "changed since you read it")
		o.inert(o.Slack.Messages("U" + raj)[0], "Changed")
	}
	o.Slack.Click("U"+raj, fresh, approveAction)
	o.await(p, approval.Approved)
}

func TestOnlyAConfirmedMemberWhoWasAskedCanAnswer(t *testing.T) {
	t.Parallel()
	o := listening(t)
	p := o.refund("ch_7", "")
	o.pass(0, 1)
	m := o.chat(ana, 1)
	for _, member := range []testbed.SlackMember{
		{ID: "U1", Address: ana, Team: "T2"}, {ID: "U2", Address: ana, Unconfirmed: true},
		{ID: "U3", Address: ana, Deleted: true}, {ID: "U4", Address: ana, Bot: true}, {ID: "U5"},
	} {
		o.Slack.Set(member)
		holds(t, o.refused(member.ID, m, approveAction), "no confirmed address")
	}
	holds(t, o.refused("U"+sam, m, approveAction), "not asked")
	o.Slack.Refuse("users.info", "internal_error")
	holds(t, o.refused("U"+ana, m, approveAction), "may not have been recorded")
	if p = o.Latest(p); p.Status != approval.Pending || len(p.Answers) > 0 {
		t.Errorf("it is %s, with the answers %v", p.Status, p.Answers)
	}
}

func TestThereIsNoButtonWithoutTheWholePayload(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	sent := 0
	shown := func() testbed.SlackMessage {
		o.pass(refill, 1)
		sent++
		return o.chat(raj, sent)
	}
	o.refund("ch_1", strings.Repeat("fifty characters of a long note, or thereabouts.\n", 120)+"the end")
	if m := shown(); len(m.Controls) != 2 || strings.Count(m.Text, "fifty characters") < 120 || !strings.Contains(m.Text, "| the end") {
		t.Errorf("a note of three sections has the controls %v under:\n%s", m.Controls, m.Text)
	}
	for i, note := range []string{strings.Repeat("a line\n", 2000), strings.Repeat("x", 3000), strings.Repeat("&", 700), strings.Repeat("😀", 1600)} {
		o.refund(fmt.Sprint("long_", i), note)
		o.inert(shown(), "too long to show")
	}
	o.refund("ch_2", "harmless"+strings.Repeat("\n", 5000)+"and the rest")
	holds(t, shown().Text, "⟨4999 blank lines⟩", "and the rest")
	o.Ask(o.bot, `{"action":"refund","args":{"charge":"ch_3","waiver":"all"}}`)
	o.inert(shown(), "To write")

	p := o.reply("enquiry", "Re: Hello", "We will see what we can do for you.")
	o.pass(0, 1)
	owner := o.Options.Project.Rules().Policy.Owners[p.Approvers[0].Owner][0]
	r, err := o.readerAt(t.Context(), owner)
	check(t, err)
	attached := o.edit(p, owner, proposal.Change{Attachments: &[]proposal.Attachment{{Name: "terms.txt", Type: "text/plain", Data: []byte("net 60")}}})
	if r.noteOf(p, nil, "").answer == nil || r.noteOf(attached, nil, "").answer != nil {
		t.Error("a reply must have buttons until it has a file that the chat cannot show")
	}
}

func TestWithoutAnAppTokenThereAreOnlyLinks(t *testing.T) {
	t.Parallel()
	o := open(t, Config{Slack: &Slack{BotToken: testbed.SlackBotToken}})
	o.refund("ch_7", "damaged")
	o.pass(0, 1)
	o.inert(o.chat(ana, 1), "damaged")
}

func TestMarkupAndInvisibleCharactersStayVisibleTextInMailAndSlack(t *testing.T) {
	t.Parallel()
	const markup = "<!channel> <https://x.example|a> *b* &amp; :x: <b>"
	hostile := func(name string) string { return name + "\u202e\u200b" + markup }
	o := open(t, withSlack())
	o.Ask(o.bot, fmt.Sprintf(`{"action":"refund","args":{"charge":%s,"note":%s,%s:%s},"intent":{"user":%s,"text":%s}}`,
		quote(hostile("c")+"\r\nBcc: eve@x.example"), quote(hostile("note")), quote(hostile("name")), quote(hostile("value")),
		quote(hostile("user")), quote(hostile("typed"))))
	o.reply("enquiry", hostile("subject"), hostile("body"))
	o.pass(0, 2)
	var mail, chat string
	for _, address := range everyone {
		for _, m := range o.mails[address] {
			mail += m.Subject + "\n" + m.Text
		}
		for _, m := range o.Slack.Messages("U" + address) {
			chat += m.Text
		}
	}
	for _, text := range []string{mail, chat} {
		for _, name := range []string{"c", "note", "name", "value", "user", "typed", "subject", "body"} {
			holds(t, text, name+"⟨U+202E⟩⟨U+200B⟩"+markup)
		}
		lacks(t, text, "\u202e", "\u200b", "\nBcc")
	}
}

func TestOfTwoNodesOneSendsAndListensAndTheOtherTakesOver(t *testing.T) {
	t.Parallel()
	url := testbed.Postgres(t)
	database := func(g *gate.Options) { g.Database = url }
	o := open(t, withSlack(), database)
	second := o.opts
	second.Gate = gatetest.In(t, o.Dir, database, func(g *gate.Options) { g.Now = o.Clock }).Gate
	stopFirst := o.background(o.Run)
	testbed.Eventually(t, "the first node", func() bool { return o.Slack.Connections() == 1 })
	o.background(New(second).Run)

	p := o.refund("ch_7", "")
	testbed.Eventually(t, "the notice", func() bool { return len(o.Slack.Messages("U"+ana)) > 0 })
	o.Yes(p, raj)
	testbed.Eventually(t, "its update", func() bool { return len(o.chat(ana, 1).Controls) == 0 })
	if n := o.Slack.Connections(); n != 1 {
		t.Fatalf("%d connections", n)
	}
	stopFirst()
	o.Advance(pace)
	p = o.refund("ch_8", "")
	testbed.Eventually(t, "the second node", func() bool { return len(o.Slack.Messages("U"+ana)) > 1 })
	o.Slack.Click("U"+ana, o.chat(ana, 2), approveAction)
	o.await(p, approval.Approved)
}
