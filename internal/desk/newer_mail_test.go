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
