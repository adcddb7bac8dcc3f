package load

import (
	"cmp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // a policy loads on a machine that has no zone files

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/policy"
)

var weekdayNames = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}

func (l *loader) calendar(s section) policy.Calendar {
	c := policy.Calendar{Days: []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday}}
	name := cmp.Or(s.text("zone"), "UTC")
	c.ZoneStated = s.has("zone")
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
