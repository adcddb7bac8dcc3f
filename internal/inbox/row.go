package inbox

import (
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/policy"
)

// row is a proposal in a list.
type row struct {
	card.Card
	Subject string
	At      time.Time
	// Answered says that this person has approved it, and it waits for someone else.
	Answered bool
}

func rows(list []*approval.Proposal, pol *policy.Policy, who approval.Person) []row {
	all := make([]row, len(list))
	for i, p := range list {
		r := row{Card: card.Of(p, pol), Subject: card.Clip(p.Payload.Subject, 80), At: p.CreatedAt}
		if len(r.Reasons) > 0 && (r.Summary == "" || p.Status == approval.Blocked) && who.Known() {
			r.Summary = r.Reasons[0]
		}
		if r.Summary == "" {
			r.Summary = r.State.Sentence
		}
		if r.Customer != "" && who.Known() { // a requester reads no records
			r.Summary = r.Customer + " · " + r.Summary
		}
		if r.Mail != nil && len(r.Mail.Body) == 0 { // the row is about their mail, not a reply
			r.Subject = strings.TrimPrefix(r.Subject, "Re: ")
		}
		// A marker is many times as long as the character that it stands for.
		r.Title, r.Subject, r.Summary = card.Clip(r.Title, 80), card.Clip(r.Subject, 81), card.Clip(r.Summary, 140)
		r.Answered = p.Status == approval.Pending && slices.Contains(p.ApprovedBy(), who.Address)
		all[i] = r
	}
	return all
}
