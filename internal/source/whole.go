package source

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A doubt says that a file which can be read may be only partly saved.
type doubt struct {
	why   string // in whole sentences, with what to do
	whole []byte // the last whole version, if one is remembered
}

// judge returns the doubt about what was just read from f, or nil. A version
// that raises none becomes the last whole one.
func (p *Project) judge(f *file, data []byte) *doubt {
	if endsItself(f.path) {
		return nil
	}
	f.copy = p.copyOf(f.path)
	f.copySeen = stat(f.copy)
	whole, err := os.ReadFile(f.copy)
	if err == nil && bytes.Equal(whole, data) {
		return nil
	}
	name := p.nameOf(f.path)
	var sign string
	advice := "If it is complete, run: countersign accept " + name
	switch {
	case f.writing:
		sign, advice = "a program still has it open for writing", "Let that program finish, or close it."
	case err == nil && wasWhole(f.copy, data) && !bytes.HasPrefix(whole, data): // going back
	case err == nil:
		sign = looksCut(whole, data, f == &p.policyFile)
	case !errors.Is(err, fs.ErrNotExist):
		sign = "its last whole version cannot be read"
	}
	if sign == "" {
		p.remember(f.path, data)
		return nil
	}
	f.doubted = true
	d := &doubt{fmt.Sprintf("%s may be only partly saved, because %s. %s", name, sign, advice), whole}
	p.log.Warn("a file may be only partly saved, so what rests on it goes to a person", "file", f.path, "problem", d.why)
	return d
}

// doubtMayHaveEnded reports whether the writer of a doubted file has gone, or
// somebody has accepted it, while the file stayed the same.
func (f *file) doubtMayHaveEnded() bool {
	return f.doubted && same(f.seen, f.asRead) && (f.writing && !beingWritten(f.path) || !same(stat(f.copy), f.copySeen))
}

// files returns the policy's file and those of its sources, each with what is broken in it.
func (p *Project) files() map[*file]error {
	files := map[*file]error{&p.policyFile: p.policyProblem}
	for _, l := range p.loaded {
		files[&l.file] = l.problem
	}
	return files
}

// Remember keeps a copy of each whole file, from now on, so that any process
// that opens the project later can tell when one has lost its end.
func (p *Project) Remember() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remembers = true
	for f, problem := range p.files() {
		if problem != nil || f.doubted || endsItself(f.path) {
			continue
		}
		if data, err := readFile(f.path, f.limit); err == nil && sha256.Sum256(data) == f.sum {
			p.remember(f.path, data)
		}
	}
}

// Accept takes a person's word that one of the project's files is whole as it
// was last read. A server that runs on the project follows by itself.
func (p *Project) Accept(path string) (isPolicy bool, err error) {
	defer p.Reload()
	p.mu.Lock()
	defer p.mu.Unlock()
	named, err := os.Stat(path)
	if err != nil {
		return false, err
	}
	for f, problem := range p.files() {
		if info := stat(f.path); info == nil || !os.SameFile(named, info) {
			continue
		}
		data, err := readFile(f.path, f.limit)
		switch {
		case err != nil || problem != nil:
			return false, errors.Join(err, problem)
		case f.doubted && f.writing || sha256.Sum256(data) != f.sum:
			return false, fmt.Errorf("a program is still writing %s: let it finish, or close it", path)
		}
		return f == &p.policyFile, p.keep(f.path, data)
	}
	return false, fmt.Errorf("%s is neither the policy nor the file of one of its sources", path)
}
