package audit

import (
	"fmt"

	"github.com/countersign-project/countersign/internal/approval"
)

// Moves follows the proposals that have not ended. It finds a row that was
// changed behind the gate's back and then acted on, after which the row and
// its last event agree again.
type Moves map[string]position

type position struct {
	status approval.Status
	digest string
}

func ended(s approval.Status) bool {
	return !s.Open() && s != approval.Executing && s != approval.Unknown
}

// Take checks the next event of the log against the one before it of its proposal.
func (m Moves) Take(e Event) []Finding {
	if e.Proposal == "" {
		return nil
	}
	was, open := m[e.Proposal]
	if m[e.Proposal] = (position{e.Status, e.Digest}); ended(e.Status) {
		delete(m, e.Proposal)
	}
	var wrong string
	switch {
	case !open && e.Kind != Proposed && (!ended(e.Status) || e.Kind == Started):
		wrong = fmt.Sprintf("it became %s after it had ended, or before it was proposed", e.Status)
	case !open:
	case !was.status.MayBecome(e.Status), e.Kind == Started && was.status != approval.Approved,
		was.status == approval.Pending && e.Status == approval.Approved && e.Kind != Approved:
		wrong = fmt.Sprintf("it went from %s to %s, and the log does not show how", was.status, e.Status)
	case was.digest != e.Digest && (e.Kind == Proposed || !e.Kind.Revises()):
		wrong = "its digest changed without an edit"
	}
	if wrong == "" {
		return nil
	}
	return []Finding{e.Found(ProposalChanged, wrong)}
}
