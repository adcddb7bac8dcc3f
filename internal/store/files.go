package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// ErrMisplaced refuses to use a SQLite database whose file is no longer under its
// name. Writes to it would succeed, and be gone at the next start.
var ErrMisplaced = errors.New("the database's file was moved, deleted or replaced: put it back, or restart")

// files are those of an open SQLite database, as they were when it was opened.
type files map[string]fs.FileInfo

func statFiles(paths ...string) (files, error) {
	f := files{}
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		f[path] = info
	}
	return f, nil
}

// inPlace returns ErrMisplaced unless each name still leads to the same file.
func (f files) inPlace() error {
	for path, was := range f {
		if now, err := os.Stat(path); err != nil || !os.SameFile(was, now) {
			return fmt.Errorf("%w (%s)", ErrMisplaced, path)
		}
	}
	return nil
}
