package desk

import (
	"slices"
	"strings"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/followup"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/message"
)

// recall gives the drafter what passed between the desk and the person whom the
// reply goes to, and nothing else. Anyone can join a thread by citing a Message-ID.
func (p *pass) recall(earlier []mailroom.Letter, recipient string) {
	isRecipient := func(a message.Address) bool { return recipient != "" && strings.EqualFold(a.Address, recipient) }
	var replies []*approval.Proposal
	for _, letter := range earlier {
		m, _ := message.Parse(letter.Raw) // what was wrong with it was reported in its own turn
		with := m.To
		switch {
		case letter.Reply != nil:
			to, _ := message.ParseAddress(letter.Reply.Payload.To)
			with = []message.Address{to}
		case !letter.Ours:
			with = []message.Address{m.From}
		}
		if !slices.ContainsFunc(with, isRecipient) {
			continue
		}
		if letter.Reply != nil {
			replies = append(replies, letter.Reply)
		}
		if text := m.Parts().Text(message.NewWords, message.Signature, message.Forward); text != "" {
			p.request.Thread = append(p.request.Thread, model.Turn{Ours: letter.Ours, Text: text, OtherText: m.OtherText})
		}
	}
	p.thread = followup.Follow(replies)
	p.request.Offer = p.thread.Offer()
}

// carryOver puts into the draft what it keeps of the last reply.
func (p *pass) carryOver(drafted model.Draft, now time.Time) {
	if e := drafted.Enquiry; len(e.Fields) > 0 {
		p.draft.Facts.Enquiry = &e
	}
	if p.draft.Automated == "" && !p.stopped() {
		p.thread.CarryInto(&p.draft, drafted.Revision, p.rules.Policy, now.In(p.rules.Policy.Calendar.Zone))
	}
}
