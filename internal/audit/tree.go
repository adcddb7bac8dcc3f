package audit

import (
	"encoding/binary"
	"slices"

	"golang.org/x/mod/sumdb/tlog"
)

// Leaf is an event's place in the tree.
type Leaf struct {
	Seq  int64
	Hash tlog.Hash
}

// Leaf hashes all of the event that is never erased. Stored seals depend on this layout for ever.
func (e Event) Leaf() Leaf {
	b := make([]byte, 0, 1024)
	b = binary.BigEndian.AppendUint64(b, uint64(e.Seq))
	b = binary.BigEndian.AppendUint64(b, uint64(e.At.UnixMicro()))
	b = appendTexts(b, string(e.Kind), e.Proposal, e.Actor, string(e.Status), e.Digest, e.ContentDigest)
	return Leaf{e.Seq, tlog.RecordHash(append(b, e.Data...))}
}

func appendTexts(b []byte, texts ...string) []byte {
	for _, text := range texts {
		b = append(binary.BigEndian.AppendUint32(b, uint32(len(text))), text...)
	}
	return b
}

// Tree is the RFC 6962 Merkle tree of the first Size events, held as the roots
// of its perfect subtrees, largest first. That is enough to go on from.
type Tree struct {
	Size  int64
	peaks []tlog.Hash
}

func (t *Tree) add(leaf tlog.Hash) {
	for n := t.Size; n&1 == 1; n >>= 1 {
		last := len(t.peaks) - 1
		leaf, t.peaks = tlog.NodeHash(t.peaks[last], leaf), t.peaks[:last]
	}
	t.Size, t.peaks = t.Size+1, append(t.peaks, leaf)
}

func (t Tree) with(leaves []Leaf) Tree {
	t.peaks = slices.Clone(t.peaks)
	for _, leaf := range leaves {
		t.add(leaf.Hash)
	}
	return t
}

// Root returns the hash of the whole tree, or zero if it is empty.
func (t Tree) Root() (root tlog.Hash) {
	for i, peak := range slices.Backward(t.peaks) {
		if i < len(t.peaks)-1 {
			peak = tlog.NodeHash(peak, root)
		}
		root = peak
	}
	return root
}
