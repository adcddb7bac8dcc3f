package source

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// File tells of the file of one of pol's sources. It is zero for a live lookup.
func (p *Project) File(pol *policy.Policy, source string) record.File {
	return p.current.Load().files[readingOf(pol, source).id()]
}

// Digest changes whenever the policy or one of its sources' files does. It knows nothing of live lookups.
func (p *Project) Digest() string {
	now := p.current.Load()
	pol, all := now.own.Policy, sha256.New()
	fmt.Fprintln(all, pol.Digest)
	for _, name := range slices.Sorted(maps.Keys(pol.Sources)) {
		fmt.Fprintf(all, "%x\n", now.sums[readingOf(pol, name).id()])
	}
	return fmt.Sprintf("%x", all.Sum(nil))
}

func (p *Project) describe(l *loaded) record.File {
	f := record.File{Name: p.nameOf(l.file.path), ReadAt: l.readAt, Missing: l.problem == nil && l.readAt.IsZero()}
	if l.problem != nil {
		f.Refusal = strings.TrimPrefix(l.problem.Error(), l.file.path+": ")
	}
	if l.doubt != nil {
		f.Doubt = l.doubt.why
	}
	return f
}
