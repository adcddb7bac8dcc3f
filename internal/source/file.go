package source

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

// Limits on what is read.
const (
	maxPolicyBytes = 1 << 20
	maxFileBytes   = 64 << 20
	maxRows        = 1_000_000
	maxColumns     = 1000
	maxCells       = 10_000_000
	// maxUnpackedBytes bounds a workbook, and the text of a sheet's cells.
	maxUnpackedBytes = 256 << 20
)

const (
	pollEvery = 250 * time.Millisecond
	stillFor  = 500 * time.Millisecond
	// A file that is being written over is shorter than it was, or gone. The wait
	// only keeps an ordinary save from raising a doubt: see judge.
	shrunkStillFor = 3 * time.Second
)

// Watch picks up changed files until ctx ends. It reads a file only once its
// writer has left it alone for a moment.
func (p *Project) Watch(ctx context.Context) {
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			p.look(onceStill)
		}
	}
}

type patience bool

const (
	atOnce    patience = false
	onceStill patience = true
)

// file follows one path. A nil FileInfo stands for a file that is not there.
type file struct {
	path  string
	limit int64

	known  bool        // it has been read, or found unreadable
	asRead fs.FileInfo // at the last read
	sum    [sha256.Size]byte
	failed bool
	seen   fs.FileInfo // at the last look
	since  time.Time   // when seen was first seen

	writing  bool        // a program had it open for writing at the last read
	doubted  bool        // what was last read may be only a part of it
	copy     string      // the path of its last whole version
	copySeen fs.FileInfo // when it was last judged
}

// read returns the file's bytes, or why it has none, if that differs from the last answer.
func (f *file) read(when patience) (data []byte, changed bool, err error) {
	info := stat(f.path)
	if !same(info, f.seen) {
		f.seen, f.since = info, time.Now()
	}
	patient := when == onceStill && f.known
	if patient && !f.due() && !f.doubtMayHaveEnded() {
		return nil, false, nil
	}
	data, err = readFile(f.path, f.limit)
	// In this order: a writer that has finished since the read has changed the file.
	writing, moved := beingWritten(f.path), !same(info, stat(f.path))
	if patient && moved {
		return nil, false, nil
	}
	sum := sha256.Sum256(data)
	if err != nil {
		sum = sha256.Sum256([]byte(err.Error()))
	}
	changed = !f.known || sum != f.sum || f.doubted
	f.writing, f.doubted = writing || moved, false
	f.known, f.asRead, f.sum, f.failed = true, info, sum, err != nil
	return data, changed, err
}

// due also holds for a file that could not be read, since a lock or a
// permission can go without the file changing.
func (f *file) due() bool {
	wait := stillFor
	if f.asRead != nil && (f.seen == nil || f.seen.Size() < f.asRead.Size()) {
		wait = shrunkStillFor
	}
	return (f.failed || !same(f.seen, f.asRead)) && time.Since(f.since) >= wait
}

func stat(path string) fs.FileInfo {
	info, _ := os.Stat(path) // readFile reports the cause
	return info
}

func same(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && os.SameFile(a, b)
}

func readFile(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	if info.Size() <= limit {
		data.Grow(int(info.Size()) + bytes.MinRead)
		if _, err := data.ReadFrom(io.LimitReader(f, limit+1)); err != nil {
			return nil, err
		}
	}
	if max(info.Size(), int64(data.Len())) > limit {
		return nil, fmt.Errorf("%s: the file is larger than %d MiB", path, limit>>20)
	}
	return data.Bytes(), nil
}
