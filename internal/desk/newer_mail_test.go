package desk

import (
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

func (c *conversation) arrives(text string, headers ...string) string {
	return c.receive(c.mail(text, append(headers, c.from, "Subject: Re: Question", "In-Reply-To: "+c.first)...))
}

func TestThanksKeepsAnApprovedQuoteAndAsksForAFreshClick(t *testing.T) {
	c := negotiated(newRig(t, "rfq", "rung: auto", "rung: approve"))
	c.edits("sales_lead", proposal.Change{Subject: new("Your valves for Milan")})
	for _, owner := range c.last.Revision.Decision.Owners() {
		c.last = c.Yes(c.last, members[owner])
	}
	if c.last.Status != approval.Approved {
		t.Fatal(c.last.Status)
	}
	c.writes("Thanks")
	c.sendsNothing()
	for _, owner := range c.last.Revision.Decision.Owners() {
		c.Yes(c.last, members[owner])
	}
	if sent := c.sendsOne(); !strings.Contains(sent.Text, ownTerms) || !strings.Contains(sent.Text, ownSentence) || sent.Subject != "Your valves for Milan" {
		t.Errorf("%s\n%s", sent.Subject, sent.Text)
	}
}

func TestANewerMailKeepsACopyOnlyForThoseWhomItAlsoWentTo(t *testing.T) {
	c := newRig(t, "rfq").conversation()
	c.last = c.deliver(twoProducts, c.from, "Message-ID: "+c.first, "Cc: a@buyer.example, b@buyer.example, c@buyer.example")
	c.Must(c.Edit(t.Context(), identity.Person(members["finance"]), c.last.ID, gate.Edit{Digest: c.last.Digest, Cc: &[]string{"a@buyer.example", "b@buyer.example"}}))
	if cc := c.answer(c.arrives("Thanks", "Cc: b@buyer.example, c@buyer.example")).Payload.Mail.Cc; !slices.Equal(cc, []string{"b@buyer.example"}) {
		t.Errorf("it is copied to %v", cc)
	}
}

func TestMailsThatArriveTogetherAreDraftedInTurn(t *testing.T) {
	c := negotiated(newRig(t, "rfq"))
	change, thanks := c.arrives("What if we take 500 VLV-20 instead?"), c.arrives("Thanks")
	if a, err := c.desk.answer(t.Context(), thanks, Patience); a.Proposal != nil || err == nil {
		t.Fatalf("the later mail did not wait: %v", err)
	}
	c.answer(change)
	a, err := c.desk.answer(t.Context(), thanks, Patience)
	if p := c.Must(a.Proposal, err); gist(p) != "GTV-40*300 VLV-20*500" {
		t.Errorf("it quotes %s", gist(p))
	}
}

func TestWhatAnOwnerWritesWhileTheNextDraftIsMadeIsKept(t *testing.T) {
	c := newRig(t, "rfq").conversation()
	first := c.writes(twoProducts)
	thanks := c.arrives("Thanks")
	c.drafts("Thanks", func(*model.Draft) {
		if c.last == first {
			c.last = c.Must(c.Repropose(t.Context(), identity.Person(members["finance"]), first.ID, ""))
			c.edits("finance", proposal.Change{Args: map[string]proposal.Value{"payment_terms": proposal.Text(ownTerms)}})
		}
	})
	mustSay(t, c.answer(thanks), ownTerms)
}

func TestThanksKeepsAReplyThatAnOwnerWroteInPlaceOfTheDraft(t *testing.T) {
	c := newRig(t, "rfq").conversation()
	c.writes(twoProducts)
	c.edits("sales_lead", proposal.Change{SetAside: true, BodyTemplate: new("Dear Kim,\n\nI will ring you tomorrow.\n\nLena")})
	was := c.last.Revision.Decision.Text
	if p := c.writes("Thanks"); p.Revision.Decision.Text != was || len(p.Unwritten()) > 0 {
		t.Errorf("it lacks %v, and says:\n%s", p.Unwritten(), p.Revision.Decision.Text)
	}
}

func TestANoAtTheHRDeskDoesNotBlockTheAnswerToAComplaint(t *testing.T) {
	const from = "From: Kim Ito <kim@buyer.example>"
	r := newRig(t, "hr", "rung: auto", "rung: approve")
	member := func(p *approval.Proposal) string {
		return r.Options.Project.Rules().Policy.Owners[p.Approvers[0].Owner][0]
	}
	leave, complaint := r.deliver(leaveQuestion, from), r.deliver("I want to report harassment by my manager.", from)
	r.No(leave, member(leave), "No")
	r.Yes(r.Must(r.Edit(t.Context(), identity.Person(member(complaint)), complaint.ID, gate.Edit{
		Digest: complaint.Digest, Change: proposal.Change{SetAside: true, BodyTemplate: new("Please come and see me.")},
	})), member(complaint))
	if sent := r.sendsOne(); len(complaint.Restricted) == 0 || !strings.Contains(sent.Text, "come and see me") {
		t.Errorf("%v: %s", complaint.Restricted, sent.Text)
	}
}
