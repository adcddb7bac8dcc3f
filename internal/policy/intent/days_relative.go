package intent

import (
	"slices"
	"time"
)

// smallHours is the hour before which "tomorrow" may mean the day that has just begun.
const smallHours = 4

// count reads a small number in digits or as a word, and returns 0 for anything else.
func (w word) count() int {
	if w.isNumber() && len(w.text) <= 3 {
		return number(w.text)
	} else if w.text == "a" || w.text == "an" {
		return 1
	}
	return numberWord(w.text)
}

// relative reads a day that is counted from today, or from the one before it in the text.
func (r dayReader) relative(i int, earlier []day) []day {
	w, d := r.word(i), day{stretch: stretch{i, i}}
	switch unit := r.word(i + 2).text; {
	case w.weekday > 0 && (w.is(aDate) || r.capitalised(w.start) || r.word(i-1).text == "next"): // "sat" is a word too
		return r.weekday(i)
	case w.text == "the":
		return r.dayOfMonth(i, earlier)
	case w.text == "today", w.text == "tonight":
		d.date = r.inDays(0)
	case w.text == "this" && r.word(i+1).is(aMorning|anEvening):
		d.date, d.last = r.inDays(0), i+1
	case w.text == "tomorrow":
		d.date = r.inDays(1)
	case w.text == "yesterday":
		d.date = r.inDays(-1)
	case w.text == "day" && r.word(i+1).text == "after" && unit == "tomorrow":
		d.date, d.last = r.inDays(2), i+2
	case w.text == "in" && r.word(i+1).count() > 0 && (unit == "day" || unit == "days"):
		d.date, d.last = r.inDays(r.word(i+1).count()), i+2
	case w.text == "in" && r.word(i+1).count() > 0 && (unit == "week" || unit == "weeks"):
		d.date, d.last = r.inDays(7*r.word(i+1).count()), i+2
	default:
		return nil
	}
	if r.word(d.last+1).text == "week" { // "tomorrow week"
		d.date = time.Time{}
	}
	return []day{d}
}

func (r dayReader) inDays(n int) time.Time {
	if !r.ZoneKnown || n != 0 && r.Now.Hour() < smallHours {
		return time.Time{}
	}
	return r.today.AddDate(0, 0, n)
}

// weekday reads "Friday" and the words that say which one. Before a date, it only has to agree with it.
func (r dayReader) weekday(i int) []day {
	wanted, next := int(r.word(i).weekday), i+1
	for r.word(next).text == "," || r.word(next).text == "the" || r.word(next).text == "(" {
		next++
	}
	dates := r.absolute(next)
	if dates == nil {
		dates = r.dayOfMonth(next-1, nil)
	}
	if dates != nil {
		if dates[0].first = i; fromMonday(dates[0].date) != wanted {
			dates[0].date = time.Time{}
		}
		return dates
	}
	d, today := day{stretch: stretch{i, i}}, fromMonday(r.today)
	ahead, lead := (wanted-today+7)%7, r.word(i-1).text
	if lead == "on" || lead == "," {
		lead = r.word(i - 2).text
	}
	if r.word(i+1).text == "of" {
		i++
	}
	following := r.word(i+1).text == "next" && r.word(i+2).text == "week"
	switch {
	case following || lead == "week" && (r.word(i-2).text == "next" || r.word(i-3).text == "next"):
		if following {
			d.last = i + 2
		}
		if today < 7 { // to some, Sunday begins the week
			d.date = r.inDays(7 + wanted - today)
		}
	case ahead == 0, r.otherWeek, r.word(i+1).text == "week", r.word(i+1).text == "after" && r.word(i+2).text == "next":
	case slices.Contains([]string{"last", "past", "previous", "every", "each", "following", "since", "that"}, lead), slices.Contains(ordinals, lead):
	case lead == "next" && (wanted > today || today == 7): // this week's, or next week's?
	default:
		d.date = r.inDays(ahead)
	}
	return []day{d}
}

// fromMonday numbers the days of the week from 1 to 7.
func fromMonday(date time.Time) int { return (int(date.Weekday())+6)%7 + 1 }

// dayOfMonth reads "the 20th": the next to come, or the one in the month of a date just before it.
func (r dayReader) dayOfMonth(the int, earlier []day) []day {
	n, last, ordinal := r.dayNumber(the + 1)
	stands := mention{Text: r.Text}.closes(last) || r.word(last+1).text == "until"
	if n == 0 || !ordinal || !r.word(the+1).isNumber() || !stands || r.absolute(the+1) != nil {
		return nil
	}
	d, from := day{stretch: stretch{the, last}}, r.inDays(0)
	if len(earlier) > 0 && the-earlier[len(earlier)-1].last <= 2 {
		from = earlier[len(earlier)-1].date
	} else if r.anyMonth {
		from = time.Time{}
	}
	if !from.IsZero() {
		if n < from.Day() {
			from = from.AddDate(0, 1, 1-from.Day())
		}
		d.date = r.dateOf(from.Year(), int(from.Month()), n)
	}
	return []day{d}
}
