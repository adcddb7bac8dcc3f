package audit

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"golang.org/x/mod/sumdb/tlog"
)

// SealSize is how many events one seal takes before the next begins. The last
// seal is written again whenever it grows, so a larger one costs more each time.
const SealSize = 256

const leafBytes = 8 + tlog.HashSize

// Seal is a run of the tree's leaves, and the signed checkpoint at its end. The
// zero Seal is the start of an empty log.
type Seal struct {
	Before     Tree
	Leaves     []Leaf
	Checkpoint string
	Signer     string // the public key
}

// Tree returns the tree up to the seal's end.
func (s Seal) Tree() Tree { return s.Before.with(s.Leaves) }

// Last returns the sequence number of the seal's last event, or 0.
func (s Seal) Last() int64 {
	if len(s.Leaves) == 0 {
		return 0
	}
	return s.Leaves[len(s.Leaves)-1].Seq
}

// Signed reports whether the checkpoint is Signer's, and is that of the seal's tree.
func (s Seal) Signed() bool { return s.Tree().checkpoint().signedBy(s.Checkpoint, s.Signer) }

// Follows reports whether the seal goes on from t.
func (s Seal) Follows(t Tree) bool {
	return s.Before.Size == t.Size && slices.Equal(s.Before.peaks, t.peaks)
}

// Spans reports whether a checkpoint's last event is one of the seal's.
func (s Seal) Spans(c Checkpoint) bool {
	return s.Before.Size < c.Size && c.Size <= s.Before.Size+int64(len(s.Leaves))
}

// Bears reports whether the seal spans a checkpoint, and agrees with it.
func (s Seal) Bears(c Checkpoint) bool {
	return s.Spans(c) && s.Before.with(s.Leaves[:c.Size-s.Before.Size]).checkpoint() == c
}

// Extend returns the seals that add leaves to the log which s ends. The first
// takes the place of s, unless s is full.
func (s Seal) Extend(leaves []Leaf, key Key) ([]Seal, error) {
	var seals []Seal
	for len(leaves) > 0 {
		if len(s.Leaves) >= SealSize {
			s = Seal{Before: s.Tree()}
		}
		n := min(SealSize-len(s.Leaves), len(leaves))
		s.Leaves, s.Signer, leaves = slices.Concat(s.Leaves, leaves[:n]), key.Public, leaves[n:]
		var err error
		if s.Checkpoint, err = key.sign(s.Tree().checkpoint()); err != nil {
			return nil, err
		}
		seals = append(seals, s)
	}
	return seals, nil
}

// Pack returns the stored form of the tree before the seal, and of its leaves.
func (s Seal) Pack() (peaks, leaves []byte) {
	peaks = []byte{}
	for _, peak := range s.Before.peaks {
		peaks = append(peaks, peak[:]...)
	}
	for _, leaf := range s.Leaves {
		leaves = append(binary.BigEndian.AppendUint64(leaves, uint64(leaf.Seq)), leaf.Hash[:]...)
	}
	return peaks, leaves
}

// Unpack reads what Pack wrote. Damaged bytes give a seal that is not Signed.
func Unpack(start int64, peaks, leaves []byte) Seal {
	s := Seal{Before: Tree{Size: start, peaks: make([]tlog.Hash, bits.OnesCount64(uint64(start)))}}
	for i := range s.Before.peaks {
		peaks = peaks[copy(s.Before.peaks[i][:], peaks):]
	}
	for ; len(leaves) >= leafBytes; leaves = leaves[leafBytes:] {
		s.Leaves = append(s.Leaves, Leaf{int64(binary.BigEndian.Uint64(leaves)), tlog.Hash(leaves[8:leafBytes])})
	}
	return s
}
