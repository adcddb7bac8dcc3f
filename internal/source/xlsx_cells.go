package source

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// worksheet reads the cells of one sheet of a workbook.
type worksheet struct {
	sheet
	shared  []string
	formats []*format // by style

	cells, bytes int // so far; a few bytes of a workbook can stand for many of either
	width        int // of the last row
}

func (w *worksheet) read(text string) (*sheet, error) {
	t, last, whole := &tags{rest: text}, 0, false
	for t.next() {
		var err error
		switch {
		case t.closes:
			whole = t.name == "worksheet"
		case t.name == "row":
			last = max(last+1, min(number(t.attribute("r")), 1<<30))
			if !t.empty {
				err = w.readRow(t, last)
			}
		case t.name == "mergeCell":
			err = w.merge(t.attribute("ref"))
		}
		if err != nil {
			return nil, err
		}
	}
	if !whole {
		return nil, errDamaged
	}
	return &w.sheet, nil
}

func (w *worksheet) readRow(t *tags, number int) error {
	r := row{number: number, cells: make([]string, 0, w.width), typed: make([]bool, 0, w.width)}
	for column := -1; t.inside("row"); {
		if t.name != "c" {
			continue
		}
		at, _ := parseReference(t.attribute("r"))
		if column = max(column+1, at); t.empty {
			continue
		}
		text, typed, err := w.readCell(t)
		if err == nil && text != "" {
			err = w.set(&r, column, text, typed)
		}
		if err != nil {
			return err
		}
	}
	w.width = len(r.cells)
	return w.add(r)
}

func (w *worksheet) set(r *row, column int, text string, typed bool) error {
	if column >= maxColumns {
		return fmt.Errorf("row %d has more than %d columns", r.number, maxColumns)
	}
	if w.cells += max(1, column+1-len(r.cells)); w.cells > maxCells {
		return errTooManyCells
	}
	if w.bytes += len(text); w.bytes > maxUnpackedBytes {
		return fmt.Errorf("the sheet has more than %d MiB of text", maxUnpackedBytes>>20)
	}
	for len(r.cells) <= column {
		r.cells, r.typed = append(r.cells, ""), append(r.typed, false)
	}
	r.cells[column], r.typed[column] = text, typed
	return nil
}

// readCell returns text that shares no memory with the worksheet's XML.
func (w *worksheet) readCell(t *tags) (text string, typed bool, err error) {
	kind, style := t.attribute("t"), number(t.attribute("s"))
	var formula, valued bool
	for t.inside("c") {
		switch t.name {
		case "v":
			text, valued = t.text(), true
		case "is":
			text = t.richText()
		case "f":
			formula = true
		}
	}
	switch {
	case text == "" && formula && (kind != "str" || !valued):
		return "#N/A", false, nil // never calculated, which is not the same as empty
	case text == "":
		return "", false, nil
	case kind == "s":
		i, err := strconv.Atoi(text)
		if err != nil || i < 0 || i >= len(w.shared) {
			return "", false, errDamaged
		}
		return w.shared[i], false, nil
	case kind == "b":
		return strings.ToUpper(strconv.FormatBool(text == "1")), false, nil
	case kind != "" && kind != "n":
		return strings.Clone(text), false, nil
	}
	f := general
	if style >= 0 && style < len(w.formats) {
		f = w.formats[style]
	}
	text, err = f.show(text)
	return text, true, err
}

// merge copies a cell that spans rows into each of them. A merged date would
// otherwise bound only the first.
func (w *worksheet) merge(reference string) error {
	from, to, _ := strings.Cut(reference, ":")
	column, top := parseReference(from)
	_, bottom := parseReference(to)
	at, found := slices.BinarySearchFunc(w.rows, top, func(r row, number int) int { return r.number - number })
	if !found || w.rows[at].cell(column) == "" {
		return nil
	}
	for i := at + 1; i < len(w.rows) && w.rows[i].number <= bottom; i++ {
		if err := w.set(&w.rows[i], column, w.rows[at].cells[column], w.rows[at].typed[column]); err != nil {
			return err
		}
	}
	return nil
}

// parseReference returns the column of B7 from 0, or -1, and its row from 1.
func parseReference(reference string) (column, row int) {
	i := 0
	for ; i < min(len(reference), 4) && 'A' <= reference[i] && reference[i] <= 'Z'; i++ {
		column = column*26 + int(reference[i]-'A') + 1
	}
	return column - 1, number(reference[i:])
}
