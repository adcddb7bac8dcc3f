package intent

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A clock is a time of day that the user typed.
type clock struct {
	stretch
	since time.Duration // midnight or, unless it is settled, noon
	// settled says that it is known whether it is before or after noon.
	settled bool
	// bare says that it is only a number, which other words must show to be a time.
	bare bool
	// late says that it is a bare number above 12, which needs no half of the day.
	late bool
	// elsewhere says that a time zone follows.
	elsewhere bool
}

const halfDay = 12 * time.Hour

var (
	isoHour   = regexp.MustCompile(`^t\d\d$`)
	clockFace = regexp.MustCompile(`^(\d\d?)(?:([:.h])(\d\d)(?::00)?)?(?: ?([ap])\.?m\b| ?(uhr|o['’]clock)\b)?`)
	zoneName  = regexp.MustCompile(`^(?:[ (]*(?:[A-Z]{1,3}T|UTC|(?i:utc|gmt|[ecmp][sd]t|ces?t|eastern|central|pacific|mountain|(?:in )?(?:\pL+ ){1,2}time))\b|Z\b|[+-]\d\d:?\d\d\b)`)
	length    = regexp.MustCompile(`\b(half an|an|one|two|three|four|\d{1,3}(?:\.\d\d?)?)[ -]?(h|hrs?|hours?|mins?|minutes?)\b( and a half)?( (?:before|after|earlier|later|ago))?`)
)

// readClocks returns the times of day that count. timed says that the user typed one, whether it counts or not.
func (t *Text) readClocks(days []day) (clocks []clock, timed bool) {
	var all []clock
	for i := 0; i < len(t.words); i++ {
		for len(days) > 0 && days[0].last < i {
			days = days[1:]
		}
		if len(days) > 0 && days[0].first <= i {
			continue
		}
		follows := len(all) > 0 && all[len(all)-1].last == i-2 && t.word(i-1).text == "-"
		if c, ok := t.clockAt(i); ok && (follows || isoHour.MatchString(t.words[i].text) || !goesOnBefore(t.lower, t.words[i].start)) {
			all, i = append(all, c), c.last
		}
	}
	for i := range all {
		if i+1 < len(all) && all[i+1].first == all[i].last+2 {
			t.settleRange(&all[i], &all[i+1])
		}
		c := all[i]
		if t.settle(&c); c.settled && !c.elsewhere && t.meant(c.stretch, isAnyVerb) && !t.timeModified(c.stretch) {
			clocks = append(clocks, c)
		}
		timed = timed || c.settled || !c.bare || t.word(c.first-1).text == "at"
	}
	return clocks, timed
}

func (t *Text) clockAt(i int) (c clock, ok bool) {
	w, start := t.words[i], t.words[i].start
	c.stretch = stretch{i, i}
	switch {
	case w.text == "noon" || w.text == "midday":
		c.since, c.settled = halfDay, true
		c.elsewhere = t.zoneFollows(w.end())
		return c, true
	case (w.text == "half" || w.text == "quarter") && t.word(i+2).count() > 0 && t.word(i+2).count() <= 12:
		minutes := map[string]time.Duration{"half past": 30, "quarter past": 15, "quarter to": -15}[w.text+" "+t.word(i+1).text]
		c.since, c.last = (time.Duration(t.word(i+2).count())*time.Hour+minutes*time.Minute)%halfDay, i+2
		if half := t.word(i + 3).text; half == "am" || half == "pm" {
			if c.settled, c.last = true, i+3; half == "pm" {
				c.since += halfDay
			}
		}
		c.elsewhere = t.zoneFollows(t.words[c.last].end())
		return c, minutes != 0 && (!c.settled || minutes > 0 || t.word(i+2).count() != 12)
	case isoHour.MatchString(w.text) && t.touches(i):
		start++
	case !w.isNumber() || len(w.text) > 2:
		return c, false
	}
	m := clockFace.FindStringSubmatch(t.lower[start:min(len(t.lower), start+24)])
	if m == nil {
		return c, false
	}
	hour, minute, half, end := number(m[1]), number(m[3]), m[4], start+len(m[0])
	c.last, c.bare = t.wordAt(end-1), m[2] != ":" && m[2] != "h" && half == "" && m[5] == ""
	c.elsewhere = t.zoneFollows(end) && !t.endsRange(c.last+1)
	if c.settled = half != "" || m[5] == "uhr" || m[2] == "h" || !c.bare && (hour > 12 || m[1][0] == '0'); half != "" || !c.settled {
		if hour == 0 || hour > 12 && half != "" {
			return c, false
		}
		if c.late = hour > 12; !c.late {
			hour %= 12
		}
	}
	if half == "p" {
		hour += 12
	}
	c.since = time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute
	return c, hour < 24 && minute < 60 && (!goesOnAfter(t.lower, end) || t.word(c.last+1).text == "-")
}

