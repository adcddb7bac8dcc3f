package approval

import (
	"slices"

	"github.com/countersign-project/countersign/internal/record"
)

// ShownTo returns the proposal as a person who may see it reads it. Someone whom
// the policy does not name reads nothing that reviewers wrote for the agent or for each
// other, nor the cause of a failure, nor a record: an agent can name any tenant's.
func (p *Proposal) ShownTo(who Person) *Proposal {
	if who.Known() {
		return p
	}
	shown := *p
	shown.Outcome.Message, shown.Revision.Because = "", ""
	if !who.NamedInData(p) { // a preview is for those who approve it
		shown.Revision.Previews = nil
	}
	if who.Address != p.Requester() {
		shown.Outcome.Output = ""
	}
	shown.Revision.Records, shown.Revision.Decision.Fields = record.Snapshot{}, slices.Clone(p.Revision.Decision.Fields)
	for i := range shown.Revision.Decision.Fields {
		f := &shown.Revision.Decision.Fields[i]
		f.Expected, f.Working, f.Cells, f.Vouchers = "", "", nil, slices.Clone(f.Vouchers)
		for j := range f.Vouchers {
			f.Vouchers[j].Name = ""
		}
	}
	if stop := p.Revision.Facts.Stop; stop != nil { // it quotes the reason for an earlier no
		bare := *stop
		bare.Message = "An earlier no still holds."
		shown.Revision.Facts.Stop = &bare
		reasons := slices.Clone(p.Revision.Decision.Reasons)
		for i := range reasons {
			if reasons[i].Message == stop.Message {
				reasons[i].Message = bare.Message
			}
		}
		shown.Revision.Decision.Reasons = reasons
	}
	return &shown
}
