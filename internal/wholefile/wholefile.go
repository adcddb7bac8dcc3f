// Package wholefile writes files that are never seen half written.
package wholefile

import (
	"errors"
	"os"
	"path/filepath"
)

// Write replaces a file, for its owner alone, and makes its folder if need be.
// A crash leaves the old file or the new.
func Write(path string, data []byte) error { return WriteVia(filepath.Dir(path), path, data) }

// WriteVia is Write with the unfinished file in another folder of the same disk.
func WriteVia(scratch, path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	part, err := os.CreateTemp(scratch, ".new-*")
	if err != nil {
		return err
	}
	_, err = part.Write(data)
	if err = errors.Join(err, part.Sync(), part.Close()); err == nil {
		err = os.Rename(part.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(part.Name()))
	}
	return nil
}
