package mailbox

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
)

const (
	// keptMarks is how many of the latest mails a place remembers. Once all of
	// them have left the folder, it is read again from the top.
	keptMarks = 64
	// clockSkew is how far a server's clock may be from ours.
	clockSkew = 10 * time.Minute
	// backlogSuffix turns the name of a place into that of its backlog.
	backlogSuffix = "#backlog"
)

// A place is how far a folder has been read. Its exported members are the stored cursor.
type place struct {
	Validity uint32   `json:"uidvalidity"`
	UID      imap.UID `json:"uid"` // the highest that was passed
	// Marks are the latest mails that were passed, oldest first.
	Marks []mark `json:"marks,omitempty"`
	// Looked is a time by which all that the folder held had been seen.
	Looked  time.Time          `json:"looked,omitzero"`
	Doubted span               `json:"doubted,omitzero"`
	Stuck   map[imap.UID]stuck `json:"stuck,omitempty"`
	Sent    bool               `json:"sent,omitempty"`

	name string
	// backlog holds the sorted fingerprints of the mail that was there at the
	// first run. UIDs and dates do not survive a migration; these do.
	backlog []uint64
}

// A mark says which mail a UID stood for.
type mark struct {
	UID      imap.UID `json:"uid"`
	Print    uint64   `json:"print"`
	Received int64    `json:"received"` // in seconds
}

// A span is the mail up to a UID that arrived before a time, if one is set.
type span struct {
	UID    imap.UID  `json:"uid"`
	Before time.Time `json:"before,omitzero"`
}

func (s span) covers(m mark) bool {
	return m.UID <= s.UID && (s.Before.IsZero() || m.Received < s.Before.Unix())
}

// pass moves the place on to a mail.
func (p *place) pass(m mark) {
	if m.UID > p.UID {
		p.UID, p.Marks = m.UID, append(p.Marks[max(len(p.Marks)-keptMarks+1, 0):], m)
	}
}

// rewind goes back to where only that many marks had been made. What is then
// found again, and was there at the last look, may be no news to colleagues.
func (p *place) rewind(marks int) {
	var to imap.UID
	if p.Marks = p.Marks[:marks]; marks > 0 {
		to = p.Marks[marks-1].UID
	}
	if to < p.UID && p.Doubted.UID == 0 {
		p.Doubted = span{UID: p.UID, Before: p.surelySeen()}
	}
	p.UID = to
}

// surelySeen returns the time, by any server's clock, before which all mail had
// been seen. It is zero for a place that does not say when it was last looked at.
func (p *place) surelySeen() time.Time {
	if p.Looked.IsZero() {
		return time.Time{}
	}
	return p.Looked.Add(-clockSkew)
}

func (p *place) save(ctx context.Context, k Keeper) error {
	value, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return k.SaveCursors(ctx, map[string][]byte{p.name: value})
}

// saveWhole stores the place with its backlog, and removes those that it replaces.
func (p *place) saveWhole(ctx context.Context, k Keeper, replaced ...string) (err error) {
	values := map[string][]byte{}
	for _, name := range replaced {
		values[name], values[name+backlogSuffix] = nil, nil
	}
	slices.Sort(p.backlog)
	p.backlog = slices.Compact(p.backlog)
	backlog := make([]byte, 0, 8*len(p.backlog))
	for _, fingerprint := range p.backlog {
		backlog = binary.BigEndian.AppendUint64(backlog, fingerprint)
	}
	values[p.name+backlogSuffix] = backlog
	if values[p.name], err = json.Marshal(p); err != nil {
		return err
	}
	return k.SaveCursors(ctx, values)
}

func loadPlace(cursors map[string][]byte, name string) (place, error) {
	p := place{name: name}
	for stored := cursors[name+backlogSuffix]; len(stored) >= 8; stored = stored[8:] {
		p.backlog = append(p.backlog, binary.BigEndian.Uint64(stored))
	}
	err := json.Unmarshal(cursors[name], &p)
	return p, err
}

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