func (t *Text) zoneFollows(end int) bool {
	return zoneName.MatchString(t.text[end:min(len(t.text), end+40)])
}

// endsRange tells the "-15:00" of "14:00-15:00" from that of "T14:00:00-05:00".
func (t *Text) endsRange(dash int) bool {
	return t.word(dash).text == "-" && !isoHour.MatchString(t.word(dash-3).text) && !isoHour.MatchString(t.word(dash-5).text)
}

// settleRange lets one end of "2-3pm" or "13:00 to 2:30" say which half of the day the other is in.
func (t *Text) settleRange(from, to *clock) {
	link, lead := t.word(from.last+1).text, t.word(from.first-1).text
	if link != "-" && link != "–" && (!slices.Contains([]string{"to", "until", "till", "and"}, link) || from.bare && lead != "from" && lead != "between") {
		return
	}
	from.elsewhere = from.elsewhere || to.elsewhere
	if !to.settled {
		from.bare = from.bare && (t.word(from.first-1).is(aNoun|aMarker) || !t.standsAlone(to.last))
		t.settle(from)
	}
	switch {
	case to.settled && !from.settled:
		if from.settled = true; !from.late && from.since+halfDay < to.since {
			from.since += halfDay
		}
	case from.settled && !to.settled && !t.word(to.last+1).is(aUnit|aPlural):
		if to.settled = true; to.since <= from.since {
			to.since += halfDay
		}
	}
}

// settle reads "at 7 in the evening". In a sentence about work, an hour from 9 to 6 is one of the working day, and 7 and 8 are in doubt.
func (t *Text) settle(c *clock) {
	lead := t.word(c.first - 1).text
	if c.settled || c.bare && (lead != "at" && (lead != "to" || t.word(c.first-2).isNumber()) || !t.standsAlone(c.last)) {
		return
	}
	if c.settled = c.late; c.late {
		return
	}
	for i := c.first - 3; i <= c.last+3; i++ {
		if w := t.word(i); w.is(aMorning | anEvening) {
			if c.settled = c.since >= time.Hour && (w.text != "night" && w.text != "tonight" || c.since >= 6*time.Hour); w.is(anEvening) {
				c.since += halfDay
			}
			return
		}
	}
	if !t.inWorkingDay(c.stretch) {
		return
	}
	if c.settled = c.since < 7*time.Hour || c.since >= 9*time.Hour; c.since < 7*time.Hour {
		c.since += halfDay
	}
}

// standsAlone reports whether a number counts nothing.
func (t *Text) standsAlone(i int) bool { return t.word(i+1).weekday > 0 || mention{Text: t}.closes(i) }

// readLengths returns how long the user said that things last.
func (t *Text) readLengths() (lengths []time.Duration) {
	for _, at := range length.FindAllStringSubmatchIndex(t.lower, maxMoments) {
		amount, unit := t.lower[at[2]:at[3]], time.Hour
		n, err := strconv.ParseFloat(amount, 64)
		if amount == "half an" {
			n = 0.5
		} else if err != nil {
			n = float64(word{text: amount}.count())
		}
		if at[6] >= 0 {
			n += 0.5
		}
		if strings.HasPrefix(t.lower[at[4]:], "m") {
			unit = time.Minute
		}
		if at[8] < 0 && t.meant(stretch{t.wordAt(at[0]), t.wordAt(at[1] - 1)}, isAnyVerb) {
			lengths = append(lengths, time.Duration(n*float64(unit)))
		}
	}
	return lengths
}
