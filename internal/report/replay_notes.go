package report

import (
	"fmt"
	"slices"

	"github.com/countersign-project/countersign/internal/policy"
)

// notesOn says where pol differs from the policy in force in a way that a replay cannot follow.
func notesOn(s Setting, pol *policy.Policy) []string {
	notes, now := []string{}, s.Policy
	taken := func(v Version) bool { return v.Version == pol.Version && v.Digest != pol.Digest }
	if taken(Version{Version: now.Version, Digest: now.Digest}) || slices.ContainsFunc(s.Versions, taken) {
		notes = append(notes, fmt.Sprintf("Another policy has had the version number %d. Raise it.", pol.Version))
	}
	if !slices.Equal(mailWords(now), mailWords(pol)) {
		notes = append(notes, "The categories, risk flags or words differ. Mail is not read again: each keeps the category, flags and topics that were found then.")
	}
	for name, a := range pol.Actions {
		if was := now.Actions[name]; was != nil && (was.Effect != a.Effect || was.Target != a.Target || was.StopFor != a.StopFor) {
			notes = append(notes, "The effect, target or stop_for of "+name+" differs. Stops and waiting siblings are taken as they stood.")
		}
	}
	for name, source := range pol.Sources {
		if was := now.Sources[name]; was != nil && whereIs(was) != whereIs(source) {
			notes = append(notes, "The source "+name+" is read differently. Its records are taken as they were read then.")
		}
	}
	slices.Sort(notes)
	return notes
}

func whereIs(s *policy.Source) [7]string {
	return [...]string{s.File, s.Sheet, s.Key, s.Breaks, s.Decimal, s.Dates, s.URL}
}

func mailWords(pol *policy.Policy) []string {
	var all []string
	for _, c := range pol.Categories {
		all = append(all, fmt.Sprint("category ", c.Name, c.Words))
	}
	for _, f := range pol.RiskFlags {
		all = append(all, fmt.Sprint("flag ", f.Name, f.Words))
	}
	for _, a := range pol.Actions {
		for f := range a.AllFields() {
			if len(f.Words) > 0 {
				all = append(all, fmt.Sprint("field ", f.Name, f.Words))
			}
		}
	}
	slices.Sort(all)
	return all
}
