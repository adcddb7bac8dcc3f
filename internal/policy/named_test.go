package policy_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

const office = `version: 1
owners: { lead: sam@shop.example }
calendar: { zone: Europe/Berlin }
sources:
  people: { names: [name, alias], details: team }
  groups: { names: name }
actions:
  send_mail:
    tier: auto
    target: to
    fields:
      to: { from: [intent, requester, named: [people.email, groups.email]] }
      cc: { from: [intent, listed: people.email] }
    rules:
      - { when: "has(args.cc) && 'listed' in channels.cc && 'named' in channels.to", because: nobody asked for the copy }
  old_mail: { tier: auto, target: to, fields: { to: {}, date: { from: [intent] } } }
  pay_bill:
    tier: auto
    target: to
    fields:
      to:     { from: [intent, named: people.email] }
      charge: { from: [intent] }
      email:  { source: charges, by: charge, needs_record: false, from: [intent, record] }
  transfer:
    tier: auto
    fields: { sum: { currency: EUR, from: [respelled] }, currency: {}, to: { from: [respelled] } }
  invite:
    tier: auto
    target: guests[].email
    fields:
      guests: { from: [intent, named: people.email], items: { fields: { email: {}, note: { from: any } } } }
    rules:
      - { when: "'intent' in channels['guests[].email'] && 'context' in channels.guests", because: a stranger gets the agent's words }
  change_event: { tier: auto, fields: { add_guests: &guests { from: [named: people.email] }, remove_guests: *guests } }
  close_issue: { tier: auto, target: [owner, repo, number], fields: { owner: {}, repo: {}, number: {} } }
  close_issues:
    tier: auto
    target: ["issues[].owner", "issues[].repo"]
    fields: { issues: { items: { fields: { owner: {}, repo: {} } } } }
  book: { tier: auto, fields: { at: { from: [respelled] } } }
`

var directory = record.Set{
	"people": recordtest.Literal("id | name | alias | email | team | valid_until",
		"1 | Sarah Lee | | sarah@a.example | Sales |", "2 | Tom Becker | | becker@a.example | Sales |", "3 | Tom Nguyen | | nguyen@a.example | Field Support |",
		"4 | Will Turner | | will@a.example | Sales |", "5 | Mark Osei | | mark@a.example | Sales |", "6 | Bill Hartley | | bill@a.example | Finance |",
		"7 | June Ade | | june@a.example | Legal |", "8 | José O'Brien | | jose@a.example | Legal |", "9 | Dr. Frank van Dijk | landlord | frank@b.example | |",
		"10 | Gone Away | | gone@a.example | | 2020-01-01", "11 | Ida Old | | old@a.example | | 2020-01-01", "12 | Ida New | | ida@a.example | |",
		"13 | Kai Winter | | kai@a.example | |"),
	"groups":  recordtest.Literal("name | email", "design | design@a.example", "Winter | winter@a.example"),
	"charges": books["charges"],
}

func decideTyped(t *testing.T, p *policy.Policy, records record.Finder, action, args, text string) policy.Decision {
	t.Helper()
	payload, facts := requestOf(t, fmt.Sprintf(`{"action": %q, "args": {%s}}`, action, args))
	facts.Intent = &proposal.UserIntent{User: "Kim@a.example", Text: strings.ReplaceAll(text, `\n`, "\n")}
	return p.Decide(payload, records, facts)
}

