package store

import (
	"path/filepath"
	"sync/atomic"
	"testing"
)

func TestTheWriterKeepsItsConnectionUntilACommitIsTidiedUp(t *testing.T) {
	var writer atomic.Pointer[sqlite]
	var commits, released atomic.Int32
	s := must(Open(t.Context(), filepath.Join(t.TempDir(), "store.db"), Options{Commit: func(commit func() error) error {
		err := commit()
		if e := writer.Load(); e != nil {
			commits.Add(1)
			released.Add(int32(1 - e.db.Stats().InUse))
		}
		return err
	}}))(t)
	defer s.Close()
	writer.Store(s.engine.(*sqlite))
	check(t, s.Write(t.Context(), func(*Tx) error { return nil }))
	if commits.Load() == 0 || released.Load() != 0 {
		t.Errorf("the connection was free to others after %d of %d commits", released.Load(), commits.Load())
	}
}
