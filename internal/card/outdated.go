package card

import (
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// mostChanges is how many changed values a card spells out.
const mostChanges = 10

// Outdate compares the card of p with the decision that p would get now. It takes back the
// proof of each value whose record has changed, and says why an approval would no longer hold.
// A record's new value is told only to whoever owns it.
func (c *Card) Outdate(p *approval.Proposal, now policy.Decision, pol *policy.Policy, owns func(owner string) bool) (changes []string) {
	why, stale := policy.Stale(p.Revision.Decision, now)
	if !stale {
		return nil
	}
	fresh := *p
	fresh.Revision.Decision = now
	fields, changed := map[string]Field{}, map[string]bool{}
	for _, f := range Of(&fresh, pol).Fields() {
		fields[f.Path] = f
	}
	for old, is := range policy.Changed(p.Revision.Decision, now) {
		f := fields[old.Path]
		what := f.Label
		if f.Of != "" {
			what += " of " + f.Of
		}
		switch changed[old.Path] = true; {
		case f.Record != "" && owns(is.Owner):
			changes = append(changes, what+": the record now says "+f.Record+", and this has "+Clip(f.Value, 200)+".")
		case f.Record != "":
			changes = append(changes, what+": the record has changed. "+Label(is.Owner)+" can take its new value.")
		default:
			changes = append(changes, what+": the record has changed, or cannot be read.")
		}
	}
	for _, part := range c.Parts {
		disprove(part.Fields, changed)
	}
	if len(changes) > mostChanges {
		changes = append(changes[:mostChanges], "More values have changed.")
	}
	if len(changes) == 0 || now.Verdict == policy.Block {
		changes = append(changes, Line(InWords(pol, why)))
	}
	return changes
}

// disprove reports whether any of the fields is at one of the paths.
func disprove(fields []Field, paths map[string]bool) (found bool) {
	for i := range fields {
		f := &fields[i]
		if disprove(f.Members, paths) || paths[f.Path] {
			f.Channel, f.Origin, f.Record, f.Problems = proposal.Context, "Checked earlier", "", []string{"Its record has changed since."}
			found = true
		}
	}
	return found
}
