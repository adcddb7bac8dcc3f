package source

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"

	"github.com/countersign-project/countersign/internal/wholefile"
)

// nameOf returns a file's path from the policy's folder.
func (p *Project) nameOf(path string) string {
	if name, err := filepath.Rel(p.dir, path); err == nil && filepath.IsLocal(name) {
		return filepath.ToSlash(name)
	}
	abs, _ := filepath.Abs(path) // fails only without a working directory
	return abs
}

// copyOf returns where a file's last whole version is kept, or "".
func (p *Project) copyOf(path string) string {
	if p.state == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(p.nameOf(path)))
	return filepath.Join(p.state, "whole", hex.EncodeToString(sum[:6])+"-"+filepath.Base(path))
}

func (p *Project) remember(path string, data []byte) {
	if !p.remembers {
		return
	}
	if err := p.keep(path, data); err != nil {
		p.log.Error("a file's whole version was not kept, so the next one is compared with an older one", "file", path, "problem", err.Error())
	}
}

// keep replaces a file's last whole version.
func (p *Project) keep(path string, data []byte) error {
	to := p.copyOf(path)
	if to == "" || endsItself(path) {
		return nil
	}
	sums, _ := os.ReadFile(to + sumsSuffix) // without them, going back raises a doubt
	if sum := sha256.Sum256(data); !bytes.Contains(sums, sum[:]) {
		sums = append(sums[max(0, len(sums)-(maxSums-1)*sha256.Size):], sum[:]...)
	}
	return errors.Join(wholefile.Write(to, data), wholefile.Write(to+sumsSuffix, sums))
}

// Beside a file's copy stand the hashes of its latest whole versions.
const (
	sumsSuffix = ".sums"
	maxSums    = 100
)

func wasWhole(copyPath string, data []byte) bool {
	sums, _ := os.ReadFile(copyPath + sumsSuffix) // as in keep
	sum := sha256.Sum256(data)
	return bytes.Contains(sums, sum[:])
}
