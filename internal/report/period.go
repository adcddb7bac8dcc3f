package report

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Period selects the proposals made from Since up to, and without, Until. A zero end is open.
type Period struct {
	Since time.Time `json:"since,omitzero"`
	Until time.Time `json:"until,omitzero"`
}

var ago = regexp.MustCompile(`^(\d{1,4}) ?([hdw])$`)

// ParsePeriod reads two ends, each empty, a day in now's zone (2027-01-31), an
// RFC 3339 time, or a time ago (12h, 30d, 6w). The day that ends a period belongs to it.
func ParsePeriod(since, until string, now time.Time) (p Period, err error) {
	if p.Since, err = parseEnd(since, now, 0); err != nil {
		return Period{}, err
	}
	if p.Until, err = parseEnd(until, now, 1); err != nil {
		return Period{}, err
	}
	if !p.Until.IsZero() && !p.Since.Before(p.Until) {
		return Period{}, errors.New("the period ends before it begins")
	}
	return p, nil
}

func parseEnd(text string, now time.Time, daysOn int) (time.Time, error) {
	if text = strings.TrimSpace(text); text == "" {
		return time.Time{}, nil
	}
	if m := ago.FindStringSubmatch(strings.ToLower(text)); m != nil {
		n, _ := strconv.Atoi(m[1]) // four digits at most
		return now.Add(-time.Duration(n*map[string]int{"h": 1, "d": 24, "w": 7 * 24}[m[2]]) * time.Hour), nil
	}
	if day, err := time.ParseInLocation(time.DateOnly, text, now.Location()); err == nil {
		return day.AddDate(0, 0, daysOn), nil
	}
	if t, err := time.Parse(time.RFC3339, text); err == nil {
		return t, nil
	}
	return time.Time{}, fmt.Errorf("%.40q is no day or time: write a day as 2027-01-31, or a time ago as 12h, 30d or 6w", text)
}

func (p Period) String() string {
	const layout = "2 Jan 2006 15:04 MST"
	switch {
	case p.Since.IsZero() && p.Until.IsZero():
		return "in the whole log"
	case p.Until.IsZero():
		return "since " + p.Since.Format(layout)
	case p.Since.IsZero():
		return "before " + p.Until.Format(layout)
	}
	return "from " + p.Since.Format(layout) + " to " + p.Until.Format(layout)
}
