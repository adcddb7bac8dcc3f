package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// take puts a record's value in the place of one that differs from it.
func (in *Inbox) take(v *visit) error {
	o, err := v.open()
	if err != nil {
		return err
	}
	noValue := refuse(gate.Conflict, "The record has no single value to take now. Edit the value instead.")
	d := newDraft(o)
	all := d.slots()
	i := slices.IndexFunc(all, func(s slot) bool { return slotName(s.path) == v.form("field") })
	if i < 0 {
		return v.answered(nil, noValue, "")
	}
	s := all[i]
	value, err := s.parse(s.checked.Expected)
	if err != nil {
		return v.answered(nil, noValue, "")
	}
	d.set(s, &proposal.Field{Value: value, SourceRef: s.checked.Source + ":" + s.checked.Key})
	edit := d.edit(v)
	after, err := in.Gate.Preview(v.ctx(), v.caller, o.P.ID, edit)
	if err != nil {
		return v.answered(nil, err, "")
	}
	if !slices.ContainsFunc(after.Revision.Decision.Fields, func(f policy.Checked) bool { return f.Path == s.path && f.Verified }) {
		return v.answered(nil, noValue, "")
	}
	p, err := in.Gate.Edit(v.ctx(), v.caller, o.P.ID, edit)
	return v.answered(p, err, "It now has the record's value, and needs approval as it stands.")
}
