package store

import (
	"bytes"
	"errors"
	"sync/atomic"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/proposal"
)

// These bound the memory of recentRevisions.
const (
	recentSlots    = 512
	maxRecentBytes = 4 << 10
)

// recentRevisions holds the bytes of some revisions that were stored lately, so that a caller can
// decode one before it queues for SQLite's writer. They prove nothing: the writer still reads and
// hashes the stored bytes, and uses the caller's work only if it was done on the same.
type recentRevisions [recentSlots]atomic.Pointer[revisionBytes]

type revisionBytes struct {
	proposal         string
	payload, content []byte
}

func (r *recentRevisions) slot(id string) *atomic.Pointer[revisionBytes] {
	return &r[uint64(lockNumber(id))%recentSlots]
}

// Ahead is a revision that was decoded before its transaction.
type Ahead struct {
	Payload  proposal.Payload
	Revision approval.Revision

	from  *revisionBytes
	taker *approval.Proposal
}

// DecodeAhead returns what a proposal's revision probably is, for LockProposal, or nil. It makes no query.
func (s *Store) DecodeAhead(id string) *Ahead {
	a := &Ahead{from: s.recent.slot(id).Load()}
	if a.from == nil || a.from.proposal != id || decodeRevision(a.from.payload, a.from.content, &a.Payload, &a.Revision) != nil {
		return nil
	}
	return a
}

// Became reports whether p was read with this very revision.
func (a *Ahead) Became(p *approval.Proposal) bool { return a != nil && a.taker == p }

// readRevision decodes p's stored bytes. An Ahead serves once, since whoever takes it may change it.
func readRevision(p *approval.Proposal, content []byte, a *Ahead) error {
	if a == nil || a.taker != nil || !bytes.Equal(a.from.payload, p.Frozen) || !bytes.Equal(a.from.content, content) {
		return decodeRevision(p.Frozen, content, &p.Payload, &p.Revision)
	}
	p.Payload, p.Revision, a.taker = a.Payload, a.Revision, p
	return nil
}

func decodeRevision(frozen, content []byte, payload *proposal.Payload, revision *approval.Revision) (err error) {
	*payload, err = proposal.Thaw(frozen)
	return errors.Join(err, proposal.DecodeQuickly(content, revision))
}
