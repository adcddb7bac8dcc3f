package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

var (
	// validWords start the words with which a sentence gives a period.
	validWords = regexp.MustCompile(`(?i)v[aá]lid|valable|gültig|effective|有效`)
	perBulk    = regexp.MustCompile(`(?i)\b(?:price|preis|prix|precio).{0,40}?\b((?:per|pro|je|por|par|pour) 1[.,' ]?00+)\b`)
	inUnit     = regexp.MustCompile(`(?i)(?:price|preis|prix|precio|moq|order|quantit|menge|cantidad|time|zeit|délai|plazo)\pL*:? (?:are |is )?(?:in|en) ([^\s,.;)]+)`)
)

// notes is what a sheet's titles, headings and footnotes say about its rows.
type notes struct {
	from, until record.Day
	bulk        string // what its prices are for, as in "per 100"
	units       []unitNote
}

type unitNote struct {
	row  int
	unit string
}

// maxUnitNotes bounds the work for each row.
const maxUnitNotes = 100

func (n *notes) read(note row, d dates) error {
	var cells []string
	for i := range note.cells {
		cells = append(cells, note.date(i))
	}
	text := strings.Join(cells, " ")
	if m := perBulk.FindStringSubmatch(text); m != nil {
		n.bulk = m[1]
	}
	for _, m := range inUnit.FindAllStringSubmatch(text, 4) {
		if record.IsUnit(m[1]) && len(n.units) < maxUnitNotes {
			n.units = append(n.units, unitNote{note.number, m[1]})
		}
	}
	first, last := periodIn(text)
	from, err := d.day(first, false)
	if err != nil {
		return fmt.Errorf("row %d: %w", note.number, err)
	}
	until, err := d.day(last, true)
	if err != nil {
		return fmt.Errorf("row %d: %w", note.number, err)
	}
	n.from, n.until = max(n.from, from.day), earlier(n.until, until.day)
	return nil
}

// periodIn returns the first and the last day that a sentence gives for something being valid.
func periodIn(text string) (first, last string) {
	for text = text[:min(len(text), 1000)]; ; {
		at := dateIn(text)
		if at == nil {
			return first, last
		}
		words := strings.Fields(text[:at[0]])
		before, date := strings.Join(words[max(0, len(words)-4):], " "), text[at[0]:at[1]]
		text = text[at[1]:]
		switch end := dateIn(text); {
		case end != nil && len(strings.Fields(text[:end[0]])) == 1 && validWords.MatchString(before):
			return date, text[end[0]:end[1]]
		case names(before, fromColumns):
			first = date
		case names(before, slices.Concat(untilColumns, validityTitles)):
			return first, date
		}
	}
}

// bound gives a row the sheet's period where it has none of its own.
func (n *notes) bound(terms *record.Terms) {
	if terms.From == 0 {
		terms.From = n.from
	}
	if terms.Until == 0 {
		terms.Until = n.until
	}
}

// doubt returns the fault of a figure that a note puts in another unit than it is quoted in.
func (n *notes) doubt(r row, cell, quoted string, kind record.Kind) record.Fault {
	if n.bulk != "" && kind == record.KindPrice && !strings.Contains(quoted, " per ") && !strings.Contains(quoted, "/") {
		return record.Fault(fmt.Sprintf("may be %s, as a note says and its title does not", n.bulk))
	}
	for _, note := range slices.Backward(n.units) {
		if cell == quoted || note.row > r.number { // the cell has its own unit, or none at all
			continue
		}
		alike, same := record.InUnit(quoted, note.unit)
		if alike && same {
			break
		}
		if alike {
			return record.Fault(fmt.Sprintf("may be in %s, as row %d says and its title does not", note.unit, note.row))
		}
	}
	return ""
}