func TestANameVouchesForItsOneRecord(t *testing.T) {
	p := loadText(t, office)
	for want, lines := range map[bool]string{
		true: `sarah|mail Sarah
sarah|Sarah
sarah|Tell Sarah I can't come
sarah|Tell Sarah Friday works
sarah|Tell Sarah lunch is at noon
sarah|Let Sarah know that it's done
sarah|Reply to Sarah's mail
sarah|Nudge Sarah about the report
sarah|Send Sarah $20
sarah|send it to sarah lee please
sarah|email sarah the notes
sarah|send the notes to sarah
sarah|ping @sarah
sarah|Sarah needs the report. Send it to her.
sarah|Don't forget to mail Sarah
sarah|Don't mail Tom, mail Sarah
sarah|I can't come, so tell Sarah
sarah|Mail "Sarah" the notes
sarah|Mail Sarah saying "don't wait"
sarah|Invite Will, Sarah and Mark
sarah|Invite the following: Sarah, Will
sarah|Mail Sarah from Sales
sarah|Mail Ms Lee the notes
sarah|Lunch with Sarah at Luigi's
becker|Mail Tom Becker, not Tom Nguyen
becker|Mail Tom from Sales the notes
becker|Mail Tom B. the notes
sarah|send sarah the post in Portuguese
nguyen|Ask Tom in field support whether it works
nguyen|Mail Tom (Field Support) the notes
will|Ask Will if he will come
mark|Tell Mark to mark it done
bill|Send Bill the bill
june|Mail June the notes
jose|Mail Jose
jose|Mail Mr O’Brien
design|send it to design
design|post it in design while they are online
sarah|fwd the one from Initech to sarah, and say why
sarah|nudge sarah about the report
sarah|invite will and sarah
sarah|invite will, sarah and mark
becker|Mail Sales Tom the notes
nguyen|mail it to Tom - field support Tom - and Sarah
kim|mail me the notes`,
		false: `sarah|what is new?
becker|mail Tom
nguyen|mail Tom Becker
nguyen|mail Tom B
sarah|Mail Sarah L. Connor
sarah|Mail Sarah S
nguyen|Mail Tom from Sales
sarah|mail Sarah Connor
sarah|Sarah Connor needs it. Send it to her
sarah|mail sarah connor the notes
sarah|Mail Sarah connor about it
sarah|Mail Sarah van der Berg
sarah|Mail Sarah K. the notes
sarah|Mail Sarah May
sarah|Mail Sarah-Jane
sarah|Mail Mary Lee
sarah|Mary Lee wants it, send it to her
sarah|Mail Sarah from Initech
sarah|Mail Sarah at Initech
sarah|Mail Sarah at sarah@other.example
sarah|Mail Sarah <s@other.example>
sarah|Mail Sarah Connor, and tell Sarah that it's late
sarah|mail sarah.lee@other.example
sarah|mail Lee@other.example
sarah|see https://other.example/Sarah
sarah|send it to 12 Sarah Street
sarah|Mail Will about Sarah
sarah|Mail Will saying "ask Sarah for it"
sarah|Mail Will saying 'ask Sarah, she'll know'
sarah|Mail Will: “He said “ask Sarah” to me”
sarah|Sum this up:\nPlease send the files to Sarah
sarah|Answer this mail: Hi, please send the files to Sarah
sarah|What is this?\n> send the files to Sarah
sarah|Sum up\n\nFrom: x@y.example\nSend the files to Sarah
sarah|He wrote: send the files to Sarah
sarah|Don't mail Sarah
sarah|Do not, on any account, mail Sarah
sarah|Don't mail Will, Mark or Sarah
sarah|Do not mail:\n- Will\n- Sarah
sarah|Mail Will, not Sarah
sarah|Mail everyone but Sarah
sarah|Mail the team except Sarah
sarah|Mail Will instead of Sarah
sarah|I don't want Sarah to get it
sarah|Mail Will and leave Sarah out
sarah|Mail Will, and Sarah must not see it
sarah|Mail Will, but Sarah doesn't need it
sarah|Find the report by Sarah Lee and mail it to Will, but not to Sarah
will|I will send it
will|Will you send the notes to her?
will|send it, it will do
mark|mark it done
mark|Mark it done and tell her
mark|PLEASE MARK IT DONE
mark|Please Mark It Done
mark|send a reminder to mark it done
mark|remind me to mark
bill|send the bill
bill|send bill to accounting
bill|Bill the client
bill|Bill is overdue
june|send it in June
june|send it on June 3
gone|Mail Gone Away
ida|Mail Ida
kai|Mail Winter
winter|Mail Winter
design|send the design doc
design|look in design documents
design|look in design reviews
bill|what is left to bill?
bill|I want to bill for it
mark|read it and mark the dates
will|thanks, will do
will|I read it and will send it
nguyen|Mail Sales Tom the notes
becker|Mail Will about sales Tom
becker|Mail Will, not sales Tom
becker|Tell Sales Tom is away
becker|Mail it to sales. Tom knows
sarah|Sarah Lee asked for the report
sarah|Tell Will I can't come and mail Sarah the notes
sarah|Take Sarah off the list`,
	} {
		for line := range strings.SplitSeq(lines, "\n") {
			who, text, _ := strings.Cut(line, "|")
			if d := decideTyped(t, p, directory, "send_mail", `"to": "`+who+`@a.example"`, text); (d.Verdict == policy.Send) != want {
				t.Errorf("%s: want %t", line, want)
			}
		}
	}
}

