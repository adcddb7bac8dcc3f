package record

import (
	"crypto/sha256"
	"encoding/hex"
)

// Snapshot is what a Finder answered, kept so that a decision can be made again.
// As a Finder it answers the same, and fails what was never asked.
type Snapshot struct {
	// Records holds the lookups, by source and folded key.
	Records map[string]map[string]Found `json:"records,omitempty"`
	// Keys holds the keys that texts named and queries found, by source and the SHA-256 of the question.
	Keys map[string]map[string][]string `json:"keys,omitempty"`
}

func textDigest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

// Find implements Finder.
func (s Snapshot) Find(source, key string) Found { return s.Replay().Find(source, key) }

// Named implements Finder.
func (s Snapshot) Named(source, text string) []string { return s.Replay().Named(source, text) }

// Search implements Finder.
func (s Snapshot) Search(source string, q Query) []string { return s.Replay().Search(source, q) }

// Replay returns a Finder that answers as s does, and notices what s lacks.
func (s Snapshot) Replay() *Replay { return &Replay{snapshot: s} }

// Replay answers from a Snapshot. It is for one goroutine.
type Replay struct {
	snapshot Snapshot
	missed   bool
}

// Missed tells whether anything was asked that the snapshot does not hold.
func (r *Replay) Missed() bool { return r.missed }

// Find implements Finder.
func (r *Replay) Find(source, key string) Found {
	found, ok := r.snapshot.Records[source][FoldKey(key)]
	if !ok {
		r.missed = true
		return Found{Failed: true}
	}
	return found
}

// Named implements Finder.
func (r *Replay) Named(source, text string) []string {
	keys, ok := r.snapshot.Keys[source][textDigest(text)]
	r.missed = r.missed || !ok
	return keys
}

// Search implements Finder.
func (r *Replay) Search(source string, q Query) []string { return r.Named(source, q.question()) }

// Recorder is a Finder that remembers another's answers. It is for one goroutine.
type Recorder struct {
	finder   Finder
	snapshot Snapshot
}

// Record returns a Recorder of f.
func Record(f Finder) *Recorder { return &Recorder{finder: f} }

// Snapshot returns the answers given. Take it after the last lookup.
func (r *Recorder) Snapshot() Snapshot { return r.snapshot }

// Find implements Finder.
func (r *Recorder) Find(source, key string) Found {
	found := r.finder.Find(source, key)
	remember(&r.snapshot.Records, source, FoldKey(key), found)
	return found
}

// Named implements Finder.
func (r *Recorder) Named(source, text string) []string {
	keys := r.finder.Named(source, text)
	remember(&r.snapshot.Keys, source, textDigest(text), keys)
	return keys
}

// Search implements Finder.
func (r *Recorder) Search(source string, q Query) []string {
	keys := r.finder.Search(source, q)
	remember(&r.snapshot.Keys, source, textDigest(q.question()), keys)
	return keys
}

// question starts with a byte that is in no text, so that it is never taken for one that Named was asked about.
func (q Query) question() string { return "\xff" + q.kind() + "\xff" + q.Initial + "\xff" + q.Text }

func remember[T any](answers *map[string]map[string]T, source, question string, answer T) {
	if *answers == nil {
		*answers = map[string]map[string]T{}
	}
	if (*answers)[source] == nil {
		(*answers)[source] = map[string]T{}
	}
	(*answers)[source][question] = answer
}
