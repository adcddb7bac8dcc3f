package report

import (
	"cmp"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

const (
	// A record is probably stale once it was corrected this often, and more often than not.
	staleAfter = 3
	maxRecords = 50
)

type recordKey struct{ action, field, source, key string }

// content is the part of an approval.Revision that a report reads.
type content struct {
	Decision struct {
		Fields []policy.Checked `json:"fields"`
	} `json:"decision"`
	Changes []approval.Changed `json:"changes"`
}

// contentOf is empty for content that is erased or damaged, which then names no record.
func contentOf(e *entry) (c content) {
	if proposal.DecodeQuickly(e.Content, &c) != nil {
		return content{}
	}
	return c
}

// traceRecords counts each record that proved a value of a reviewed proposal,
// and each that a person then overruled. An invented value is the agent's
// fault, and an edit that the record proves too is nobody's.
func (t *Tally) traceRecords(l *life, proposed []policy.Checked) {
	quoted := map[recordKey]bool{}
	keyOf := func(c policy.Checked) recordKey { return recordKey{l.first.data.Action, c.Name, c.Source, c.Key} }
	for _, c := range proposed {
		if key := keyOf(c); c.Verified && !quoted[key] {
			quoted[key] = true
			t.records.at(key).Reviewed++
		}
	}
	for i := range l.entries {
		e := &l.entries[i]
		if e.Kind != audit.Edited || len(quoted) == 0 {
			continue
		}
		edit, changes := contentOf(e), map[string]approval.Changed{}
		for _, change := range edit.Changes {
			changes[change.Path] = change
		}
		for _, c := range edit.Decision.Fields {
			change, key := changes[c.Path], keyOf(c)
			if !quoted[key] || c.Verified || change.Before == "" || change.After == "" {
				continue
			}
			delete(quoted, key)
			r := t.records.at(key)
			if r.Corrected++; e.At.After(r.At) {
				r.From, r.To, r.At = change.Before.String(), change.After.String(), e.At
			}
		}
	}
}

func (t *Tally) correctedRecords() []Record {
	records := []Record{}
	for key, r := range t.records {
		if r.Corrected > 0 {
			r.Action, r.Field, r.Source, r.Key = key.action, key.field, key.source, key.key
			r.Stale = r.Corrected >= staleAfter && 2*r.Corrected > r.Reviewed
			records = append(records, *r)
		}
	}
	slices.SortFunc(records, func(a, b Record) int {
		if a.Stale != b.Stale {
			return map[bool]int{true: -1, false: 1}[a.Stale]
		}
		return cmp.Or(b.Corrected-a.Corrected, a.Reviewed-b.Reviewed,
			slices.Compare([]string{a.Source, a.Key, a.Field, a.Action}, []string{b.Source, b.Key, b.Field, b.Action}))
	})
	return records[:min(len(records), maxRecords)]
}
