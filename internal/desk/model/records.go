package model

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// Each kind of record has room of its own in a prompt, in bytes, so that a long
// list of products cannot push the FAQ out.
const (
	productRoom   = 20000
	catalogueRoom = 8000
	answerRoom    = 10000
	maxCell       = 2000
)

// describing columns tell a model what a record is about. Any other column that
// no field quotes, such as a cost or a margin, stays out of the prompt.
var describing = []string{"name", "product", "title", "description", "question"}

// records lists what a reply may cite: a line for each product, with all its
// sources and price breaks together, and a line for each answer of the FAQ.
func (m menu) records(r Request) string {
	var products, others, answers []string
	for rest := r.Records; len(rest) > 0; {
		first, n := rest[0].Found.Rows[0], 1
		for !policy.IsAnswer(first) && n < len(rest) && rest[n].Found.Rows[0].Key() == first.Key() {
			n++
		}
		var cited []map[string]any
		for _, relevant := range rest[:n] {
			if cells := m.cells(relevant, r); cells != nil {
				cited = append(cited, cells)
			}
		}
		switch rest = rest[n:]; {
		case len(cited) == 0:
		case policy.IsAnswer(first):
			answers = append(answers, jsonLine(described(first, cited[0])))
		default:
			product := map[string]any{"sku": first.Key(), "values": cited}
			if numbers := r.PartNumbers[first.Key()]; numbers != nil {
				product["senders_part_numbers"] = numbers
			}
			products = append(products, jsonLine(described(first, product)))
		}
	}
	for _, row := range r.Catalogue {
		others = append(others, jsonLine(described(row, map[string]any{"sku": row.Key()})))
	}
	return section("The products that the mail may be about, the likeliest first:", products, productRoom) +
		section("Other products. If the mail means one of them, write its line with empty values:", others, catalogueRoom) +
		section("The company's answers to frequent questions:", answers, answerRoom)
}

func section(title string, lines []string, room int) string {
	n := slices.IndexFunc(lines, func(line string) bool { room -= len(line); return room < 0 })
	if n >= 0 {
		lines = lines[:n]
	}
	if len(lines) == 0 {
		return ""
	}
	return title + "\n" + strings.Join(lines, "") + "\n"
}

// cells shows a record under the names of the fields that may quote it, or is nil if none may.
func (m menu) cells(relevant Relevant, r Request) map[string]any {
	cells := map[string]any{}
	for _, f := range m.fields {
		if f.Source != relevant.Source {
			continue
		}
		values := m.policy.PriceBreaks(f, relevant.Found, r.Now)
		if values == nil {
			values = valuesOf(relevant.Found, f.Column, r)
		}
		switch values = slices.DeleteFunc(values, func(text string) bool { return len(text) > maxCell }); len(values) {
		case 0:
		case 1:
			cells[f.Name] = values[0]
		default:
			cells[f.Name] = values
		}
	}
	if len(cells) == 0 {
		return nil
	}
	cells["source_ref"] = relevant.Source + ":" + relevant.Found.Rows[0].Key()
	return cells
}

// valuesOf returns a column's value in each currency and, if it depends on the quantity, at each break.
func valuesOf(found record.Found, column string, r Request) []string {
	var plain, byQuantity []string
	currencies := found.Currencies(r.Now)
	for _, currency := range currencies {
		rows := found.In(currency).Breaks(r.Now)
		if row, why := found.In(currency).Pick(nil, r.Now); len(rows) == 0 && why == "" {
			rows = []record.Row{row}
		}
		for _, row := range rows {
			if text, ok := row.Text(column); ok {
				plain = append(plain, text)
				if least := row.Terms().Least; least != nil {
					byQuantity = append(byQuantity, "from quantity "+found.Start(row).String()+": "+text)
				}
			}
		}
	}
	if plain = distinct(plain); len(plain) > len(currencies) && byQuantity != nil {
		return byQuantity
	}
	return plain
}

func described(row record.Row, cells map[string]any) map[string]any {
	for _, column := range describing {
		if text, ok := row.Text(column); ok && len(text) <= maxCell {
			cells[column] = text
		}
	}
	return cells
}

func jsonLine(cells map[string]any) string {
	line, _ := json.Marshal(cells) // strings always encode
	return string(line) + "\n"
}
