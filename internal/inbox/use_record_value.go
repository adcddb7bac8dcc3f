package inbox

import (
	"slices"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// useRecordValue puts a record's value in the place of one that differs from it.
func (in *Inbox) useRecordValue(v *visit) error {
	o, err := v.open()
	if err != nil {
		return err
	}
	noValue := refuse(gate.Conflict, "The record has no single value to take now. Edit the value instead.")
	d := newDraft(o, false)
	all := d.allFields()
	i := slices.IndexFunc(all, func(field formField) bool { return inputName(field.path) == v.form("field") })
	if i < 0 {
		return v.answered(nil, noValue, "")
	}
	field := all[i]
	value, err := field.parse(field.checked.Expected)
	if err != nil {
		return v.answered(nil, noValue, "")
	}
	d.set(field, &proposal.Field{Value: value, SourceRef: field.checked.Source + ":" + field.checked.Key})
	edit := d.edit(v.form("digest"), v.openFor())
	after, err := in.Gate.Preview(v.ctx(), v.caller, o.P.ID, edit)
	if err != nil {
		return v.answered(nil, err, "")
	}
	if !slices.ContainsFunc(after.Revision.Decision.Fields, func(f policy.Checked) bool { return f.Path == field.path && f.Verified }) {
		return v.answered(nil, noValue, "")
	}
	p, err := v.editFromCard(o, edit)
	return v.answered(p, err, "It now has the record's value, and needs approval as it stands.")
}

// allFields returns the draft's own fields, and those of its lines.
func (d *draft) allFields() []formField {
	all := d.topFields()
	for i, line := range d.next.Lines {
		all = append(all, d.fieldsIn(d.P.Action, line.Fields, proposal.LinePath(i, ""), proposal.LinePath(i, ""))...)
	}
	return all
}

// MayUseAnyRecord reports whether the card offers a record's value anywhere.
func (c *cardPage) MayUseAnyRecord() bool { return slices.ContainsFunc(c.Fields(), c.MayUseRecord) }