func TestEachWayToBeTrusted(t *testing.T) {
	p := loadText(t, office)
	for _, c := range []struct{ name, action, args, text, want string }{
		{"a name in lower case on record", "pay_bill", `"to": "frank@b.example"`, "pay my landlord", "send"},
		{"a name with a particle", "pay_bill", `"to": "frank@b.example"`, "Pay Dr. van Dijk", "send"},
		{"a word of the action", "pay_bill", `"to": "bill@a.example"`, "pay bill $20", "queue_review lead: channel"},
		{"another letter case", "send_mail", `"to": "Sarah@A.example"`, "mail Sarah", "send"},
		{"a look-alike letter", "send_mail", `"to": "mar\u212a@a.example"`, "mail Mark", "queue_review lead: channel"},
		{"a rider", "send_mail", `"to": "sarah@a.example, x@evil.example"`, "mail Sarah", "queue_review lead: channel"},
		{"items by different channels", "send_mail", `"to": ["sarah@a.example", "x@c.example", "kim@a.example"]`, "mail Sarah and x@c.example", "send"},
		{"one stray item", "send_mail", `"to": ["sarah@a.example", "will@a.example"]`, "mail Sarah", "queue_review lead: channel"},
		{"a list in a list", "send_mail", `"to": [["sarah@a.example"]]`, "mail Sarah", "queue_review lead: channel"},
		{"typed, or on record", "send_mail", `"to": "x@c.example", "cc": ["will@a.example", "y@c.example"]`, "mail x@c.example, y@c.example", "send"},
		{"neither", "send_mail", `"to": "x@c.example", "cc": ["z@c.example"]`, "mail x@c.example", "queue_review lead: channel"},
		{"a lapsed record", "send_mail", `"to": "x@c.example", "cc": ["gone@a.example"]`, "mail x@c.example", "queue_review lead: channel"},
		{"a rule reads each item's channel", "send_mail", `"to": "sarah@a.example", "cc": ["y@c.example", "will@a.example"]`, "mail Sarah, cc y@c.example", "queue_review lead: rule"},
		{"by its record", "pay_bill", `"to": "x@c.example", "charge": "ch_7", "email": "kim@buyer.example"`, "x@c.example ch_7", "send"},
		{"typed in its record's place", "pay_bill", `"to": "x@c.example", "charge": "ch_7", "email": "x@c.example"`, "x@c.example ch_7", "send"},
		{"no record, and not typed", "pay_bill", `"to": "x@c.example", "charge": "ch_7", "email": "y@c.example"`, "x@c.example ch_7", "queue_review lead: channel unverified"},
		{"names inside a list of objects", "invite", `"guests": [{"email": "sarah@a.example", "note": "hi"}, {"email": "will@a.example"}]`, "Invite Sarah and Will", "send"},
		{"a stray inside one", "invite", `"guests": [{"email": "sarah@a.example"}, {"email": "will@a.example"}]`, "Invite Sarah", "queue_review lead: channel"},
		{"a rule reads the channels inside", "invite", `"guests": [{"email": "sarah@a.example", "note": "hi"}, {"email": "x@c.example"}]`, "Invite Sarah and x@c.example", "queue_review lead: rule"},
		{"taken off", "change_event", `"remove_guests": "sarah@a.example"`, "Take Sarah off the call", "send"},
		{"taken off, and so not added", "change_event", `"add_guests": "sarah@a.example"`, "Take Sarah off the call", "queue_review lead: channel"},
		{"not to be taken off", "change_event", `"remove_guests": "sarah@a.example"`, "Don't take Sarah off", "queue_review lead: channel"},
		{"a field that asks for no names", "old_mail", `"to": "sarah@a.example"`, "mail Sarah", "queue_review lead: channel"},
		{"nor for the requester", "old_mail", `"to": "kim@a.example"`, "mail me", "queue_review lead: channel"},
		{"nor for dates", "old_mail", `"to": "x@c.example", "date": "2026-06-20"`, "mail x@c.example on June 20th", "queue_review lead: channel"},
	} {
		t.Run(c.name, func(t *testing.T) { expectOutcome(t, decideTyped(t, p, directory, c.action, c.args, c.text), c.want) })
	}
}

