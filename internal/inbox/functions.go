package inbox

import (
	"html/template"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/card"
)

func functions() template.FuncMap {
	return template.FuncMap{
		"asset":   assetAddress,
		"join":    strings.Join,
		"initial": initial,
		"date":    date,
		"words":   card.Words,
		"visible": card.Line,
	}
}

func initial(name string) string {
	for _, r := range name {
		return strings.ToUpper(string(r))
	}
	return ""
}

// date writes a time in now's zone, and leaves out the year if that is now's.
func date(t, now time.Time) string {
	if t = t.In(now.Location()); t.Year() != now.Year() {
		return t.Format("2 Jan 2006, 15:04 MST")
	}
	return t.Format("Mon 2 Jan, 15:04 MST")
}
