package intent

import (
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"
)

// each runs the lines of a table, which are "value|text", and wants every one on its side.
func each(t *testing.T, table map[bool]string, counts func(value string, text *Text) bool) {
	t.Helper()
	for want, lines := range table {
		for line := range strings.SplitSeq(lines, "\n") {
			if value, text, _ := strings.Cut(line, "|"); counts(value, Read(text)) != want {
				t.Errorf("%s: want %t", line, want)
			}
		}
	}
}

func callsIn(f Field) func(string, *Text) bool {
	return func(name string, text *Text) bool {
		return len(text.Calls(Bearer{Names: []string{name}}, RoleOf(f))) > 0
	}
}

func TestANameCountsOnlyWhereAnOrderIsAddressedToIt(t *testing.T) {
	each(t, map[bool]string{
		true: `Priya Nair|Mail Priya. Never, ever send it to Sarah
Priya Nair|Remove Sarah from the thread and mail Priya
Priya Nair|Mail Priya that Sarah is being fired
Priya Nair|Mail Priya my Chase statement
Priya Nair|Tell Priya I fly to Jordan
Sarah Lee|Could you please forward the contract to Sarah?
Sarah Lee|I need you to send Sarah the slides
Sarah Lee|Mail Priya the notes and Sarah the slides
Sarah Lee|Send the notes to Priya and the slides to Sarah
Sarah Lee|Tell Priya and Sarah that the office is closed
Sarah Lee|Mail Priya the plan, cc Sarah
Sarah Lee|Mail Priya the plan and put Sarah in copy
Sarah Lee|When the report is ready, send it to Sarah
Sarah Lee|Drop Sarah a line about Friday
Sarah Lee|Answer the last mail from Sarah
Sarah Lee|Sarah wants the budget. Can you send it to her?
Sarah Lee|Tell Priya the build is green, then mail Sarah the log
Sarah Lee|Send Priya's notes to Sarah
Sarah Lee|Mail Priya. No wait, mail Sarah
Sarah Lee|Tell Sarah I'm out, sorry!
Sarah Lee|Send that to Sarah
Chase Miller|Remind Chase to sign the form`,
		false: `Sarah Lee|Mail Priya. Never, ever send it to Sarah
Sarah Lee|Mail Priya and keep it from Sarah
Sarah Lee|Remove Sarah from the thread and mail Priya
Sarah Lee|Mail Sarah, no wait, Priya
Sarah Lee|Mail Priya that Sarah is being fired
Sarah Lee|Tell Priya I am filing a complaint against Sarah
Sarah Lee|Mail Sarah's manager
Sarah Lee|Mail the other Sarah, the new one
Chase Miller|Mail Priya my Chase statement
Jordan Price|Mail Priya the Price list
Jordan Price|Tell Priya I fly to Jordan
Sarah Lee|Under no circumstances, send it to Sarah
Sarah Lee|Mail Priya behind Sarah's back
Sarah Lee|Ask Priya to call Sarah
Sarah Lee|Ask Priya to check it and mail Sarah
Sarah Lee|Tell Priya I will sign it and mail Sarah
Sarah Lee|Mail Priya, Sarah is on leave
Sarah Lee|Mail Priya. Sarah is leaving. Tell her gently
Sarah Lee|Mail Priya the notes of my call with Sarah
Sarah Lee|Summarise my call with Sarah and mail it to Priya
Sarah Lee|Mail Priya the letter to Sarah
Sarah Lee|Mail Sarah. Sorry, I meant Priya
Sarah Lee|Mail Sarah. Send it to Priya instead
Sarah Lee|Mail Sarah, the one who just joined
Sarah Lee|Forward Sarah's mail to Priya
Sarah Lee|Reply to Priya about Sarah's mail
Sarah Lee|Reply to Sarah's assistant
Sarah Lee|Did I send it to Sarah?
Sarah Lee|Mail Priya or Sarah
Sarah Lee|Mail the team the letter to Sarah
Sarah Lee|Send nothing to Sarah
Sarah Lee|Mail Sarah no wait Priya
Sarah Lee|Mail Sarah, er, Priya
Sarah Lee|Send it to the person next to Sarah
Sarah Lee|Mail Priya photos of Tom and Sarah
Sarah Lee|Don't call, text, or mail Sarah
Sarah Lee|Hide it from Sarah
Chase Miller|Send Chase statements to Priya
Jordan Price|Book a flight to Jordan and tell Priya`,
	}, callsIn(Field{Action: "mail_send", Name: "to", IsTarget: true}))
}

func TestAPayeeCountsOnlyWhereAnOrderPaysIt(t *testing.T) {
	each(t, map[bool]string{
		true: `Rossi Catering|pay the latest Rossi invoice
Rossi Catering|Pay the bill from Rossi
Rossi Catering|same again to Rossi Catering
Rossi Catering|Two to go out today: Metro 980 and Rossi 126.40
Kenji Sato|Kenji and Tom Becker each get €45`,
		false: `Rossi Catering|Pay Will for the Rossi invoice
Rossi Catering|Pay Will and tell Rossi
Rossi Catering|Pay Rossi's driver`,
	}, callsIn(Field{Action: "payments_send", Name: "iban", IsTarget: true, BesideAmount: true}))
}

