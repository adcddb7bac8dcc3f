package intent

import (
	"slices"
	"strings"
	"time"
)

// maxMoments bounds the days, the times and the lengths of time that are read from one text.
const maxMoments = 50

// Calendar is what dates are read against.
type Calendar struct {
	// Now is when the user typed, in the zone that they mean.
	Now time.Time
	// ZoneKnown is false if that zone is only a default. Then nobody knows which day "tomorrow" is.
	ZoneKnown bool
}

// moments holds the words by which the user named each date, and each time of day, as a clock on their wall shows it.
type moments map[string]string

const (
	wallDay  = time.DateOnly
	wallTime = "15:04:05.999999999"
	wallBoth = wallDay + "T" + wallTime
)

// NamesDate returns the words in which the user typed a date, a time of day or both. given is
// in the form of ISO 8601. One with an offset is compared in the Calendar's zone.
func (t *Text) NamesDate(given string, c Calendar) (typed string, ok bool) {
	wall, ok := onTheWall(given, c.Now.Location())
	if !ok {
		return "", false
	}
	if t.moments == nil {
		t.moments = t.readMoments(c)
	}
	typed, ok = t.moments[wall]
	return typed, ok && t.searched < maxSearched
}

func onTheWall(given string, zone *time.Location) (string, bool) {
	given = strings.Replace(given, " ", "T", 1)
	for _, form := range [][2]string{
		{wallDay, wallDay}, {"15:04", wallTime}, {wallTime, wallTime}, {wallDay + "T15:04", wallBoth}, {wallBoth, wallBoth},
	} {
		if at, err := time.Parse(form[0], given); err == nil {
			return at.Format(form[1]), true
		}
		if at, err := time.Parse(form[0]+"Z07:00", given); err == nil && form[1] == wallBoth {
			return at.In(zone).Format(wallBoth), true
		}
	}
	return "", false
}

func (t *Text) readMoments(c Calendar) moments {
	found, days := moments{}, t.readDays(c)
	clocks, timed := t.readClocks(days)
	lengths := append(t.readLengths(), 0)
	if len(days) > maxMoments || len(clocks) > maxMoments {
		return found
	}
	today := time.Date(c.Now.Year(), c.Now.Month(), c.Now.Day(), 0, 0, 0, 0, time.UTC)
	passed := time.Duration(c.Now.Hour())*time.Hour + time.Duration(c.Now.Minute())*time.Minute
	meansToday := c.ZoneKnown && len(days) == 0 && !slices.ContainsFunc(t.words, speaksOfDays)
	for _, c := range clocks {
		itsDays := t.daysOf(c, days)
		for _, length := range lengths {
			found[time.Time{}.Add(c.since+length).Format(wallTime)] = t.typed(c.stretch) + lasting(length)
			if meansToday && c.since >= passed {
				found[today.Add(c.since+length).Format(wallBoth)] = t.typed(c.stretch) + lasting(length)
			}
			for _, d := range itsDays {
				if !d.date.IsZero() {
					found[d.date.Add(c.since+length).Format(wallBoth)] = t.typed(d.stretch) + ", " + t.typed(c.stretch) + lasting(length)
				}
			}
		}
	}
	for _, d := range days {
		if d.date.IsZero() {
			continue
		}
		if found[d.date.Format(wallDay)] = t.typed(d.stretch); !timed { // the whole day
			for _, edge := range []time.Duration{0, 24*time.Hour - time.Minute, 24*time.Hour - time.Second} {
				found[d.date.Add(edge).Format(wallBoth)] = t.typed(d.stretch)
			}
		}
	}
	return found
}

// speaksOfDays reports whether a word points away from today, though it may name no one day: "next week", "in June".
func speaksOfDays(w word) bool {
	return w.is(aDate) || w.weekday > 0 || slices.Contains([]string{"day", "week", "weekend", "month", "year"}, strings.TrimSuffix(w.text, "s"))
}

func lasting(length time.Duration) string {
	if length == 0 {
		return ""
	}
	return ", for " + strings.NewReplacer("h0m0s", " h", "h", " h ", "m0s", " min").Replace(length.String())
}

// daysOf returns the day that stands nearest to a time, or both ends of it if it is a range.
// In "Monday at 2pm and Tuesday at 4pm", the "and" keeps each time with its own day.
func (t *Text) daysOf(c clock, days []day) []day {
	if len(days) == 0 {
		return nil
	}
	distance := func(d day) (n int) {
		for i := min(d.last, c.last) + 1; i < max(d.first, c.first) && n < 1000; i++ {
			if n++; t.endsSentence(i) {
				n += 20
			} else if w := t.word(i); w.is(anAnd|aTurn) && w.text != "," || w.text == "to" && !t.word(i+1).isNumber() {
				n += 6
			}
		}
		return n
	}
	nearest := slices.MinFunc(days, func(a, b day) int { return distance(a) - distance(b) })
	return slices.DeleteFunc(slices.Clone(days), func(d day) bool { return d.last != nearest.last })
}

func (t *Text) typed(s stretch) string { return t.text[t.words[s.first].start:t.words[s.last].end()] }
