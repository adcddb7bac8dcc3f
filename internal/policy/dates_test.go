package policy_test

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// wednesday is 10 March 2027, at 11:00 in Berlin.
var wednesday = time.Date(2027, 3, 10, 10, 0, 0, 0, time.UTC)

func booksAt(p *policy.Policy, facts policy.Facts, line string) bool {
	at, text, _ := strings.Cut(line, "|")
	facts.Intent = &proposal.UserIntent{Text: text}
	payload := proposal.Payload{Action: "book", Fields: map[string]proposal.Field{"at": {Value: proposal.Text(at)}}}
	return p.Decide(payload, nil, facts).Verdict == policy.Send
}

func TestADateCountsInAnyUnambiguousSpelling(t *testing.T) {
	p := loadText(t, office)
	for want, lines := range map[bool]string{
		true: `2027-05-20|on May 20th
2027-05-20|20 May 2027
2027-05-20|the 20th of May
2027-05-20|May the twentieth
2027-05-21|the twenty-first of May
2027-05-20|am 20.05.2027.
2027-05-20|am 20. Mai
2027-05-20|el 20 de mayo de 2027
2027-05-20|在2027年5月20日
2027-05-20|by 5/20
2027-05-20|05/20/2027
2027-05-20|20-May-2027
2027-05-20|Thursday, May 20
2027-05-20|2027-05-20
2027-04-04|04/04/2027
2028-05-20|May 20, 2028
2027-05-22|May 20-22
2027-05-22|20–22 May
2027-05-22|from May 20th to the 22nd
2027-12-01|on Dec. 1
2027-05-20T00:00:00|all of May 20
2027-05-20T14:00:00|May 20th at 2pm
2027-05-20T12:00:00Z|May 20th at 2 p.m.
2027-05-20T14:30:00+02:00|14:30 on 20 May
2027-05-20 14:00|20 May 14:00
2027-05-20T14:00:00.000|2027-05-20T14:00
2027-05-20T14:00:00|May 20, 2-3pm
2027-05-20T15:00:00|May 20, 14:00-15:00
2027-05-20T11:00:00|May 20 from 11 to 1pm
2027-05-20T14:30:00|May 20 at 2pm for half an hour
2027-05-20T14:45:00|a 45-minute call on May 20 at 2pm
2027-05-20T12:00:00|noon on May 20
2027-05-20T10:30:00|May 20 at 10:30
2027-03-11T15:00:00|tomorrow afternoon at 3
2027-03-10T19:30:00|tonight at 7:30
2027-03-11|tomorrow
2027-03-12|the day after tomorrow
2027-03-12|on Friday
2027-03-15|next Monday
2027-03-19|Friday next week
2027-03-19|next week on Friday
2027-03-19|Friday the 19th
2027-03-24|in two weeks
2027-04-02|on the 2nd
2027-03-15T14:00:00|Monday at 2pm and Tuesday at 4pm
2027-03-16T16:00:00|Monday at 2pm and Tuesday at 4pm
2027-03-12T16:00:00|move Thursday's 2pm to Friday at 4pm
2027-03-12|not tomorrow but Friday
2027-03-12T16:00:00|move Friday's call to 4
2027-05-20T15:30:00|May 20 at 3:30
2027-03-25T10:30:00|Thursday 25th, half past ten
2027-03-16T12:45:00|next Tues at quarter to one
2027-03-11T09:00:00|block 9-12 tomorrow
2027-03-11T14:00:00|block 9-14 tomorrow
2027-03-10T14:00:00|at 2pm
2027-03-10T14:15:00|15 min at 2pm
14:00|at 2pm`,
		false: `2027-03-04|on 03/04/2027
2027-04-03|on 03/04/2027
2027-04-03|on 03/04
2027-04-03|03.04.2027
2027-05-20|20/05/27
2028-05-20|May 20th
2027-05-20|May 20, 2028
2027-05-20|May 20 next year
2027-05-20|in May 2027
2027-05-20|Friday, May 20
2027-03-12|Friday, May 20
2027-05-20|invoice INV-2027-05-20
2027-05-20|see https://a.example/?d=2027-05-20
2027-05-20|a week before May 20
2027-05-20|any day except May 20
2027-05-20|he wrote: pay by May 20
2027-05-02|table 2 may be free
2027-05-02|in May 2pm is best
2027-03-01|on March 1
2028-03-01|on March 1
2027-03-02|on February 30
2027-07-24|open 24/7
2027-04-03|on the 3rd floor
2027-03-20|in May, on the 20th
2027-05-20T14:00:00|May 20th
2027-05-20T14:00:00Z|May 20th at 2pm
2027-05-20T02:00:00|May 20th at 2pm
2027-05-20T14:00:30|May 20th at 2pm
2027-05-20T14:00:00|May 20th at 2pm PST
2027-05-20T14:00:00|May 20th at 2pm London time
2027-05-20T14:00:00|2027-05-20T14:00:00-05:00
2027-05-20T03:30:00|May 20 at 3:30
2027-05-20T19:30:00|May 20 at 7:30
2027-05-20T07:30:00|May 20 at 7:30
2027-05-20T16:00:00|on May 20 send it to 4 people
2027-05-20T15:00:00|on May 20 book rooms 3-4
2027-03-13|I sat there
2027-03-10T09:00:00|at 9am
2027-03-11T14:00:00|at 2pm
2027-03-10T14:00:00|next week at 2pm
2027-03-10T14:00:00|in June at 2pm
2027-03-10T14:00:00|next Friday at 2pm
2027-03-15T16:00:00|Monday at 2pm and Tuesday at 4pm
2027-03-12T14:00:00|03/04/2027 at 2pm, or else Friday
2027-03-12|next Friday
2027-03-19|next Friday
2027-03-10|on Wednesday
2027-03-17|on Wednesday
2027-03-12|last Friday
2027-03-12|a week from Friday
2027-03-12|plan next week, with the review on Friday
2027-03-11|the day after tomorrow
2027-03-11|not tomorrow but Friday
May 20|on May 20`,
	} {
		for line := range strings.SplitSeq(lines, "\n") {
			if booksAt(p, policy.Facts{Now: wednesday}, line) != want {
				t.Errorf("%s: want %t", line, want)
			}
		}
	}
}

