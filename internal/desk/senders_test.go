package desk

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

const termsQuestion = "Please quote 1,000 pcs of VLV-25. Can we have payment terms of net 60?"

func (r *rig) approveAsLead(p *approval.Proposal) {
	r.t.Helper()
	r.Must(r.Approve(r.t.Context(), identity.Person("lena@export.example"), p.ID, gate.Yes{Digest: p.Digest}))
}

func TestMailThatOnlyCopiesTheDeskGetsNotEvenAnInterimReply(t *testing.T) {
	r := newRig(t, "rfq")
	for _, text := range []string{moqQuestion, termsQuestion} {
		r.deliver(text)
		r.sendsOne()
		for _, to := range []string{"To: bo@buyer.example\r\nCc: sales@export.example", "To: bo@buyer.example"} {
			raw := r.mail(text, to)
			if p := r.answer(r.receive(raw)); p.Status != approval.Pending || !slices.Contains(codes(p), policy.CodeOnlyCopied) {
				t.Errorf("%q is %s for %v", to, p.Status, codes(p))
			}
			if trial := r.desk.Try(t.Context(), "sales", []byte(raw)); trial.WouldSend != "" {
				t.Errorf("%q would get %q", to, trial.WouldSend)
			}
			r.sendsNothing()
		}
	}
}

func TestAColleaguesForwardIsDraftedToTheBuyerAndAlwaysReviewed(t *testing.T) {
	r := newRig(t, "rfq")
	forward := func(author, text string) *approval.Proposal {
		return r.deliver("Begin forwarded message:\n\nFrom: "+author+"\nSubject: Valves\nDate: 4 May 2026\n\n"+text,
			"From: ines@export.example", "Subject: Fwd: Valves", "Authentication-Results: mx.export.example; dmarc=pass header.from=export.example")
	}
	if p := forward("Bo <bo@shop.example>", termsQuestion); p.Verdict != policy.Escalate || p.Interim != "" {
		t.Errorf("%s, with the holding reply %q", p.Verdict, p.Interim)
	}
	r.drafts(moqQuestion, func(*model.Draft) {}) // one that is sure of itself
	if p := forward("Ana Ruiz", moqQuestion); p.Payload.To != "ines@export.example" || !says(p, policy.CodeForwarded, "goes back to them") {
		t.Errorf("to %s: %v", p.Payload.To, p.Revision.Decision.Reasons)
	}
	p := forward("Ana Ruiz <ana@shop.example>", moqQuestion)
	if !says(p, policy.CodeForwarded, "ines@export.example forwarded") {
		t.Error(p.Revision.Decision.Reasons)
	}
	r.sendsNothing()
	r.approveAsLead(p)
	if m := r.sendsOne(); m.To[0].String() != "Ana Ruiz <ana@shop.example>" || m.Subject != "Re: Valves" || !strings.Contains(m.Text, "200 pcs") {
		t.Errorf("sent %q to %v:\n%s", m.Subject, m.To, m.Text)
	}
}

func TestAnUnprovenSendersReplyWaitsAndSaysWhy(t *testing.T) {
	r := newRig(t, "rfq")
	p := r.deliver(moqQuestion, "Authentication-Results: mx.export.example; dkim=pass header.d=mailer.example; dmarc=none")
	if !says(p, policy.CodeUnauthenticated, `no DMARC record for buyer.example, and the mail's DKIM signature is that of "mailer.example"`) {
		t.Error(p.Revision.Decision.Reasons)
	}
	r.sendsNothing()
	r.deliver(moqQuestion, "Authentication-Results: mx.export.example; dkim=pass header.d=buyer.example; dmarc=none")
	r.sendsOne()
}

func TestAnEmployeeInsideAMicrosoftTenantGetsAnAutomaticAnswer(t *testing.T) {
	r := newRig(t, "hr")
	headers := []string{
		"Authentication-Results: mx.microsoft.com 1; dkim=none (message not signed) header.d=none;dmarc=none action=none header.from=export.example;",
		"From: jo@export.example", "X-MS-Exchange-Organization-AuthAs: Internal",
	}
	r.deliver(leaveQuestion, headers...)
	r.sendsNothing()
	r.configure(func(_ *Options, box *Mailbox) { box.AuthservID, box.TrustUnnamedResults = "", true })
	r.deliver(leaveQuestion, append(headers[:1:1], "From: mo@export.example", headers[2])...)
	r.sendsOne()
}

func TestOnlyAReviewerCopiesAReplyAndOnlyToThoseWhomTheMailWentTo(t *testing.T) {
	r, lead := newRig(t, "rfq"), identity.Person("lena@export.example")
	const cc = `Cc: "Vos, Bo" <bo@buyer.example>, Zoë <zoe@buyer.example>, cy@agent.example`
	r.deliver(moqQuestion, cc)
	if m := r.sendsOne(); m.Cc != nil {
		t.Errorf("an automatic reply is copied to %v", m.Cc)
	}
	first := r.deliver("Please quote 1,000 pcs of VLV-25.", cc)
	keep := func(p *approval.Proposal, who gate.Caller, addresses ...string) (*approval.Proposal, error) {
		return r.Edit(t.Context(), who, p.ID, gate.Edit{Digest: p.Digest, Cc: &addresses})
	}
	for _, stranger := range []string{"eve@evil.example", "sales@export.example", "bo@buyer.example\r\nBcc: eve@evil.example", ""} {
		if _, err := keep(first, lead, "bo@buyer.example", stranger); gate.CodeOf(err) != "bad_recipient" {
			t.Errorf("a copy to %q: %v", stranger, err)
		}
	}
	if _, err := keep(first, identity.Person("farid@export.example"), "bo@buyer.example"); err == nil {
		t.Error("someone who was not asked added a copy")
	}
	p := r.Must(keep(first, lead, "zoe@buyer.example", "BO@buyer.example", "bo@buyer.example"))
	if _, err := r.Approve(t.Context(), lead, p.ID, gate.Yes{Digest: first.Digest}); err == nil {
		t.Error("a yes to the reply with no copy covered the one with")
	}
	p = r.Must(r.Edit(t.Context(), lead, p.ID, gate.Edit{Digest: p.Digest, Change: proposal.Change{Subject: new("Our offer")}}))
	r.Yes(p, "lena@export.example")
	if m := r.sendsOne(); fmt.Sprint(m.Cc) != `["Vos, Bo" <bo@buyer.example> Zoë <zoe@buyer.example>]` {
		t.Errorf("the copies are %v", m.Cc)
	}
}