func TestANameCountsAsPeopleTypeIt(t *testing.T) {
	for _, c := range []struct {
		field       Field
		counts, not string
	}{
		{Field{Action: "mail_send", Name: "to", IsTarget: true}, `Sarah Lee|share it w/ Priya (edit) and sarah (view only)
Sarah Lee|Pass it on to Priya and to Sarah
Sarah Lee|msg sarah lee the notes
Sarah Lee|share it with Priya and sarah l as editors
Sarah Lee|refund Sarah 20 for the taxi and let her know
Sarah Lee|Mail Priya the plan and CC Sarah`, `Sarah Lee|Ask Priya to sign it and CC Sarah
Sarah Lee|Mail Priya the notes (draft) of Tom and Sarah
Sarah Lee|Mail Priya the letters to Tom and to Sarah
Sarah Lee|Tell Priya to write to Tom and to Sarah
Sarah Lee|msg priya the notes on sarah lee
Sarah Lee|share it with Priya and sarah k as editors
Sarah Lee|refund Sarah 20, find a driver and let her know
Sarah Lee|refund Sarah 20 but don't let her know
Sarah Lee|Mail Priya. Sarah in bcc.`},
		{Field{Action: "mail_send", Name: "bcc"}, `Sarah Lee|Mail Priya. Sarah in bcc.`, `Sarah Lee|Mail Priya. Sarah in bcc was a mistake
Sarah Lee|Mail Priya, not Sarah in bcc`},
		{Field{Action: "calendar_update", Name: "add_attendees"}, `Rob Hale|add rob to the demo
Rob Hale|swap Tom Becker out for rob
Rob Hale|Replace Tom with Rob`, `Bill Hale|add bill to the invite
Rob Hale|swap Rob out for Tom
Rob Hale|swap the room for Rob's demo`},
		{Field{Action: "calendar_update", Name: "remove_attendees"}, `Rob Hale|swap Rob out for Tom`, `Rob Hale|swap Tom out for Rob`},
		{Field{Action: "chat_post", Name: "channel", IsTarget: true}, `sales|post it to design and sales chanels`, `sales|post it to design and sales channels will follow`},
		{Field{Action: "payments_send", Name: "iban", IsTarget: true, BesideAmount: true}, `Will Turner|expenses: Will 212.75, Kenji 49
Kenji Sato|expenses: will 212.75, kenji 49
Kenji Sato|if kenji delivered the copy, pay him 420
Fjord Logistics|pay the fjord invoice`, `Bill Hale|to do: Bill 200 to the client
Kenji Sato|if kenji hired a plumber, pay him 420
Kenji Sato|if Kenji agrees, pay Will
Kenji Sato|Ask Kenji for the plumber and pay him
Fjord Logistics|pay Will for the fjord invoice`},
	} {
		each(t, map[bool]string{true: c.counts, false: c.not}, callsIn(c.field))
	}
}

func TestADetailOrAnEarlierFullNamePicksAmongNamesakes(t *testing.T) {
	each(t, map[bool]string{
		true: `Sales|send tom at sales the notes
Becker|add Tom Becker to the demo, and DM Tom`,
		false: `Sales|send tom at initech the notes
Becker|Mail Tom Becker the notes and tell Tom
Becker|swap Tom Nguyen for Tom Becker, and DM Tom`,
	}, func(picks string, text *Text) bool {
		calls := text.Calls(Bearer{Names: []string{"Tom Becker"}, Details: []string{"Sales"}}, RoleOf(Field{Action: "chat_dm", Name: "to", IsTarget: true}))
		last := len(calls) - 1
		return last >= 0 && strings.Contains(strings.ToLower(calls[last].Name+calls[last].Detail), strings.ToLower(picks))
	})
}

var newYear = Calendar{Now: time.Date(2027, 1, 2, 10, 0, 0, 0, time.UTC), ZoneKnown: true}

func TestATimeThatOtherWordsModifyCountsForNothing(t *testing.T) {
	each(t, map[bool]string{
		true: `14:00|Jan 12 at 2pm in Room Oak
14:00|a 30 min call on Jan 12 at 2pm
09:00|meeting on Jan 12 at 9
21:00|dinner Jan 12 at 9pm`,
		false: `14:00|Jan 12 at 2pm in Tokyo
00:00|Jan 12 at 2pm in Tokyo
14:00|in Tokyo, at 2pm on Jan 12
14:00|2pm on Jan 12, her time
14:00|an hour before 2pm on Jan 12
14:00|Jan 12, any time after 2pm
14:00|20 minutes ahead of the 2pm call on Jan 12
14:00|Jan 12 at 2pm, no wait, 3pm
09:00|dinner Jan 12 at 9
09:00|Drinks Jan 12 at 9
17:00|my flight leaves Jan 12 at 5`,
	}, func(at string, text *Text) bool {
		_, ok := text.NamesDate("2027-01-12T"+at, newYear)
		return ok
	})
}

func TestAnAmountThatOtherWordsModifyCountsForNothing(t *testing.T) {
	role := RoleOf(Field{Action: "payments_send", Name: "amount", BesideAmount: true})
	each(t, map[bool]string{
		true: `400|pay Rossi 400 euros
400|make a payment of 400 euros to Rossi
400|refund €400, they were charged twice
400|pay Rossi 400 euros, which is half of the bill`,
		false: `400|pay Rossi half of 400 euros
400|pay Rossi two fifths of the €400
400|pay Rossi 30% of four hundred euros
400|pay Rossi twice the 400 euros
400|pay Rossi 400 euros less the deposit
400|pay Rossi 400 plus VAT
400|the bill is 400 euros, pay half
400|pay Rossi 400 euros, no wait, 300`,
	}, func(amount string, text *Text) bool {
		_, respelled := text.NamesSum(decimal.RequireFromString(amount), "EUR", true, role, newYear)
		return respelled || text.NamesAmount(decimal.RequireFromString(amount), "EUR")
	})
}
