// Package recordtest lets a test write a table of records in a few lines.
package recordtest

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// Literal returns a table for a test, and panics on a mistake in it. The first
// line is the header, "|" parts the cells, and the first column is the key.
// The columns min_quantity, valid_from, valid_until (as 2026-12-31) and
// currency give each row its terms.
//
//	record.Set{"catalogue": recordtest.Literal("sku | moq", "VLV-20 | 200 pcs")}
func Literal(header string, rows ...string) *record.Table {
	split := func(line string) []string {
		cells := strings.Split(line, "|")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		return cells
	}
	t, h := record.NewTable(len(rows)), record.SheetHeader(split(header))
	for _, line := range rows {
		cells := split(line)
		mustAdd(t, h, cells[0], cells)
	}
	return t
}

// LiteralJSON is Literal for a JSON object of objects, by key.
func LiteralJSON(text string) *record.Table {
	var objects map[string]map[string]proposal.Value
	if err := json.Unmarshal([]byte(text), &objects); err != nil {
		panic(err)
	}
	t := record.NewTable(len(objects))
	for _, key := range slices.Sorted(maps.Keys(objects)) {
		names := slices.Sorted(maps.Keys(objects[key]))
		var cells []string
		for _, name := range names {
			cells = append(cells, string(objects[key][name]))
		}
		mustAdd(t, record.JSONHeader(names), key, cells)
	}
	return t
}

func mustAdd(t *record.Table, h *record.Header, key string, cells []string) {
	r := record.NewRow(h, key, cells, record.Terms{})
	cell := func(column string) string {
		v, _ := r.Value(column)
		return v.String()
	}
	day := func(column string) record.Day {
		if cell(column) == "" {
			return 0
		}
		at, err := time.Parse(time.DateOnly, cell(column))
		if err != nil {
			panic(err)
		}
		return record.DayOf(at)
	}
	terms := record.Terms{From: day("valid_from"), Until: day("valid_until"), Currency: r.Currency()}
	if least := cell("min_quantity"); least != "" {
		terms.Least = new(decimal.RequireFromString(least))
	}
	if _, err := t.Add(record.NewRow(h, key, cells, terms)); err != nil {
		panic(err)
	}
}
