package source

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"strings"
	"time"

	"github.com/shopspring/decimal"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/countersign-project/countersign/internal/record"
)

func decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	return text, err
}

func (r reading) readCSV(data []byte) ([][]string, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(bytes.NewReader(text))
	first, _, _ := bytes.Cut(text, []byte("\n"))
	if i := bytes.IndexAny(first, ",;\t"); i >= 0 {
		reader.Comma = rune(first[i])
	}
	return reader.ReadAll()
}

func (r reading) fromSheet(rows [][]string) (*record.Table, error) {
	if len(rows) == 0 {
		return nil, fmt.Errorf("the file is empty")
	}
	header, table := record.SheetHeader(rows[0]), record.NewTable(len(rows))
	key := header.Index(cmp.Or(r.Key, rows[0][0]))
	if key < 0 {
		return nil, fmt.Errorf("there is no column %q", r.Key)
	}
	for i, cells := range rows[1:] {
		for j := range cells {
			cells[j] = strings.TrimSpace(cells[j])
		}
		terms, err := r.simpleTerms(record.NewRow(header, cells[key], cells, record.Terms{}))
		if err == nil {
			_, err = table.Add(record.NewRow(header, cells[key], cells, terms))
		}
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+2, err)
		}
	}
	return table, nil
}

func (r reading) simpleTerms(row record.Row) (record.Terms, error) {
	terms := record.Terms{Currency: row.Currency()}
	for column, day := range map[string]*record.Day{"valid_from": &terms.From, "valid_until": &terms.Until} {
		if text, ok := row.Text(column); ok {
			at, err := time.Parse(time.DateOnly, text)
			if err != nil {
				return terms, err
			}
			*day = record.DayOf(at)
		}
	}
	if v, ok := row.Value(r.Breaks); ok {
		least, err := decimal.NewFromString(v.String())
		if err != nil {
			return terms, err
		}
		terms.Least = &least
	}
	return terms, nil
}
