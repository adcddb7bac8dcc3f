package policy

import (
	"slices"
	"time"
)

// Calendar says which days people work.
type Calendar struct {
	Zone *time.Location
	// ZoneStated is false if Zone is only the default.
	ZoneStated bool
	Days       []time.Weekday
	Holidays   []string // as 2006-01-02
}

// Span is a length of time: a duration, or a number of working days.
type Span struct {
	Duration    time.Duration
	WorkingDays int
}

// Deadline returns when a proposal made at from stops waiting for a person.
func (p *Policy) Deadline(action string, from time.Time) time.Time {
	a := p.Actions[action]
	switch {
	case a == nil:
		return from.Add(24 * time.Hour)
	case a.ExpiresIn.WorkingDays == 0:
		return from.Add(a.ExpiresIn.Duration)
	}
	return p.Calendar.after(from, a.ExpiresIn.WorkingDays).In(from.Location())
}

// after returns the same time of day, some working days later. From a day off
// it returns the end of the last of them, so that each is a whole day.
func (c Calendar) after(from time.Time, days int) time.Time {
	from = from.In(c.Zone)
	date := time.Date(from.Year(), from.Month(), from.Day(), 0, 0, 0, 0, time.UTC) // UTC has no clock changes
	dayOff := !c.works(date)
	for days > 0 {
		if date = date.AddDate(0, 0, 1); c.works(date) {
			days--
		}
	}
	if dayOff {
		return time.Date(date.Year(), date.Month(), date.Day()+1, 0, 0, 0, 0, c.Zone)
	}
	return time.Date(date.Year(), date.Month(), date.Day(), from.Hour(), from.Minute(), from.Second(), from.Nanosecond(), c.Zone)
}

func (c Calendar) works(date time.Time) bool {
	return slices.Contains(c.Days, date.Weekday()) && !slices.Contains(c.Holidays, date.Format(time.DateOnly))
}