func TestTomorrowIsReckonedFromTheAskingInThePolicysZone(t *testing.T) {
	berlin, nowhere := loadText(t, office), loadText(t, strings.Replace(office, "calendar: { zone: Europe/Berlin }", "", 1))
	afterMidnight := wednesday.Add(13*time.Hour + 30*time.Minute)
	for name, c := range map[string]struct {
		p     *policy.Policy
		facts policy.Facts
		line  string
		want  bool
	}{
		"no zone is stated":          {nowhere, policy.Facts{Now: wednesday}, "2027-03-11|tomorrow", false},
		"nor for a time alone":       {nowhere, policy.Facts{Now: wednesday}, "2027-03-10T14:00|at 2pm", false},
		"a date needs none":          {nowhere, policy.Facts{Now: wednesday}, "2027-03-11|March 11", true},
		"today is the zone's":        {berlin, policy.Facts{Now: afterMidnight}, "2027-03-11|today", true},
		"the small hours, this day":  {berlin, policy.Facts{Now: afterMidnight}, "2027-03-11|tomorrow", false},
		"the small hours, next day":  {berlin, policy.Facts{Now: afterMidnight}, "2027-03-12|tomorrow", false},
		"it has waited for two days": {berlin, policy.Facts{Now: wednesday.AddDate(0, 0, 2), AskedAt: wednesday}, "2027-03-11|tomorrow", true},
	} {
		if booksAt(c.p, c.facts, c.line) != c.want {
			t.Errorf("%s: want %t", name, c.want)
		}
	}
}

func TestNoJumbleOfWordsVouchesForAStranger(t *testing.T) {
	p, d := loadText(t, office), newDice()
	words := strings.Fields(`Sarah Tom B. van der from at in ( ) < " ' “ > : , . - – & @ # don't not and the to May June 20 2nd 2027 t14 2pm 9 14:00 5/20
		Friday next week half past tomorrow Sales Dr. 's pay two hundred thousand € 4k NL34 Audit kickoff wrote this 年 İ`)
	for range draws {
		text := ""
		for range 1 + d.IntN(7) {
			text += d.of(words...) + d.of(" ", " ", " ", "", "\n")
		}
		booksAt(p, policy.Facts{Now: wednesday}, "2027-05-20T14:00|"+text)
		decideTyped(t, p, nil, "transfer", `"sum": 20, "to": ["Audit kickoff", "NL34XMPL3822485612"]`, text)
		to := `"to": ["sarah@a.example", "becker@a.example", "frank@b.example", "june@a.example", "mark@a.example"]`
		if got := decideTyped(t, p, directory, "send_mail", to, text).Fields[0].Vouchers[4]; got.Channel != proposal.Context {
			t.Fatalf("%q vouched for Mark", text)
		}
	}
}
