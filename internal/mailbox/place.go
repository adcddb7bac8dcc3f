package mailbox

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
)

// A place is how far a folder has been read. Its exported members are the stored cursor.
type place struct {
	Validity uint32   `json:"uidvalidity"`
	UID      imap.UID `json:"uid"`
	Refused  imap.UID `json:"refused,omitempty"`

	name string
	// backlog holds the sorted fingerprints of the mail that was there at the
	// first run. UIDs and dates do not survive a migration; these do.
	backlog []uint64
}

func (p *place) save(ctx context.Context, k Keeper) error {
	value, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return k.SaveCursor(ctx, p.name, value)
}

func (p *place) backlogName() string { return p.name + "#backlog" }

func (p *place) inBacklog(fingerprint uint64) bool {
	_, found := slices.BinarySearch(p.backlog, fingerprint)
	return found
}

func fingerprint(header []byte, received time.Time) uint64 {
	identity, unique := identify(header)
	if !unique {
		identity += received.UTC().Format(time.RFC3339)
	}
	sum := sha256.Sum256([]byte(identity))
	return binary.BigEndian.Uint64(sum[:])
}

// resume loads the folder's place. If the server has renumbered the folder, it
// starts again from the top: the backlog is known by its fingerprints, and
// handled mail by its keys.
func (w *watch) resume(ctx context.Context, state *imap.SelectData) error {
	p := &w.place
	cursor, err := w.keeper.Cursor(ctx, p.name)
	if err != nil {
		return err
	}
	if len(cursor) == 0 {
		return w.baseline(ctx, state)
	}
	if err := json.Unmarshal(cursor, p); err != nil {
		return fmt.Errorf("the stored cursor of %s: %w", w.folder, err)
	}
	stored, err := w.keeper.Cursor(ctx, p.backlogName())
	if err != nil {
		return err
	}
	for ; len(stored) >= 8; stored = stored[8:] {
		p.backlog = append(p.backlog, binary.BigEndian.Uint64(stored))
	}
	// A folder restored from a backup keeps its UIDVALIDITY, and reuses UIDs.
	if p.Validity != state.UIDValidity || state.UIDNext != 0 && state.UIDNext <= p.UID {
		p.Validity, p.UID, p.Refused = state.UIDValidity, 0, 0
		return p.save(ctx, w.keeper)
	}
	return nil
}

// baseline marks what the folder held when it was opened as none of the desk's business.
func (w *watch) baseline(ctx context.Context, state *imap.SelectData) error {
	p := &w.place
	p.Validity = state.UIDValidity
	err := w.list(1, func(l listing) {
		if state.UIDNext == 0 || l.uid < state.UIDNext {
			p.UID = max(p.UID, l.uid)
			p.backlog = append(p.backlog, l.print)
		}
	})
	if err != nil {
		return err
	}
	slices.Sort(p.backlog)
	stored := make([]byte, 0, 8*len(p.backlog))
	for _, fingerprint := range p.backlog {
		stored = binary.BigEndian.AppendUint64(stored, fingerprint)
	}
	if err := w.keeper.SaveCursor(ctx, p.backlogName(), stored); err != nil {
		return err
	}
	return p.save(ctx, w.keeper)
}
