package letter

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/countersign-project/countersign/internal/policy"
)

const largestFile = 64 << 20

// Stationery is what a policy asks a PDF to be printed on, with its files read.
type Stationery struct {
	address, footer []string
	letterhead      *picture // or nil
	font            *font    // or nil
}

// A Fault is why there is no PDF, and what to do about it.
type Fault struct {
	// Key is the one under quotation.pdf that is at fault, if any is.
	Key string
	// Cause and Remedy are clauses.
	Cause, Remedy string
}

func (f *Fault) Error() string { return f.Cause + ": " + f.Remedy }

// A Shelf keeps the last letterhead and font until their files change. Its zero
// value is ready, and it is safe for concurrent use.
type Shelf struct {
	mu         sync.Mutex
	letterhead kept[*picture]
	font       kept[*font]
}

// Stationery reads the files of a policy that asks for a PDF. It is whole only if there is no fault.
func (s *Shelf) Stationery(pol *policy.Policy) (Stationery, []*Fault) {
	dir, asked := filepath.Dir(pol.File), pol.Quotation.PDF
	s.mu.Lock()
	defer s.mu.Unlock()
	paper := Stationery{address: asked.Address, footer: asked.Footer}
	var faults []*Fault
	var err error
	if paper.letterhead, err = s.letterhead.read(dir, asked.Letterhead, parsePicture); err != nil {
		faults = append(faults, &Fault{"letterhead", fmt.Sprintf("the letterhead %s cannot be used, because %v", asked.Letterhead, err),
			"save a PNG or JPEG of the page's head under that name"})
	}
	if paper.font, err = s.font.read(dir, asked.Font, func(data []byte) (*font, error) { return parseFont("DeskFont", data) }); err != nil {
		faults = append(faults, &Fault{"font", fmt.Sprintf("the font %s cannot be used, because %v", asked.Font, err),
			"save a TrueType font (.ttf or .ttc) under that name"})
	}
	return paper, faults
}

// kept is what was made of a file.
type kept[T any] struct {
	file  fs.FileInfo
	value T
	err   error
}

// read returns the zero value for an empty name. Its errors reach cards, so they hold no path.
func (k *kept[T]) read(dir, name string, parse func([]byte) (T, error)) (none T, err error) {
	if name == "" {
		return none, nil
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	file, err := os.Stat(name)
	switch {
	case err != nil || !file.Mode().IsRegular():
		return none, errors.New("there is no such file")
	case file.Size() > largestFile:
		return none, fmt.Errorf("it is larger than %d MiB", largestFile>>20)
	case k.file != nil && os.SameFile(k.file, file) && k.file.Size() == file.Size() && k.file.ModTime().Equal(file.ModTime()):
		return k.value, k.err
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return none, fmt.Errorf("it cannot be read (%w)", errors.Unwrap(err))
	}
	k.file = file
	k.value, k.err = parse(data)
	return k.value, k.err
}
