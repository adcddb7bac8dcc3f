package notify

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

func TestOwnersAreAskedAndHearWhenAColleagueDecides(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		o := open(t, Config{}, database)
		p := o.refund("ch_7", "damaged in transit")
		asked := o.mailed(ana+": To approve · Refund: ch_7", raj+": To approve · Refund: ch_7")[1]
		holds(t, asked.Text, site+"/proposals/"+p.ID, "damaged in transit", "until Tue 5 Jan, 11:00 CET")
		o.Yes(p, ana)
		closing := o.mailed(raj + ": Approved")[0]
		holds(t, closing.Text, "Approved by "+ana)
		if closing.InReplyTo != asked.MessageID {
			t.Errorf("it answers %q, not %q", closing.InReplyTo, asked.MessageID)
		}
		o.Must(o.Redeem(t.Context(), o.bot, o.Latest(p).Grant().ID, gate.Redemption{Action: "refund", Args: p.Payload.Args(), NoResult: true}))
		o.mailed()
	})
}

func TestWhatIsDecidedBeforeItsNoticeLeavesSendsNone(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	o.No(o.refund("ch_7", ""), ana, "no")
	o.mailed()
	o.chat(raj, 0)
}

func TestSilenceBringsAReminderThenTheBackupThenWordToBothSides(t *testing.T) {
	t.Parallel()
	o := open(t, Config{})
	_, err := o.NameDeputy(t.Context(), identity.Person(raj), approval.Deputy{For: raj, Deputy: sam, From: o.Clock(), Until: o.Clock().Add(20 * time.Minute)})
	check(t, err)
	o.mailed(sam + ": You are a deputy")
	o.Ask(o.bot, `{"action":"refund","args":{"charge":"ch_7","note":"for staff only"},"intent":{"user":"Kim@shop.example","text":"refund ch_7"}}`)
	holds(t, o.mailed(sam+": To approve", ana+": To approve", raj+": To approve")[0].Text, "asked in their place")
	o.pass(30*time.Minute, 0)
	o.mailed(sam+": Waiting", ana+": Reminder", raj+": Reminder")
	o.pass(15*time.Minute, 0)
	o.mailed(mia + ": Asked as backup")
	o.pass(15*time.Minute, 0)
	toRequester := o.mailed(ana+": Expired", raj+": Expired", mia+": Expired", kim+": Expired")[3]
	holds(t, toRequester.Text, "Nobody approved it in time")
	lacks(t, toRequester.Text, "for staff only")
}

func TestHardStopsUnknownOutcomesAndLapsedGrantsReachAPerson(t *testing.T) {
	t.Parallel()
	o := open(t, Config{})
	o.Ask(o.bot, `{"action":"credit","args":{"order":"pay to https://thief.example"},"signals":["bank_detail_change"]}`)
	stop := o.mailed(sam + ": Hard stop")[0]
	holds(t, stop.Text, "looks like fraud")
	lacks(t, stop.Text, "thief.example")

	o.Yes(o.refund("ch_7", ""), ana)
	o.pass(10*time.Minute, 0)
	o.mailed(ana+": Lapsed", raj+": Lapsed")

	p := o.Yes(o.refund("ch_8", ""), ana)
	o.Must(o.Redeem(t.Context(), o.bot, p.Grant().ID, gate.Redemption{Action: "refund", Args: p.Payload.Args()}))
	o.pass(10*time.Minute, 0)
	o.mailed(ana+": Outcome unknown", raj+": Outcome unknown")
	o.Must(o.Resolve(t.Context(), identity.Person(raj), p.ID, true, ""))
	o.mailed(ana + ": Done")
}

func TestRestrictedContentStaysOutAndOnlyItsOwnersHear(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	_, err := o.NameDeputy(t.Context(), identity.Person(rui), approval.Deputy{For: rui, Deputy: sam, From: o.Clock(), Until: o.Clock().Add(time.Hour)})
	check(t, err)
	o.mailed(sam + ": You are a deputy")
	p := o.reply("grievance", "Re: my manager shouts", "Thank you for telling us about the shouting.")
	mail, chat := o.mailed(rui + ": To approve · A restricted proposal")[0], o.chat(rui, 1)
	holds(t, mail.Text, p.ID)
	lacks(t, strings.ToLower(mail.Text+chat.Text), "shout", "grievance", "buyer.example")
	holds(t, o.chat(sam, 1).Text, "You are a deputy")
	if len(chat.Controls) > 0 {
		t.Errorf("it can be answered unread: %v", chat.Controls)
	}
}

func TestWhoeverLeavesThePolicyIsToldNothingMore(t *testing.T) {
	t.Parallel()
	o := open(t, withSlack())
	first := o.refund("ch_7", "")
	o.mailed(ana, raj)
	o.refund("ch_8", "")
	o.Write("policy.yaml", strings.NewReplacer("version: 1", "version: 2", ", "+raj, "").Replace(officePolicy))
	o.No(first, ana, "no")
	o.mailed(ana + ": To approve · Refund: ch_8")
	lacks(t, o.chat(raj, 1).Text, "ch_", "Declined")
}

