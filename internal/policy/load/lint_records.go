package load

import (
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// placesNamed is how many cells or rows of one kind get named in warnings.
const placesNamed = 10

// lintWithheld counts the rows that prove nothing, by their cause.
func (l *linter) lintWithheld(source *policy.Source, table *record.Table) {
	rows := map[record.Fault][]string{}
	for row := range table.Withheld() {
		rows[row.Origin().Withheld] = append(rows[row.Origin().Withheld], row.Place(""))
	}
	for fault, places := range rows {
		code, hint := "row_unread", "correct or remove those rows, say under the source's columns what a column holds, or list a note that changes nothing under its notes"
		switch fault {
		case record.Hidden:
			code, hint = "row_hidden", "show them or clear the filter, or give the source hidden: true"
		case record.Struck:
			hint = "remove those rows, or the line through them"
		}
		count := "1 row that proves nothing, because it"
		if len(places) > 1 {
			count = fmt.Sprintf("%d rows that prove nothing, because each", len(places))
		}
		named := strings.Join(places[:min(len(places), placesNamed)], ", ")
		if len(places) > placesNamed {
			named += " and others"
		}
		l.warn(code, source, "", hint, "the source %s has %s %s: %s", source.Name, count, fault, named)
	}
}

// lintCells names the cells that a field or a rule cannot use, and the breaks that no quantity can reach.
func (l *linter) lintCells(source *policy.Source) {
	var unread []string
	for flaw := range l.p.Flaws(source, l.tables) {
		unread = append(unread, flaw.Why)
	}
	const hint = "correct the sheet, or tell the source about it with columns, units, notes or hidden"
	unread = slices.Compact(unread)
	for _, why := range unread[:min(len(unread), placesNamed)] {
		l.warn("cell_unread", source, "", hint, "in the source %s, %s, so it proves nothing", source.Name, why)
	}
	if more := len(unread) - placesNamed; more > 0 {
		l.warn("cell_unread", source, "", hint, "the source %s has more cells that prove nothing: %d in all", source.Name, len(unread))
	}
}
