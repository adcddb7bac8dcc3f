package ledger

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/store"
	"github.com/countersign-project/countersign/internal/wholefile"
)

// SigningKeyFile is the name of a node's signing key in its folder of state.
const SigningKeyFile = "signing.key"

// signingKey returns this node's key, and makes it the first time.
func (l *Ledger) signingKey() (audit.Key, error) {
	path := filepath.Join(l.opts.State, SigningKeyFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		var fresh string
		if fresh, err = audit.NewKey(rand.Reader); err == nil {
			text, err = []byte(fresh), wholefile.Write(path, []byte(fresh)) // of two made at once, the loser signs one seal
		}
	}
	if err != nil {
		return audit.Key{}, err
	}
	key, err := audit.ParseKey(string(text))
	if err != nil {
		return key, fmt.Errorf("%s: %w", path, err)
	}
	return key, nil
}

// CheckpointFile returns where the latest checkpoint of a database is kept in a
// folder of state. The name depends on where the database is and on nothing
// inside it, so that no change to the database can make it look elsewhere.
func CheckpointFile(state, database string) string {
	var place string
	if u, err := url.Parse(database); err == nil && store.IsPostgres(database) {
		place = u.Host + u.Path
	} else {
		from, _ := filepath.Abs(state) // these fail only without a working directory
		place, _ = filepath.Abs(database)
		if filepath.Dir(place) == from {
			return filepath.Join(state, filepath.Base(place)+".checkpoint")
		}
	}
	return filepath.Join(state, audit.Sum("", []byte(place))[:12]+".checkpoint")
}

// Kept is a checkpoint from outside the database, which the log must bear out.
type Kept struct {
	audit.Checkpoint
	File string
}

// ReadKept reads a checkpoint's file.
func ReadKept(file string) (Kept, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return Kept{}, err
	}
	c, err := audit.ParseCheckpoint(text)
	if err != nil {
		return Kept{}, fmt.Errorf("%s: %w", file, err)
	}
	return Kept{c, file}, nil
}

// ownKept returns the checkpoint that this node keeps, if it has one.
func (l *Ledger) ownKept() ([]Kept, error) {
	if l.opts.State == "" {
		return nil, nil
	}
	kept, err := ReadKept(CheckpointFile(l.opts.State, l.opts.Database))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return []Kept{kept}, err
}

// keep replaces this node's checkpoint with the log's latest, but only if the log
// goes on from it. Otherwise the old one is the evidence of a cut or a rewrite.
func (l *Ledger) keep(ctx context.Context, last audit.Seal) error {
	kept, err := l.ownKept()
	if err != nil {
		return err
	}
	file := CheckpointFile(l.opts.State, l.opts.Database)
	if len(kept) > 0 {
		old, tree := kept[0].Checkpoint, last.Tree()
		if old.Size == tree.Size && old.Root == tree.Root() {
			return nil
		}
		borne := false
		err := l.store.Snapshot(ctx, func(q store.Queries) error {
			return q.Seals(old.Size-audit.SealSize, func(s audit.Seal) error {
				borne, last = s.Bears(old) || borne && s.Follows(last.Tree()), s
				return nil
			})
		})
		if err != nil {
			return err
		} else if !borne {
			return fmt.Errorf("the log does not go on from the checkpoint in %s: run countersign audit verify", file)
		}
	}
	if last.Tree().Size == 0 {
		return nil
	} else if !last.Signed() {
		return errBrokenSeal
	}
	return wholefile.Write(file, []byte(last.Checkpoint))
}
