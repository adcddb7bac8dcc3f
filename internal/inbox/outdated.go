package inbox

import (
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// decideNow returns the decision that a proposal would get on the records and the policy of this moment.
func (v *visit) decideNow(o opened) (policy.Decision, error) {
	payload, facts := proposal.Change{}.Apply(o.P.Payload), o.P.Revision.Facts
	facts.Now = o.now
	records, err := v.in.Gate.LookUp(v.ctx(), v.caller, func(records record.Finder) { o.pol.Decide(payload, records, facts) })
	if err != nil {
		return policy.Decision{}, err
	}
	return o.pol.Decide(payload, records, facts), nil
}

// addOutdated says beforehand what the gate would find after the last approval.
func (v *visit) addOutdated(c *cardPage) error {
	if !c.Pending() || !c.whole() || c.NoText() || c.P.Revision.Decision.MustWrite() { // whatever is written is decided afresh
		return nil
	}
	now, err := v.decideNow(c.opened)
	if err != nil {
		return err
	}
	c.Outdated = c.Outdate(c.P, now, c.pol, c.owns)
	c.MayUpdate = len(c.Outdated) > 0 && c.Asked() && now.Verdict != policy.Block
	return nil
}

// MayApprove is false where the gate would cancel the proposal in place of running it.
func (c *cardPage) MayApprove() bool { return len(c.Outdated) == 0 && c.opened.MayApprove() }

// update has a proposal decided afresh, with the new value of each changed record that this person may take.
func (in *Inbox) update(v *visit) error {
	o, err := v.open()
	if err != nil {
		return err
	}
	now, err := v.decideNow(o)
	if err != nil {
		return v.answered(nil, err, "")
	}
	if _, stale := policy.Stale(o.P.Revision.Decision, now); !stale {
		return v.redirect(o.Path(), "It is up to date.")
	}
	d, changed := newDraft(o, false), map[string]policy.Checked{}
	for _, is := range policy.Changed(o.P.Revision.Decision, now) {
		changed[is.Path] = is
	}
	var taken []string
	for _, field := range d.allFields() {
		is := changed[field.path]
		if value, err := field.parse(is.Expected); err == nil && is.Expected != "" && !is.Verified && o.mayChange(is.Path, is.Owner, is.Tier) {
			d.set(field, &proposal.Field{Value: value, SourceRef: is.Source + ":" + is.Key})
			taken = append(taken, field.path)
		}
	}
	edit := d.edit(v.form("digest"), v.openFor())
	edit.Taken = taken
	p, err := v.editFromCard(o, edit)
	return v.answered(p, err, "It was checked again, and needs approval as it now stands.")
}
