package inbox

import (
	"html/template"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/countersign-project/countersign/internal/card"
)

func functions() template.FuncMap {
	return template.FuncMap{
		"asset":     assetAddress,
		"join":      strings.Join,
		"initial":   initial,
		"date":      date,
		"words":     card.Words,
		"visible":   card.Line,
		"label":     card.Label,
		"list":      card.List,
		"capital":   capital,
		"thousands": thousands,
		"show":      show,
		"at":        func(now time.Time, of any) timed { return timed{now, of} },
		"until":     until,
		"since":     since,
		"urgent":    func(deadline, now time.Time) bool { return deadline.Sub(now) < time.Hour },
		"inputName": inputName,
		"next":      func(i int) int { return i + 1 },
	}
}

func initial(name string) string {
	for _, r := range name {
		return strings.ToUpper(string(r))
	}
	return ""
}

func capital(clause string) string {
	_, size := utf8.DecodeRuneInString(clause)
	return initial(clause) + clause[size:]
}

func thousands(n int) string { return message.NewPrinter(language.English).Sprint(n) }

// date writes a time in now's zone, and leaves out the year if that is now's.
func date(t, now time.Time) string {
	if t = t.In(now.Location()); t.Year() != now.Year() {
		return t.Format("2 Jan 2006, 15:04 MST")
	}
	return t.Format("Mon 2 Jan, 15:04 MST")
}

func until(t, now time.Time) string {
	if t.Sub(now) < time.Minute {
		return "under a minute"
	}
	return card.Span(t.Sub(now))
}

func since(t, now time.Time) string {
	if now.Sub(t) < time.Minute {
		return "just now"
	}
	return card.Span(now.Sub(t)) + " ago"
}

// show escapes somebody's text, and draws the eye to whatever could not be seen in it.
func show(text string) template.HTML {
	return template.HTML(card.Highlight(template.HTMLEscapeString(card.Visible(text)), func(marker string) string {
		return `<span class="ghost">` + marker + `</span>`
	}))
}

// timed hands a part of a page its data together with the time.
type timed struct {
	Now time.Time
	Of  any
}
