package message

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const csvSampleRows = 100

// csvText gives a CSV file as lines of cells between tabs.
func csvText(source string) (string, error) {
	if len(source) > maxText {
		return "", errTooMuchText
	}
	separator := separatorOf(source)
	if first, rest, _ := strings.Cut(source, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		separator, source = rune(first[4]), rest // as Excel announces it
	}
	var text strings.Builder
	for r := csvReader(source, separator); ; {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return text.String(), nil
		}
		if err != nil {
			return "", fmt.Errorf("it is damaged: %w", err)
		}
		writeRow(&text, cells)
	}
}

func csvReader(source string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(source))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	return r
}

// separatorOf picks the one that splits the most rows into an equal number of
// cells. The comma loses a tie, since it also stands inside numbers.
func separatorOf(source string) rune {
	best, most := ',', 0
	for _, separator := range "\t;|," {
		rowsOfWidth := map[int]int{}
		r := csvReader(source, separator)
		for range csvSampleRows {
			if cells, _ := r.Read(); len(cells) > 1 {
				if rowsOfWidth[len(cells)]++; rowsOfWidth[len(cells)] > most {
					best, most = separator, rowsOfWidth[len(cells)]
				}
			}
		}
	}
	return best
}

// writeRow leaves out a row that is wholly empty.
func writeRow(text *strings.Builder, cells []string) {
	if !slices.ContainsFunc(cells, func(cell string) bool { return !blank(cell) }) {
		return
	}
	for i, cell := range cells {
		if i > 0 {
			text.WriteByte('\t')
		}
		text.WriteString(cellText(cell))
	}
	text.WriteByte('\n')
}
