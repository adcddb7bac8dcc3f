package source

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

var typedNumber = regexp.MustCompile(`^(\d+(?:\.(\d{1,2}|\d{4}))?)(?:\{(.*)\})?$`)

// drawn makes a workbook of a drawing. "## Name" starts a sheet, and | parts the cells. A cell
// "<" is merged with the one to its left, and "^" with the one above. A number may have a {format}.
func drawn(t testing.TB, drawing string, edits ...func(*excelize.File) error) []byte {
	t.Helper()
	f := excelize.NewFile()
	if !strings.HasPrefix(strings.TrimSpace(drawing), "## ") {
		drawing = "## List\n" + strings.TrimPrefix(drawing, "\n")
	}
	for n, part := range strings.Split(drawing, "## ")[1:] {
		lines := strings.Split(part, "\n")
		name := lines[0]
		if n == 0 {
			must(t, f.SetSheetName("Sheet1", name))
		}
		_, err := f.NewSheet(name)
		must(t, err)
		starts, merged := map[[2]int]string{}, map[string]string{}
		for y, line := range lines[1:] {
			for x, cell := range strings.Split(line, "|") {
				cell, at := strings.TrimSpace(cell), record.CellName(x, y+1)
				starts[[2]int{x, y}] = at
				switch m := typedNumber.FindStringSubmatch(cell); {
				case cell == "<", cell == "^":
					first := starts[map[string][2]int{"<": {x - 1, y}, "^": {x, y - 1}}[cell]]
					starts[[2]int{x, y}], merged[first] = first, at
				case m != nil:
					value, _ := strconv.ParseFloat(m[1], 64)
					if m[3] == "" {
						m[3] = strings.TrimSuffix("0."+strings.Repeat("0", len(m[2])), ".")
					}
					style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &m[3]})
					must(t, err, f.SetCellValue(name, at, value), f.SetCellStyle(name, at, at, style))
				case cell != "":
					must(t, f.SetCellValue(name, at, strings.ReplaceAll(cell, `\n`, "\n")))
				}
			}
		}
		for first, last := range merged {
			must(t, f.MergeCell(name, first, last))
		}
	}
	for _, edit := range edits {
		must(t, edit(f))
	}
	data, err := f.WriteToBuffer()
	must(t, err)
	return data.Bytes()
}

// surveyed reads a workbook in 2027 as init does, by policy.Parts.
func surveyed(t testing.TB, data []byte, how policy.Source) (record.Set, error) {
	t.Helper()
	file, err := shelf{}.open("list.xlsx", data, false)
	must(t, err)
	w := &Workbook{file}
	sheets, err := w.Survey(how, 2027)
	if err != nil {
		return nil, err
	}
	how.Sheets = nil
	for _, s := range sheets {
		how.Sheets = append(how.Sheets, s.Sheet)
	}
	tables := record.Set{}
	for _, part := range policy.Parts {
		if tables[part], err = w.Take(how, part); err != nil {
			return nil, err
		}
	}
	return tables, w.CheckPrices(how, sheets)
}

// pricesIn writes a line for each product: its tiers and prices, with ? for one that proves nothing.
func pricesIn(table *record.Table) string {
	var b strings.Builder
	last := ""
	for row := range table.All() {
		t, part := row.Terms(), ", "
		if whose := strings.TrimSpace(t.Customer + " " + row.Key()); whose != last {
			last, part = whose, "\n"+whose+": "
		}
		price, ok := row.Text("unit_price")
		if !ok {
			price = "?"
		}
		b.WriteString(part)
		if t.Least != nil {
			b.WriteString(t.Least.String() + "-")
		}
		if t.Most != nil {
			b.WriteString(t.Most.String())
		}
		if t.Unit != "" && t.Unit != record.Pieces {
			b.WriteString(t.Unit)
		}
		if b.WriteString(" " + price); t.Until != 0 {
			fmt.Fprint(&b, " until ", t.Until)
		}
	}
	return strings.TrimSpace(b.String())
}

// columnsOf writes a line for each record.
func columnsOf(table *record.Table, columns ...string) string {
	var lines []string
	for row := range table.All() {
		cells := []string{row.Key()}
		for _, column := range columns {
			text, ok := row.Text(column)
			if !ok && row.Unread(column) != "" {
				text = "?"
			}
			cells = append(cells, text)
		}
		lines = append(lines, strings.Join(cells, "|"))
	}
	return strings.Join(lines, "\n")
}

func sameLines(t *testing.T, what, got, want string) {
	t.Helper()
	if want = strings.TrimSpace(regexp.MustCompile(`\n\s+`).ReplaceAllString(want, "\n")); got != want {
		t.Errorf("%s:\n%s\nwant:\n%s", what, got, want)
	}
}

// answered returns the settings with one answer to the question that err is.
func answered(t *testing.T, err error, cell, answer string) (how policy.Source) {
	t.Helper()
	q, ok := errors.AsType[*Question](err)
	if !ok || q.At.Name != cell {
		t.Fatalf("got %v, want a question about cell %s", err, cell)
	}
	switch q.Key {
	case "titles":
		how.Titles = map[string]string{q.Name: answer}
	case "sheets":
		how.Sheets = []policy.Sheet{{Name: q.Name, Holds: answer}}
	case "notes":
		how.Notes = q.Choices
	case "currency":
		how.Currency = answer
	case "decimal":
		how.Decimal = answer
	case "dates":
		how.Dates = answer
	}
	return how
}
