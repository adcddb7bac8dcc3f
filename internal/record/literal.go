package record

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Literal returns a table for a test, and panics on a mistake in it. The first
// line is the header, "|" parts the cells, and the first column is the key.
// The columns min_quantity, valid_from, valid_until (as 2026-12-31) and
// currency give each row its terms.
//
//	record.Set{"catalogue": record.Literal("sku | moq", "VLV-20 | 200 pcs")}
func Literal(header string, rows ...string) *Table {
	split := func(line string) []string {
		cells := strings.Split(line, "|")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		return cells
	}
	t, h := NewTable(len(rows)), SheetHeader(split(header))
	for _, line := range rows {
		cells := split(line)
		t.mustAdd(NewRow(h, cells[0], cells, Terms{}))
	}
	return t
}

// LiteralJSON is Literal for a JSON object of objects, by key.
func LiteralJSON(text string) *Table {
	var objects map[string]map[string]proposal.Value
	if err := json.Unmarshal([]byte(text), &objects); err != nil {
		panic(err)
	}
	t := NewTable(len(objects))
	for _, key := range slices.Sorted(maps.Keys(objects)) {
		names := slices.Sorted(maps.Keys(objects[key]))
		var cells []string
		for _, name := range names {
			cells = append(cells, string(objects[key][name]))
		}
		t.mustAdd(NewRow(JSONHeader(names), key, cells, Terms{}))
	}
	return t
}

func (t *Table) mustAdd(r Row) {
	day := func(column string) Day {
		if r.plain(column) == "" {
			return 0
		}
		at, err := time.Parse(time.DateOnly, r.plain(column))
		if err != nil {
			panic(err)
		}
		return DayOf(at)
	}
	terms := Terms{From: day("valid_from"), Until: day("valid_until"), Currency: r.Currency()}
	if least := r.plain("min_quantity"); least != "" {
		terms.Least = new(decimal.RequireFromString(least))
	}
	if _, err := t.Add(NewRow(r.header, r.key, r.cells, terms)); err != nil {
		panic(err)
	}
}
