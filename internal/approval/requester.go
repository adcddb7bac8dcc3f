package approval

import "slices"

// ShownTo returns the proposal as a person who may see it reads it. Someone who
// is only its requester reads nothing that reviewers wrote for the agent or for
// each other, nor a preview or the cause of a failure.
func (p *Proposal) ShownTo(who Person) *Proposal {
	if who.Known() {
		return p
	}
	shown := *p
	shown.Outcome.Message, shown.Revision.Because, shown.Revision.Previews = "", "", nil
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
