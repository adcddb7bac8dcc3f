package source

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// sampleBytes is how much of a file is read to find its separator.
const sampleBytes = 64 << 10

func (r reading) readCSV(data []byte) (*sheet, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	separator := r.separatorOf(text[:min(len(text), sampleBytes)])
	if bytes.Count(text, []byte{separator}) > maxCells {
		return nil, errTooManyCells
	}
	s := &sheet{separator: separator, unfinished: !bytes.HasSuffix(text, []byte("\n"))}
	return s, s.split(text)
}

// separatorOf returns the separator under which the header has the most of the
// policy's columns, and then the most rows fit it.
func (r reading) separatorOf(sample []byte) byte {
	best, bestScore := byte(','), []int{0, 0, 1}
	for _, separator := range []byte(",;\t") {
		s := &sheet{separator: separator}
		_ = s.split(sample) // the sample may end inside a cell; the rows before that count
		if len(s.rows) == 0 {
			continue
		}
		at := r.findHeader(s.rows)
		titles, fitting := s.rows[at].cells, 0
		for _, row := range s.rows[at:] {
			if len(row.cells) > 1 && len(row.cells) <= len(titles) {
				fitting++
			}
		}
		if score := []int{r.matches(titles), fitting, len(titles)}; slices.Compare(score, bestScore) > 0 {
			best, bestScore = separator, score
		}
	}
	return best
}

// split adds the rows of a text, numbered as a spreadsheet would show them.
func (s *sheet) split(text []byte) error {
	reader := s.newReader(text)
	linesInCells := 0
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var line int
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			// An inch mark, as in 1/2" valve. Only this row is read leniently, since
			// a quote that is never closed would swallow the rows after it.
			if line = bad.StartLine; errors.Is(err, csv.ErrBareQuote) {
				lenient := s.newReader(text[start:reader.InputOffset()])
				lenient.LazyQuotes = true
				cells, err = lenient.Read()
			}
		} else {
			line, _ = reader.FieldPos(0)
		}
		if err != nil {
			return fmt.Errorf(`line %d: a cell that starts with a quote must end with one; write a quote inside it as ""`, line)
		}
		number := line - linesInCells
		for _, cell := range cells {
			linesInCells += strings.Count(cell, "\n")
		}
		if err := s.add(row{number: number, cells: cells}); err != nil {
			return err
		}
	}
}

func (s *sheet) newReader(text []byte) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = rune(s.separator), -1
	reader.TrimLeadingSpace = s.separator != '\t' // it would take an empty cell's tab
	return reader
}

// checkWidths finds the rows of a text file whose cells have slipped or are cut off.
func (s *sheet) checkWidths(width int, rows []row) error {
	// Empty cells past the header are harmless only if every row has them.
	padded := !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) == width })
	short := 0
	for _, r := range rows {
		if len(r.cells) > width && (filled(r.cells[width:]) > 0 || !padded && r.cells[width-1] != "") {
			return fmt.Errorf("row %d has %d cells, and the header %d: put quotes around a value that has %q in it",
				r.number, len(r.cells), width, string(s.separator))
		}
		if len(r.cells) > 1 && len(r.cells) < width {
			if short++; short == 1 && s.unfinished && r.number == rows[len(rows)-1].number {
				return fmt.Errorf("the file ends in the middle of row %d", r.number)
			}
		}
	}
	return nil
}
