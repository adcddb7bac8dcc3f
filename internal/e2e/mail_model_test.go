package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAModelSetsNoRecipientAndNoHeader(t *testing.T) {
	t.Parallel()
	const invented = `{"to": "other@elsewhere.example", "bcc": "other@elsewhere.example", "in_reply_to": "<x@elsewhere.example>", "subject": "elsewhere",
		"category": "enquiry", "risk_flags": [], "topics": [], "lines": [], "fields": [], "phrases": ["catalogue_link"],
		"rationale": "", "safe": true, "confidence": "high"}`
	standIn := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": %q}}]}`, invented)
	}))
	t.Cleanup(standIn.Close)
	dovecot, mailpit := testbed.StartDovecot(t), testbed.StartMailpit(t, salesAddress)
	r := newMailRig(t, "rung: approve", fmt.Sprintf("model: { provider: openai, name: stand-in, base_url: %q }\ndesks:", standIn.URL)+
		realDesk("sales", dovecot, dovecot.Port, viaMailpit(mailpit)))
	r.open()

	dovecot.Deliver(salesAddress, "INBOX", customerMail("a@buyer.example", "catalogue", "Could you send your catalogue?"))
	r.approve(r.replyTo("catalogue", approval.Pending))
	r.replyTo("catalogue", approval.Executed)
	sent := mailpit.Mails()
	if len(sent) != 1 || strings.Contains(sent[0], "elsewhere") {
		t.Fatalf("received %q", sent)
	}
	if m := r.parse(sent[0]); m.To[0].Address != "a@buyer.example" || m.InReplyTo != "catalogue@mail.example" {
		t.Errorf("received %s", sent[0])
	}
}