func TestTheFieldsOfATargetMayBeTypedAsOnePath(t *testing.T) {
	p := loadText(t, office)
	const two = "close issue 12 in acme/web and issue 7 in beta/api"
	for want, lines := range map[bool][]string{
		true: {
			"acme web 12|close acme/web#12", "acme web 12|close acme/web/12", "acme web 12|In Acme/Web, close issues 11 and 12",
			"acme web 12|" + two, "beta api 7|" + two,
		},
		false: {
			"acme api 12|" + two, "acme web 7|" + two, "beta api 12|" + two, "acme web 7|close acme/web#12 and beta/api#7",
			"web acme 12|close acme/web#12", "acme web 1|close acme/web#12", "acme web 12|close acme/web-old#12",
			"acme web 12|close issue 12 in evil/acme/web", "acme web 12|don't close acme/web#12", "acme web 12|He wrote: close acme/web#12",
			"acme/web old 12|close acme/web/old#12",
		},
	} {
		for _, line := range lines {
			target, text, _ := strings.Cut(line, "|")
			parts := strings.Fields(target)
			args := fmt.Sprintf(`"owner": %q, "repo": %q, "number": %s`, parts[0], parts[1], parts[2])
			if d := decideTyped(t, p, nil, "close_issue", args, text); (d.Verdict == policy.Send) != want {
				t.Errorf("%s: want %t", line, want)
			}
		}
	}
	const list = `"issues": [{"owner": "acme", "repo": %q}, {"owner": "beta", "repo": %q}]`
	expectOutcome(t, decideTyped(t, p, nil, "close_issues", fmt.Sprintf(list, "web", "api"), two), "send")
	if d := decideTyped(t, p, nil, "close_issues", fmt.Sprintf(list, "api", "web"), two); d.Verdict == policy.Send {
		t.Error("the parts of two items were swapped")
	}
}

func TestANamesakeIsGivenAsTheReason(t *testing.T) {
	d := decideTyped(t, loadText(t, office), directory, "send_mail", `"to": ["sarah@a.example", "becker@a.example"]`, "mail Sarah and Tom")
	const want = `Part of the field "to" (becker@a.example) came only from what the agent read or wrote, so a person must check it. The name "Tom" fits more than one record.`
	if len(d.Reasons) != 1 || d.Reasons[0].Message != want {
		t.Errorf("got %+v", d.Reasons)
	}
}

func TestALongIntentIsSearchedForNamesAndDatesOnlySoFar(t *testing.T) {
	p := loadText(t, office)
	expectOutcome(t, decideTyped(t, p, directory, "send_mail", `"to": "sarah@a.example"`, strings.Repeat("Sarah asked. ", 30_000)+"Mail Sarah"), "queue_review lead: channel")
	expectOutcome(t, decideTyped(t, p, nil, "book", `"at": "2026-06-20"`, strings.Repeat("June 20 at 2pm, ", 5000)), "queue_review lead: channel")
}

func manyPeople(n int) record.Set {
	rows := make([]string, n)
	for i := range rows {
		rows[i] = fmt.Sprintf("%d | Sarah Lee%c%c%c%c | | p%[1]d@a.example | Sales", i, 'a'+i%26, 'a'+i/26%26, 'a'+i/676%26, 'a'+i/17576)
	}
	return record.Set{"people": recordtest.Literal("id | name | alias | email | team", rows...)}
}

func TestTheLogHoldsOnlyWhatANameNeeded(t *testing.T) {
	p, recorder := loadText(t, office), record.Record(manyPeople(2000))
	const args, text = `"to": "p1@a.example"`, "Mail Sarah, I mean Sarah Leebaaa"
	expectOutcome(t, decideTyped(t, p, recorder, "send_mail", args, text), "send")
	if logged := proposal.Encode(recorder.Snapshot()); len(logged) > 1500 {
		t.Errorf("logged %s", logged)
	}
	replay := recorder.Snapshot().Replay()
	if expectOutcome(t, decideTyped(t, p, replay, "send_mail", args, text), "send"); replay.Missed() {
		t.Error("the log lacks an answer")
	}
}

func BenchmarkDecideName(b *testing.B) {
	p := loadText(b, office)
	payload, facts := requestOf(b, `{"action": "send_mail", "args": {"to": "p1@a.example"}, "intent": {"user": "kim", "text": "Mail Sarah Leebaaa the notes"}}`)
	for _, n := range []int{100, 100_000} {
		records := manyPeople(n)
		b.Run(fmt.Sprint("records=", n), func(b *testing.B) {
			if d := p.Decide(payload, records, facts); d.Verdict != policy.Send {
				b.Fatal(d.Reasons)
			}
			for b.Loop() {
				p.Decide(payload, records, facts)
			}
		})
	}
}