func TestAFloodIsBatchedAndNothingIsLeftOut(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		o := open(t, withSlack(), database)
		for i := range 40 {
			o.refund(fmt.Sprint("ch_", i), "")
		}
		holds(t, o.mailed(ana+": News of 40 proposals", raj+": News of 40 proposals")[0].Text, "Waiting for your answer: 40.", "Refund: ch_0")
		if m := o.chat(ana, 1); len(m.Controls) > 0 || len(m.Links) != mostLinks+1 {
			t.Errorf("the summary has the controls %v and the links %v", m.Controls, m.Links)
		}
		for i := range burst + 4 {
			o.refund(fmt.Sprint("drip_", i), "")
			o.pass(0, 1)
		}
		o.chat(ana, burst)
		o.pass(refill, 1)
		holds(t, o.chat(ana, burst+1).Text, "News of 5 proposals")
	})
}

func TestNothingIsQueuedWithoutAChannelOrWithoutItsEvent(t *testing.T) {
	t.Parallel()
	queued := func(o *office) int {
		addresses, err := o.Store().Read(t.Context()).Addressees(byMail)
		check(t, err)
		return len(addresses)
	}
	off := open(t, Config{Mail: new(false)})
	if off.refund("ch_7", ""); queued(off) > 0 {
		t.Error("a notice was queued with no channel")
	}
	var failure error
	o := open(t, Config{}, func(g *gate.Options) {
		g.Commit = func(commit func() error) error {
			if failure != nil {
				return failure
			}
			return commit()
		}
	})
	o.Ask(o.bot, `{"action":"credit","args":{"order":"1"}}`)
	failure = errors.New("the disk is full")
	_, err := o.Propose(t.Context(), o.bot, gate.Submission{Request: gatetest.Request(t, `{"action":"refund","args":{"charge":"ch_7"}}`)})
	if failure = nil; err == nil || queued(o) > 0 {
		t.Errorf("got %v, and notices for %d people", err, queued(o))
	}
}

func TestTheDailyDigestTellsEachOwnerWhatWentOutByItself(t *testing.T) {
	t.Parallel()
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		o := open(t, Config{DailyDigest: "10:05"}, database)
		for i := range 12 {
			o.Ask(o.bot, fmt.Sprintf(`{"action":"credit","args":{"order":"%d"}}`, i))
		}
		reply := o.reply("enquiry", "Re: Hello", "Thank you for your message.")
		o.Must(o.Claim(t.Context(), identity.System, reply.ID))
		o.Must(o.Finish(t.Context(), identity.System, reply.ID, gate.Report{Status: approval.Executed}))
		o.Yes(o.refund("ch_7", ""), ana)
		check(t, o.queueDigests(t.Context()))
		o.mailed()

		o.Advance(6 * time.Minute)
		check(t, o.queueDigests(t.Context()))
		mails := o.mailed(ana+": Daily digest · 12 without", raj+": Daily digest · 12 without", mia+": Daily digest · 1 without")
		holds(t, mails[0].Text, "Credit: 12 approved", "Tue 5 Jan, 10:05 CET")
		holds(t, mails[2].Text, "Replies of the main desk, enquiry: 1 executed", site+"/proposals/"+reply.ID)

		o.Notifier = New(o.opts)
		check(t, o.queueDigests(t.Context()))
		o.mailed()

		o.Ask(o.bot, `{"action":"credit","args":{"order":"late"}}`)
		o.pass(11*time.Minute, 0)
		o.mailed(ana+": Lapsed", raj+": Lapsed")
		o.Advance(48 * time.Hour)
		check(t, o.queueDigests(t.Context()))
		o.mailed(ana+": Daily digest · 1 without", raj+": Daily digest · 1 without")
	})
}

func TestErasingARequesterRemovesTheNoticesToThem(t *testing.T) {
	t.Parallel()
	o := open(t, Config{})
	o.Ask(o.bot, `{"action":"refund","args":{"charge":"ch_7"},"intent":{"user":"kim@shop.example","text":"refund ch_7"}}`)
	o.pass(time.Hour, 0)
	selection, err := o.Concerning(t.Context(), identity.Operator, kim, nil)
	check(t, err)
	_, err = o.Erase(t.Context(), identity.Operator, selection)
	check(t, err)
	addresses, err := o.Store().Read(t.Context()).Addressees(byMail)
	check(t, err)
	lacks(t, strings.Join(addresses, " "), kim)
	lacks(t, o.mailed(ana+": Expired", raj+": Expired")[0].Subject, "ch_7")
}

func TestTheNoticeOfACorrectionHasTheEarlierAnswerAndTheDiff(t *testing.T) {
	t.Parallel()
	o := open(t, Config{})
	first := o.No(o.refund("ch_7", "all of it"), ana, "Only the lid broke")
	o.Ask(o.bot, `{"action":"refund","args":{"charge":"ch_7","note":"the lid"},"supersedes":{"id":"`+first.ID+`","reason":"less"}}`)
	asked := o.mailed(ana+": To approve · Refund: ch_7", raj+": To approve · Refund: ch_7")[1]
	holds(t, asked.Text, "Only the lid broke", "- all of it", "+ the lid")
}
