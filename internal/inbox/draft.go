package inbox

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// A draft is a proposal's payload while a person changes it.
type draft struct {
	opened
	// Aside says that they start a reply afresh.
	Aside bool
	// base is what they start from, and next what it has become.
	base, next proposal.Payload
	// checked and marks are what the gate found in base.
	checked map[string]policy.Checked
	marks   []policy.Mark
	// written holds the paths, in next, of what they wrote.
	written map[string]bool
}

func newDraft(o opened, aside bool) *draft {
	afresh := proposal.Change{SetAside: aside}
	d := &draft{
		opened: o, Aside: aside, base: afresh.Apply(o.P.Payload), next: afresh.Apply(o.P.Payload),
		checked: map[string]policy.Checked{}, written: map[string]bool{},
	}
	d.next.Lines = slices.Clone(d.next.Lines)
	for i, line := range d.next.Lines {
		d.next.Lines[i].Fields = map[string]proposal.Field{}
		maps.Copy(d.next.Lines[i].Fields, line.Fields)
	}
	if !aside {
		d.marks = o.P.Revision.Decision.Marks
		for _, f := range o.P.Revision.Decision.Fields {
			d.checked[f.Path] = f
		}
	}
	return d
}

// set writes a value or, given nil, removes it.
func (d *draft) set(field formField, f *proposal.Field) {
	if d.written[field.path] = true; f == nil {
		delete(field.in, field.name)
	} else {
		field.in[field.name] = *f
	}
	args := field.in
	if field.at != nil {
		args = field.putBack(f)
	}
	if field.step != "" {
		step := d.next.Fields[field.step]
		step.Value = proposal.Value(proposal.Encode(proposal.Payload{Fields: args}.Args()))
		d.next.Fields[field.step] = step
	}
}

func (d *draft) change() proposal.Change {
	c := proposal.Change{
		SetAside: d.Aside, Fields: map[string]*proposal.Field{}, Lines: ifOther(d.base.Lines, d.next.Lines), Subject: ifOther(d.base.Subject, d.next.Subject),
		BodyTemplate: ifOther(d.base.BodyTemplate, d.next.BodyTemplate),
	}
	if len(d.next.Attachments) != len(d.base.Attachments) {
		c.Attachments = &d.next.Attachments
	}
	for name := range d.base.Fields {
		if _, kept := d.next.Fields[name]; !kept {
			c.Fields[name] = nil
		}
	}
	for name, f := range d.next.Fields {
		if old, had := d.base.Fields[name]; !had || old != f {
			c.Fields[name] = &f
		}
	}
	return c
}

// ifOther returns nil if a part of a payload is as it was.
func ifOther[T any](was, is T) *T {
	if slices.Equal(proposal.Encode(was), proposal.Encode(is)) {
		return nil
	}
	return &is
}

// empty reports that there is nothing to save. A draft is not set aside for no reply at all.
func (d *draft) empty() bool {
	if d.Aside {
		return strings.TrimSpace(d.next.BodyTemplate) == ""
	}
	return len(d.written) == 0 && string(proposal.Encode(d.change())) == "{}"
}

// edit names just what was written. The gate would otherwise take a change to
// one line as the person's word for every value that the agent gave in the others.
func (d *draft) edit(digest string, open time.Duration) gate.Edit {
	return gate.Edit{Change: d.change(), Digest: digest, Open: open, Again: d.Again, Written: append([]string{}, slices.Sorted(maps.Keys(d.written))...)}
}
