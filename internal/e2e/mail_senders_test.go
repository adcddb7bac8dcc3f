package e2e

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
	"github.com/countersign-project/countersign/internal/testbed"
)

const askPriceOfValves = "Please quote 1,000 pcs of VLV-25."

func TestACopyThatAReviewerKeepsIsDelivered(t *testing.T) {
	t.Parallel()
	delivered := make(chan [2]string, 2)
	port := testbed.StartSMTP(t, func(to, raw string) error { delivered <- [2]string{to, raw}; return nil })
	r := salesDesk(t, testbed.StartDovecot(t), "rung: auto", viaStandIn(port))
	r.deliver(customerMail("ana@buyer.example", "copied", askPriceOfValves, "Cc: bo@buyer.example, cy@agent.example"))
	p := r.replyTo("copied", approval.Pending)

	key, _, err := rights.Of(r.app.Gate).CreateKey(t.Context(), identity.Operator, identity.Key{Name: "lena", Reviewer: "lena@export.example"})
	r.must(err)
	api := &client.Client{URL: r.URL, Key: key}
	edited, err := api.Edit(t.Context(), p.ID, client.Change{Digest: p.Digest, Cc: &[]string{"bo@buyer.example"}})
	r.must(err)
	if len(edited.Cc) != 1 || len(edited.Others) != 2 {
		t.Errorf("cc %v of %v", edited.Cc, edited.Others)
	}
	_, err = api.Approve(t.Context(), p.ID, edited.Digest)
	r.must(err)
	approved := r.replyTo("copied", approval.Executed).Payload.Mail.Raw

	if got := <-delivered; got[0] != "ana@buyer.example, bo@buyer.example" || got[1] != approved || !strings.Contains(approved, "Cc: bo@buyer.example\r\n") {
		t.Errorf("approved:\n%s\ndelivered:\n%s", approved, got)
	}

	r.deliver(customerMail("di@buyer.example", "refused", askPriceOfValves, "Cc: nobody@buyer.example"))
	p = r.replyTo("refused", approval.Pending)
	p, err = r.app.Gate.Edit(t.Context(), identity.Person("lena@export.example"), p.ID, gate.Edit{Digest: p.Digest, Cc: &[]string{"nobody@buyer.example"}})
	r.must(err)
	r.approve(p)
	if cause := r.replyTo("refused", approval.Failed).Outcome.Message; !strings.Contains(cause, "the copy to nobody@buyer.example") || len(delivered) > 0 {
		t.Errorf("%d left, and it failed with %q", len(delivered), cause)
	}
}

func TestABuyerWhoWritesToTheDesksGoogleGroupIsACustomerLikeAnyOther(t *testing.T) {
	t.Parallel()
	r := salesDesk(t, testbed.StartDovecot(t), "rung: auto", viaStandIn(testbed.StartSMTP(t, func(string, string) error { return nil })))
	viaGroup := func(name string, headers ...string) string {
		return customerMail(salesAddress, name, askPriceOfValves, append(headers,
			"X-Original-From: Ana <ana@buyer.example>", "Reply-To: ana@buyer.example", "Precedence: list", "X-Google-Group-Id: 5",
			"Mailing-list: list sales@export.example; contact sales+owners@export.example", "List-ID: <sales.export.example>")...)
	}
	r.deliver(viaGroup("first"))
	if p := r.replyTo("first", approval.Pending); p.Payload.Mail.To != "Ana <ana@buyer.example>" || p.Revision.Decision.Text == "" {
		t.Errorf("%q goes to %s", p.Revision.Decision.Text, p.Payload.Mail.To)
	}
	r.deliver(viaGroup("second", "In-Reply-To: <first@mail.example>"))
	_, earlier, err := mailroom.MailOf(t.Context(), r.app.Gate, identity.System, r.replyTo("second", approval.Pending).ID)
	if r.replyTo("first", approval.Cancelled); err != nil || len(earlier) != 1 {
		t.Errorf("the thread has %d earlier mails: %v", len(earlier), err)
	}
}
