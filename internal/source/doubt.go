package source

import (
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/record"
)

// policyDoubt holds the arguments of policy.InDoubt.
type policyDoubt struct {
	why   string
	saved *policy.Policy
}

// lastWhole returns the policy to go by after its file was read as saved. In
// doubt that is the last whole one, whose stops, limits and restrictions a cut
// may have lost.
func (p *Project) lastWhole(saved *policy.Policy, d *doubt) (*policy.Policy, *policyDoubt) {
	if d == nil {
		return saved, nil
	}
	whole, err := load.Policy(saved.File, d.whole)
	switch {
	case err != nil: // none is remembered
		return saved, &policyDoubt{why: d.why}
	case p.policyFile.writing:
		return whole, &policyDoubt{why: d.why}
	}
	return whole, &policyDoubt{d.why, saved}
}

// doubtedTable goes with a table whose file may be only partly saved.
type doubtedTable struct {
	why   string
	whole record.Set // holds the source's last whole table, or is nil
}

func (l *loaded) doubted(d *doubt) *doubtedTable {
	if d == nil {
		return nil
	}
	t := &doubtedTable{why: d.why}
	if d.whole != nil {
		if whole, err := l.parse(l.file.path, d.whole); err == nil {
			t.whole = record.Set{l.Name: whole}
		}
	}
	return t
}

// Files returns the Finder of the sources that are files.
func (r *Rules) Files() record.Finder {
	if len(r.doubted) == 0 {
		return r.Tables
	}
	return wary{r}
}

// wary finds a key in a doubted table only if the last whole version says the
// same of it. Otherwise nobody knows the record, nor that there is none.
type wary struct{ *Rules }

func (w wary) Find(source, key string) record.Found {
	found := w.Tables.Find(source, key)
	if d := w.doubted[source]; d != nil && (d.whole == nil || !found.Same(d.whole.Find(source, key))) {
		return record.Found{Failed: true, Problem: d.why}
	}
	return found
}

// Named also finds the keys that a cut has taken, so that a sentence about one
// of them is not proven by another's record.
func (w wary) Named(source, text string) []string {
	return w.inEither(source, func(tables record.Set) []string { return tables.Named(source, text) })
}

// Search also finds the records that a cut has taken, so that a namesake is not left alone with the name.
func (w wary) Search(source string, q record.Query) []string {
	return w.inEither(source, func(tables record.Set) []string { return tables.Search(source, q) })
}

func (w wary) inEither(source string, find func(record.Set) []string) []string {
	keys := find(w.Tables)
	if d := w.doubted[source]; d != nil {
		for _, key := range find(d.whole) {
			if !slices.Contains(keys, key) {
				keys = append(slices.Clip(keys), key)
			}
		}
	}
	return keys
}
