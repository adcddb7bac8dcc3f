package source

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// reading is all that a policy says about how one source is read.
type reading struct {
	policy.Source
	mentioned []string // the words of the rules that mention the source, and so the columns that they read
}

var identifier = regexp.MustCompile(`[\pL_][\pL\pN_]*`)

func readingOf(pol *policy.Policy, name string) reading {
	r := reading{Source: *pol.Sources[name]}
	r.Line = 0
	r.Columns, r.Searched = slices.Sorted(slices.Values(r.Columns)), slices.Sorted(slices.Values(r.Searched))
	for _, action := range pol.Actions {
		for _, rule := range action.Rules {
			if strings.Contains(rule.When, name) {
				r.mentioned = append(r.mentioned, identifier.FindAllString(rule.When, -1)...)
			}
		}
	}
	slices.Sort(r.mentioned)
	r.mentioned = slices.Compact(r.mentioned)
	return r
}

// named returns the columns that the policy names outside its rules.
func (r reading) named() []string {
	return slices.DeleteFunc(append([]string{r.Key, r.Breaks}, r.Columns...), func(name string) bool { return name == "" })
}

// id is equal for two readings that make the same table of the same file.
func (r reading) id() string { return fmt.Sprintf("%#v", r) }

// loaded is one source's file and its last good table.
type loaded struct {
	reading
	file    file
	table   *record.Table
	doubt   *doubtedTable // nil if the table's file was whole
	problem error
	readAt  time.Time // of table; zero if it proves nothing
	// brokenAt is when the file stopped being readable, while its last good table still proves.
	brokenAt time.Time
}

// saveTakes is how long a file that cannot be read is taken to be in the middle of a save.
// After that its last good values may be ones that somebody meant to change.
const saveTakes = 30 * time.Second

func (l *loaded) proveNothing() {
	l.table, l.doubt, l.brokenAt = record.Missing("the file of the source "+l.Name+" cannot be read"), nil, time.Time{}
	l.readAt = time.Time{}
}

func (p *Project) refresh(l *loaded, when patience, opened shelf) {
	l.file.path, l.file.limit = l.locate(p.dir), maxFileBytes
	data, changed, err := l.file.read(when)
	if !l.brokenAt.IsZero() && time.Since(l.brokenAt) >= saveTakes {
		l.proveNothing()
	}
	if !changed {
		return
	}
	if errors.Is(err, fs.ErrNotExist) {
		l.table, l.doubt, l.problem = record.Missing("the source "+l.Name+" has no file"), nil, nil
		l.readAt, l.brokenAt = time.Time{}, time.Time{}
		p.log.Warn("a source has no file, and proves nothing", "source", l.Name, "file", l.file.path)
		return
	}
	var table *record.Table
	if err == nil {
		if table, err = opened.parse(l.reading, l.file.path, data); err != nil {
			err = fmt.Errorf("%s: %w", l.file.path, err)
		}
	}
	if err == nil {
		for _, q := range l.Searches() {
			table.Prepare(q)
		}
	}
	wasGood := l.problem == nil
	switch l.problem = err; {
	case err == nil:
		l.table, l.doubt, l.brokenAt = table, l.doubted(p.judge(&l.file, data)), time.Time{}
		l.readAt = time.Now()
	case l.table == nil, errors.Is(err, errWhichSheet): // a new sheet may replace the one that was read
		l.proveNothing()
	case wasGood:
		l.brokenAt = time.Now()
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

// decode returns a file's text in UTF-8. A byte order mark may say that it is UTF-16.
func decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || utf8.Valid(text) && bytes.IndexByte(text, 0) < 0 {
		return text, err
	}
	bad := bytes.IndexFunc(text, func(r rune) bool { return r == 0 || r == utf8.RuneError })
	return nil, fmt.Errorf(`line %d has a NUL byte or is not UTF-8: save the file as UTF-8 ("CSV UTF-8" in Excel)`, 1+bytes.Count(text[:bad], []byte("\n")))
}
