package store

import (
	"crypto/rand"
	"errors"

	"github.com/ncruces/go-sqlite3/vfs"
)

// maxJoined bounds the bytes that wait to be written together.
const maxJoined = 256 << 10

// A walJoiner is the writer's file system. SQLite writes a commit to the
// write-ahead log with two system calls a page, and this joins them into one.
//
// It holds bytes back only from the start of a commit to its sync, in which time
// SQLite has the write lock and has told no other connection of them.
type walJoiner struct {
	vfs.VFSFilename
	name    string
	entries *lockedEntries

	joining bool
	pending []byte
	offset  int64 // of pending
}

func newWALJoiner(entries *lockedEntries) *walJoiner {
	j := &walJoiner{VFSFilename: vfs.Find("os").(vfs.VFSFilename), name: rand.Text(), entries: entries}
	vfs.Register(j.name, j)
	return j
}

// commit runs a commit. What a failed one has left is dropped: written later, it could overwrite another process's.
func (j *walJoiner) commit(commit func() error) error {
	j.joining = true
	defer func() { j.joining, j.pending = false, j.pending[:0] }()
	if err := commit(); err != nil || len(j.pending) == 0 {
		return err
	}
	return errors.New("a commit was not synced")
}

func (j *walJoiner) OpenFilename(name *vfs.Filename, flags vfs.OpenFlag) (vfs.File, vfs.OpenFlag, error) {
	file, opened, err := j.VFSFilename.OpenFilename(name, flags)
	if err == nil && flags&vfs.OPEN_WAL != 0 {
		file = joinedWAL{file, j}
	}
	return file, opened, err
}

type joinedWAL struct {
	vfs.File
	*walJoiner
}

func (w joinedWAL) flush() (err error) {
	if len(w.pending) > 0 {
		_, err = w.File.WriteAt(w.pending, w.offset)
		w.pending = w.pending[:0]
	}
	return err
}

func (w joinedWAL) WriteAt(p []byte, offset int64) (int, error) {
	if !w.joining {
		return w.File.WriteAt(p, offset)
	}
	if offset != w.offset+int64(len(w.pending)) || len(w.pending) >= maxJoined {
		if err := w.flush(); err != nil {
			return 0, err
		}
		w.offset = offset
	}
	w.pending = append(w.pending, p...)
	return len(p), nil
}

func (w joinedWAL) ReadAt(p []byte, offset int64) (int, error) {
	if err := w.flush(); err != nil {
		return 0, err
	}
	return w.File.ReadAt(p, offset)
}

func (w joinedWAL) Sync(flags vfs.SyncFlag) error {
	if err := w.flush(); err != nil {
		return err
	}
	if w.joining { // so the write lock is held until the sync has ended
		w.joining = false
		w.entries.stillLocked()
		defer w.entries.unlocking()
	}
	return w.File.Sync(flags)
}
