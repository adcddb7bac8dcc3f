package intent

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A day is one that the user typed. One with two readings has no date, and still
// keeps a time of day that stands beside it from being taken for another day's.
type day struct {
	stretch
	date time.Time // midnight in UTC, whatever the zone
}

// lately is how many days back a date with no year may as well mean the one that has passed.
const lately = 90

var (
	yearFirst = regexp.MustCompile(`^(\d{4})(?:[-/.]| ?[年년] ?)(\d\d?)(?:[-/.]| ?[月월] ?)(\d\d?)[日号일]?`)
	yearLast  = regexp.MustCompile(`^(\d\d?)[-/.](\d\d?)[-/.](\d{4})`)
	slashed   = regexp.MustCompile(`^(\d\d?)/(\d\d?)`)
	monthSign = regexp.MustCompile(`^(\d\d?) ?[月월] ?(\d\d?) ?[日号일]`)
)

var ordinals = strings.Fields(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
	fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`)

// A dayReader reads the days of a text.
type dayReader struct {
	*Text
	Calendar
	today time.Time
	// otherWeek and anyMonth say that the text speaks of one, which a bare "Friday" or "the 20th" may lie in.
	otherWeek, anyMonth bool
}

func (t *Text) readDays(c Calendar) (days []day) {
	r := dayReader{Text: t, Calendar: c, today: time.Date(c.Now.Year(), c.Now.Month(), c.Now.Day(), 0, 0, 0, 0, time.UTC)}
	for i, w := range t.words {
		r.otherWeek = r.otherWeek || w.text == "week" && (t.word(i-1).text == "next" || t.word(i-1).text == "last" || t.word(i+1).text == "of") || w.text == "weeks"
		r.anyMonth = r.anyMonth || w.text == "month" || w.month > 0 && (w.text != "may" || t.capitalised(w.start))
	}
	for i := 0; i < len(t.words); i++ {
		if goesOnBefore(t.lower, t.words[i].start) {
			continue
		}
		found := r.absolute(i)
		if found == nil {
			found = r.relative(i, days)
		}
		for _, d := range found {
			shifted := t.word(i-2).is(aUnit) && slices.Contains([]string{"before", "after", "from"}, t.word(i-1).text) // "a week from Friday"
			if shifted || t.takenBack(d.last) || !t.meant(d.stretch, isAnyVerb) || t.insideURL(t.words[d.first].start, t.words[d.last].end()) {
				d.date = time.Time{}
			}
			days = append(days, d)
		}
		if found != nil {
			i = found[0].last
		}
	}
	return days
}

// absolute reads a date, or the two ends of a range, that starts at a word.
func (r dayReader) absolute(i int) []day {
	if d, ok := r.inDigits(i); ok {
		return []day{d}
	}
	var numbers []int
	month, last := int(r.word(i).month), i
	if month > 0 { // "May 20th"
		for last++; r.word(last).text == "the" || r.word(last).text == "." && len(r.word(i).text) <= 4 && last == i+1; {
			last++
		}
		if numbers, last, _ = r.dayNumbers(last); numbers == nil || r.counts(last) {
			return nil
		}
	} else { // "20th of May"
		var ordinal bool
		if numbers, last, ordinal = r.dayNumbers(i); numbers == nil {
			return nil
		}
		for last++; slices.Contains([]string{".", "of", "de", "-"}, r.word(last).text); {
			last++
		}
		w := r.word(last)
		if month = int(w.month); month == 0 || !ordinal && r.absolute(last) != nil || w.text == "may" && !r.capitalised(w.start) && r.word(last+1).is(aStating|aModal) {
			return nil
		}
	}
	year, last := r.yearAfter(last)
	days := make([]day, len(numbers))
	for n, number := range numbers {
		days[n] = day{stretch{i, last}, r.dateOf(year, month, number)}
	}
	return days
}

// counts reports whether what follows a number shows it to be a time, a measure or part of a longer one.
func (r dayReader) counts(i int) bool {
	next := r.word(i + 1)
	return next.is(aUnit) || r.touchesBoth(i+1) && next.in(".:/") || r.touches(i+1) && next.isLetters()
}

func (r dayReader) inDigits(i int) (day, bool) {
	w := r.word(i)
	if !w.isNumber() {
		return day{}, false
	}
	var date time.Time
	text := r.lower[w.start:min(len(r.lower), w.start+24)]
	m := yearFirst.FindStringSubmatch(text)
	if m != nil {
		date = r.dateOf(number(m[1]), number(m[2]), number(m[3]))
	} else if m = monthSign.FindStringSubmatch(text); m != nil {
		date = r.dateOf(0, number(m[1]), number(m[2]))
	} else if m = yearLast.FindStringSubmatch(text); m != nil {
		date = r.inEitherOrder(number(m[3]), number(m[1]), number(m[2]))
	} else if m = slashed.FindStringSubmatch(text); m != nil && (r.word(i-1).is(aSmall) || r.word(i-1).weekday > 0 || r.word(i-1).text == "until") {
		date = r.inEitherOrder(0, number(m[1]), number(m[2]))
	} else {
		return day{}, false
	}
	end := w.start + len(m[0])
	last := r.wordAt(end - 1)
	whole := r.word(last).end() == end && (!goesOnAfter(r.lower, end) || !r.word(last).isNumber() || isoHour.MatchString(r.word(last+1).text))
	return day{stretch{i, last}, date}, whole
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// inEitherOrder returns a date only if its day cannot be taken for its month.
func (r dayReader) inEitherOrder(year, a, b int) time.Time {
	if a != b && max(a, b) <= 12 {
		return time.Time{}
	}
	return r.dateOf(year, min(a, b), max(a, b))
}

// dateOf returns that date if there is one. With no year it is the next to come.
func (r dayReader) dateOf(year, month, number int) time.Time {
	if year == 0 {
		for year = r.today.Year() - 1; time.Date(year, time.Month(month), number, 0, 0, 0, 0, time.UTC).Before(r.today); year++ {
			if r.today.Sub(time.Date(year, time.Month(month), number, 0, 0, 0, 0, time.UTC)) < lately*24*time.Hour {
				return time.Time{}
			}
		}
	}
	if date := time.Date(year, time.Month(month), number, 0, 0, 0, 0, time.UTC); date.Day() == number && int(date.Month()) == month {
		return date
	}
	return time.Time{}
}

// dayNumbers reads "20", "20th" or "twentieth", or a range such as "20-22".
func (r dayReader) dayNumbers(i int) (numbers []int, last int, ordinal bool) {
	n, last, ordinal := r.dayNumber(i)
	if n == 0 {
		return nil, 0, false
	}
	if link := r.word(last + 1); link.text == "-" || link.text == "–" || ordinal && (link.text == "to" || link.text == "and") {
		if end, endsAt, _ := r.dayNumber(last + 2); end > n && !r.counts(endsAt) {
			return []int{n, end}, endsAt, ordinal
		}
	}
	return []int{n}, last, ordinal
}

func (r dayReader) dayNumber(i int) (n, last int, ordinal bool) {
	w := r.word(i)
	if w.isNumber() && len(w.text) <= 2 && number(w.text) <= 31 {
		if r.touches(i+1) && slices.Contains([]string{"st", "nd", "rd", "th", "er", "º"}, r.word(i+1).text) {
			return number(w.text), i + 1, true
		}
		return number(w.text), i, false
	}
	switch w.text {
	case "thirtieth":
		return 30, i, true
	case "twenty", "thirty":
		if last = i + 1; r.word(last).text == "-" {
			last++
		}
		if units := slices.Index(ordinals[:9], r.word(last).text); units >= 0 {
			return map[string]int{"twenty": 21, "thirty": 31}[w.text] + units, last, true
		}
	}
	return slices.Index(ordinals, w.text) + 1, i, true
}

// yearAfter returns the year that follows a word, or 0, and the last word of the date.
func (r dayReader) yearAfter(last int) (int, int) {
	i := last + 1
	if slices.Contains([]string{",", "de", "-", "of"}, r.word(i).text) {
		i++
	}
	switch w := r.word(i); {
	case year.MatchString(w.text) && !goesOnAfter(r.lower, w.end()):
		return number(w.text), i
	case r.word(i+1).text == "year":
		if ahead := slices.Index([]string{"last", "this", "next"}, w.text); ahead >= 0 {
			return r.today.Year() + ahead - 1, i + 1
		}
	}
	return 0, last
}
