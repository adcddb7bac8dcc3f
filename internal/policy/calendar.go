package policy

import (
	"cmp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // a policy loads on a machine that has no zone files

	"go.yaml.in/yaml/v4"
)

// Calendar says which days people work.
type Calendar struct {
	Zone     *time.Location
	Days     []time.Weekday
	Holidays []string // as 2006-01-02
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
		return from.Add(calendarDay)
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

var weekdayNames = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}

func (l *loader) calendar(s section) Calendar {
	c := Calendar{Days: []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday}}
	name := cmp.Or(s.text("zone"), "UTC")
	var err error
	if c.Zone, err = time.LoadLocation(name); err != nil || name == "Local" {
		l.fail(s.values["zone"], "use a name such as Europe/Berlin or Asia/Shanghai", "%.80q is not a time zone", name)
	}
	if s.has("days") {
		c.Days = nil
		for _, day := range l.texts(s.values["days"], "days", l.weekday) {
			c.Days = append(c.Days, time.Weekday(slices.Index(weekdayNames, day)))
		}
		if len(l.items(s.values["days"])) == 0 {
			l.fail(s.values["days"], "list them, as in [mon, tue, wed, thu, fri]", "the calendar has no working days")
		}
	}
	c.Holidays = l.texts(s.values["holidays"], "holidays", l.holiday)
	return c
}

// weekday reads a day's name, in full or short, and returns the short one.
func (l *loader) weekday(n *yaml.Node, what string) string {
	for i, short := range weekdayNames {
		if strings.EqualFold(n.Value, short) || strings.EqualFold(n.Value, time.Weekday(i).String()) {
			return short
		}
	}
	return l.choice(n, "in "+what+",", "a day of the week", weekdayNames)
}

func (l *loader) holiday(n *yaml.Node, what string) string {
	date := l.scalar(n, what)
	if _, err := time.Parse(time.DateOnly, date); err != nil && date != "" {
		l.fail(n, "write year, month and day, as in 2027-12-25", "the holiday %.80q is not a date", date)
	}
	return date
}
