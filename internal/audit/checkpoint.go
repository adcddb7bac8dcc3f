package audit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

// origin is the first line of every checkpoint. It names the layout of the leaves.
const origin = "countersign-log-1"

// Checkpoint says that the first Size events hash to Root.
type Checkpoint struct {
	Size int64
	Root tlog.Hash
}

func (t Tree) checkpoint() Checkpoint { return Checkpoint{t.Size, t.Root()} }

func (c Checkpoint) text() string { return fmt.Sprintf("%s\n%d\n%s\n", origin, c.Size, c.Root) }

// ParseCheckpoint reads a signed checkpoint as a person may have kept it. It
// does not look at the signature: a kept one is trusted for where it was kept.
func ParseCheckpoint(signed []byte) (Checkpoint, error) {
	words := strings.Fields(string(bytes.TrimPrefix(signed, []byte("\uFEFF"))))
	if len(words) >= 3 && words[0] == origin {
		size, errSize := strconv.ParseInt(words[1], 10, 64)
		root, errRoot := tlog.ParseHash(words[2])
		if errSize == nil && errRoot == nil && size > 0 {
			return Checkpoint{size, root}, nil
		}
	}
	return Checkpoint{}, errors.New("it is not a checkpoint, which starts with three lines: " + origin + ", a count and a hash")
}

// Key signs checkpoints.
type Key struct {
	// Public verifies what it signs.
	Public string
	signer note.Signer
}

// NewKey returns the text of a key file: a line with the private key, and one with the public key.
func NewKey(random io.Reader) (string, error) {
	private, public, err := note.GenerateKey(random, "countersign")
	return private + "\n" + public + "\n", err
}

// ParseKey reads what NewKey wrote.
func ParseKey(text string) (Key, error) {
	if lines := strings.Fields(text); len(lines) == 2 {
		signer, errPrivate := note.NewSigner(lines[0])
		verifier, errPublic := note.NewVerifier(lines[1])
		if errPrivate == nil && errPublic == nil && signer.KeyHash() == verifier.KeyHash() {
			return Key{Public: lines[1], signer: signer}, nil
		}
	}
	return Key{}, errors.New("it is not a signing key, which has a private and a public line")
}

// CheckPublic refuses what is not a public key.
func CheckPublic(key string) error {
	if _, err := note.NewVerifier(key); err != nil {
		return errors.New("a public key looks like countersign+1a2b3c4d+AQ…, as on the second line of a signing key's file")
	}
	return nil
}

func (k Key) sign(c Checkpoint) (string, error) {
	signed, err := note.Sign(&note.Note{Text: c.text()}, k.signer)
	return string(signed), err
}

// signedBy reports whether signed is that key's signature of c.
func (c Checkpoint) signedBy(signed, public string) bool {
	verifier, err := note.NewVerifier(public)
	if err != nil {
		return false
	}
	n, err := note.Open([]byte(signed), note.VerifierList(verifier))
	return err == nil && n.Text == c.text()
}
