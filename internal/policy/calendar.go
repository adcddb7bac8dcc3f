package policy

import "time"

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
