package source

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"github.com/countersign-project/countersign/internal/record"
)

var (
	noDate = []string{"", "-", "–", "—", "none", "never", "open", "unlimited", "permanent", "unbefristet", "indefinido", "illimité", "长期"}
	// months lists each month's names; any three or more first letters stand for one.
	months = [12]string{
		"january januar jänner enero janvier gennaio janeiro januari", "february februar febrero février fevrier febbraio fevereiro februari",
		"march märz mrz marzo mars março maart", "april abril avril aprile", "may mai mayo maggio maio mei", "june juni junio juin giugno junho",
		"july juli julio juillet luglio julho", "august agosto août aout augustus", "september septiembre septembre settembre setembro",
		"october oktober octubre octobre ottobre outubro", "november noviembre novembre novembro",
		"december dezember diciembre décembre decembre dicembre dezembro",
	}
	fillers   = strings.Fields("st nd rd th er of de 年 月 日 monday tuesday wednesday thursday friday saturday sunday")
	timeOfDay = regexp.MustCompile(`[t ,]+\d\d?:\d\d[\d:.]* ?(am|pm)? ?(z|utc|[-+][\d:]+)?$`)
	dayFirst  = regexp.MustCompile(`^\d\d?\.`) // no country writes the month first with points
	datePart  = regexp.MustCompile(`\d+|\pL+|[^\s./,-]`)

	errNoDate    = errors.New("is not a date: write it as 2026-12-31")
	errDateOrder = errors.New("is ambiguous: the day or the month could come first. Write it as 2026-12-31, or give the source dates: dmy or dates: mdy")
	errShortYear = errors.New("is ambiguous: write its year with four digits")
)

// dates reads the validity dates of one source.
type dates struct {
	stated string          // "dmy" or "mdy", by the policy
	shown  map[string]bool // the orders that some cell can only have
	noted  map[string]bool
	known  map[dateCell]date
}

type dateCell struct {
	text string
	last bool // of a month, its last day is meant
}

type date struct {
	day  record.Day
	text string
}

func newDates(stated string) dates {
	return dates{stated: stated, shown: map[string]bool{}, noted: map[string]bool{}, known: map[dateCell]date{}}
}

// note learns the order of day and month from a cell that allows only one.
func (d dates) note(cell string) {
	if d.noted[cell] || dayFirst.MatchString(cell) {
		return
	}
	d.noted[cell] = true
	_, dmy := parseDate(dateCell{text: cell}, "dmy")
	_, mdy := parseDate(dateCell{text: cell}, "mdy")
	if dmy == nil && mdy != nil {
		d.shown["dmy"] = true
	} else if mdy == nil && dmy != nil {
		d.shown["mdy"] = true
	}
}

// day returns the zero date for a cell that sets no bound.
func (d dates) day(text string, last bool) (date, error) {
	cell := dateCell{text, last}
	if found, ok := d.known[cell]; ok || slices.Contains(noDate, strings.ToLower(text)) {
		return found, nil
	}
	day, err := d.settle(cell)
	if err != nil {
		return date{}, fmt.Errorf("%.40q %w", text, err)
	}
	d.known[cell] = date{day, day.String()}
	return d.known[cell], nil
}

func (d dates) settle(cell dateCell) (record.Day, error) {
	if d.stated != "" {
		return parseDate(cell, d.stated)
	}
	dmy, err := parseDate(cell, "dmy")
	mdy, _ := parseDate(cell, "mdy") // zero if it cannot be read so
	switch {
	case dayFirst.MatchString(cell.text), mdy == 0, dmy == mdy:
		return dmy, err
	case dmy == 0:
		return mdy, nil
	case len(d.shown) != 1:
		return 0, errDateOrder
	case d.shown["mdy"]:
		return mdy, nil
	}
	return dmy, nil
}

// dateParts returns a date's numbers as written, and its month if it names one.
func dateParts(text string) (numbers []string, month int, ok bool) {
	if len(text) > 60 {
		return nil, 0, false
	}
	for _, part := range datePart.FindAllString(timeOfDay.ReplaceAllString(strings.ToLower(width.Fold.String(text)), ""), -1) {
		switch {
		case isDigits(part):
			numbers = append(numbers, part)
		case slices.Contains(fillers, part):
		case month == 0 && monthNamed(part) > 0:
			month = monthNamed(part)
		default:
			return nil, 0, false
		}
	}
	return numbers, month, true
}

func monthNamed(word string) (month int) {
	for i, names := range months {
		if len(word) >= 3 && word != "set" && word != "out" && strings.Contains(" "+names, " "+word) {
			if month != 0 {
				return 0
			}
			month = i + 1
		}
	}
	return month
}

func parseDate(cell dateCell, order string) (record.Day, error) {
	n, named, ok := dateParts(cell.text)
	if !ok || len(n) == 0 {
		return 0, errNoDate
	}
	yearFirst := len(n[0]) == 4
	switch month := strconv.Itoa(named); {
	case named > 0 && len(n) == 1 && yearFirst:
		return dayOfMonth(n[0], month, cell.last)
	case named > 0 && len(n) == 2 && yearFirst:
		return calendarDay(n[0], month, n[1])
	case named > 0 && len(n) == 2:
		return calendarDay(n[1], month, n[0])
	case named > 0:
	case len(n) == 1 && len(n[0]) == 8:
		return calendarDay(n[0][:4], n[0][4:6], n[0][6:])
	case len(n) == 1 && len(cell.text) == 5 && n[0] == cell.text: // a spreadsheet's count of days
		return record.DayOf(epoch1900.AddDate(0, 0, number(n[0]))), nil
	case len(n) == 2 && yearFirst:
		return dayOfMonth(n[0], n[1], cell.last)
	case len(n) == 2 && len(n[1]) == 4:
		return dayOfMonth(n[1], n[0], cell.last)
	case len(n) != 3:
	case yearFirst:
		return calendarDay(n[0], n[1], n[2])
	case len(n[2]) == 2 && strings.ContainsAny(cell.text, "-年"): // 26-12-31 may start with its year
		return 0, errShortYear
	case order == "mdy":
		return calendarDay(n[2], n[0], n[1])
	default:
		return calendarDay(n[2], n[1], n[0])
	}
	return 0, errNoDate
}

func number(digits string) int {
	if digits == "" {
		return 0
	}
	n, _ := strconv.Atoi(digits) // too many digits give the largest int
	return n
}

func dayOfMonth(year, month string, last bool) (record.Day, error) {
	first, err := calendarDay(year, month, "1")
	if err != nil || !last {
		return first, err
	}
	return record.DayOf(time.Date(number(year), time.Month(number(month)+1), 0, 0, 0, 0, 0, time.UTC)), nil
}

func calendarDay(year, month, day string) (record.Day, error) {
	if len(year) == 2 {
		if year >= "70" {
			return 0, errShortYear
		}
		year = "20" + year
	}
	at, err := time.Parse("2006 1 2", year+" "+month+" "+day)
	if err != nil {
		return 0, errNoDate
	}
	return record.DayOf(at), nil
}
