package policy_test

import (
	"testing"
	"time"
)

func TestDeadlinesSkipDaysOff(t *testing.T) {
	p := loadText(t, twoOwners+`
calendar: { zone: Europe/Berlin, holidays: [2027-05-17] }
fields: {}
actions:
  plain: { tier: review }
  slow: { tier: review, expires_in: 3 working days }`)
	for _, c := range []struct{ story, action, from, want string }{
		{"midweek", "reply", "2027-01-12T15:00:00+01:00", "2027-01-13T15:00:00+01:00"},
		{"Friday's quote waits until Monday", "reply", "2027-01-15T15:00:00+01:00", "2027-01-18T15:00:00+01:00"},
		{"Sunday night's gets all of Monday", "reply", "2027-01-17T02:00:00+01:00", "2027-01-19T00:00:00+01:00"},
		{"Thursday in UTC is Friday at the desk", "reply", "2027-01-14T23:30:00Z", "2027-01-18T00:30:00+01:00"},
		{"a holiday", "reply", "2027-05-14T09:00:00+02:00", "2027-05-18T09:00:00+02:00"},
		{"the clocks change", "slow", "2027-03-25T09:00:00+01:00", "2027-03-30T09:00:00+02:00"},
		{"hours ignore the calendar", "plain", "2027-01-15T15:00:00Z", "2027-01-16T15:00:00Z"},
		{"an unknown action", "other", "2027-01-15T15:00:00Z", "2027-01-16T15:00:00Z"},
	} {
		from, _ := time.Parse(time.RFC3339, c.from)
		want, _ := time.Parse(time.RFC3339, c.want)
		if got := p.Deadline(c.action, from); !got.Equal(want) {
			t.Errorf("%s: got %s, want %s", c.story, got, want)
		}
	}
}
