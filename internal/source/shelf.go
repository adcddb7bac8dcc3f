package source

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/record"
)

// A shelf holds the files that one look at a project has opened, so that a
// workbook that serves several sources is parsed once.
type shelf map[shelved]*openFile

type shelved struct {
	sum    [sha256.Size]byte
	hidden bool
}

// openFile is a workbook, or the bytes of a CSV file.
type openFile struct {
	xlsx  *xlsxFile
	text  []byte
	books map[string]*deskBook // by the settings with which they are read
}

func (r reading) parse(path string, data []byte) (*record.Table, error) {
	return shelf{}.parse(r, path, data)
}

func (s shelf) parse(r reading, path string, data []byte) (*record.Table, error) {
	if r.Takes == "" && strings.EqualFold(filepath.Ext(path), ".json") {
		return r.fromJSON(data)
	}
	f, err := s.open(path, data, r.Hidden)
	if err != nil {
		return nil, err
	}
	if r.Takes != "" {
		return f.deskBook(r).table(r)
	}
	own, err := f.plainSheet(r)
	if err != nil {
		return nil, err
	}
	table, err := r.fromSheet(own)
	if err != nil && own.name != "" {
		err = fmt.Errorf("sheet %q: %w", own.name, err)
	}
	return table, err
}

func (s shelf) open(path string, data []byte, hidden bool) (f *openFile, err error) {
	switch extension := strings.ToLower(filepath.Ext(path)); extension {
	case ".xls", ".xlsb", ".ods", ".numbers", ".json":
		return nil, fmt.Errorf("%s files are not read: save it as .xlsx or .csv", extension)
	case ".xlsx", ".xlsm":
	default:
		return &openFile{text: data, books: map[string]*deskBook{}}, nil
	}
	key := shelved{sha256.Sum256(data), hidden}
	if s[key] == nil {
		f = &openFile{books: map[string]*deskBook{}}
		if f.xlsx, err = openXLSX(data, hidden); err != nil {
			return nil, err
		}
		s[key] = f
	}
	return s[key], nil
}

// plainSheet returns the sheet of a source that is one table, for its reader to change.
func (f *openFile) plainSheet(r reading) (*sheet, error) {
	if f.xlsx == nil {
		return r.readCSV(f.text)
	}
	name, err := f.xlsx.chooseSheet(r)
	if err != nil {
		return nil, err
	}
	shared, err := f.xlsx.sheet(name)
	if err != nil {
		return nil, err
	}
	own := *shared
	own.rows = slices.Clone(own.rows)
	for i := range own.rows {
		own.rows[i] = own.rows[i].clone()
	}
	return &own, nil
}
