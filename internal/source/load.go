package source

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// reading is all that a policy says about how one source is read.
type reading struct {
	policy.Source
	conditions []string // of the rules that mention the source
}

func readingOf(pol *policy.Policy, name string) reading {
	r := reading{Source: *pol.Sources[name]}
	r.Line = 0
	r.Columns = slices.Sorted(slices.Values(r.Columns))
	for _, action := range pol.Actions {
		for _, rule := range action.Rules {
			if strings.Contains(rule.When, name) {
				r.conditions = append(r.conditions, rule.When)
			}
		}
	}
	slices.Sort(r.conditions)
	return r
}

// id is equal for two readings that make the same table of the same file.
func (r reading) id() string { return fmt.Sprintf("%#v", r) }

// loaded is one source's file and its last good table.
type loaded struct {
	reading
	file    file
	table   *record.Table
	problem error
}

func (p *Project) refresh(l *loaded, when patience) {
	l.file.path, l.file.limit = l.locate(p.dir), maxFileBytes
	data, changed, err := l.file.read(when)
	if !changed {
		return
	}
	if errors.Is(err, fs.ErrNotExist) {
		l.table, l.problem = record.Missing("the source "+l.Name+" has no file"), nil
		p.log.Warn("a source has no file, and proves nothing", "source", l.Name, "file", l.file.path)
		return
	}
	var table *record.Table
	if err == nil {
		if table, err = l.parse(l.file.path, data); err != nil {
			err = fmt.Errorf("%s: %w", l.file.path, err)
		}
	}
	switch l.problem = err; {
	case err == nil:
		l.table = table
	case l.table == nil:
		l.table = record.Missing("the file of the source " + l.Name + " cannot be read")
	}
	p.report(l.file.path, err)
}

// locate returns the source's file or, if there is none, where it is expected.
func (r reading) locate(dir string) string {
	if filepath.IsAbs(r.File) {
		return r.File
	}
	if r.File != "" {
		return filepath.Join(dir, r.File)
	}
	for _, folder := range []string{".", "data"} {
		for _, extension := range []string{".csv", ".xlsx", ".json"} {
			if path := filepath.Join(dir, folder, r.Name+extension); stat(path) != nil {
				return path
			}
		}
	}
	return filepath.Join(dir, "data", r.Name+".csv")
}

func (r reading) parse(path string, data []byte) (*record.Table, error) {
	switch extension := strings.ToLower(filepath.Ext(path)); extension {
	case ".json":
		return r.fromJSON(data)
	case ".xlsx", ".xls", ".ods", ".numbers":
		return nil, fmt.Errorf("%s files are not read: save it as .csv", extension)
	}
	s, err := r.readCSV(data)
	if err != nil {
		return nil, err
	}
	return r.fromSheet(s)
}
