package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/message"
)

func TestAnUnreadableFileGoesToAPersonAndTheNextIsAnswered(t *testing.T) {
	t.Parallel()
	r := newMailRig(t, "rung: auto", "")
	var nested strings.Builder
	for depth := range 2000 {
		fmt.Fprintf(&nested, "Content-Type: multipart/mixed; boundary=b%d.\r\n\r\n--b%[1]d.\r\n", depth)
	}
	header, _, _ := strings.Cut(customerMail("b@buyer.example", "nested", ""), "\r\n\r\n")
	r.write("inbox/1.eml", customerMail("a@buyer.example", "huge", strings.Repeat("0123456789abcd\r\n", message.MaxSize/16)))
	r.write("inbox/2.eml", header+"\r\n"+nested.String()+"\r\n"+askMinimum+"\r\n--b0.--\r\n")
	r.write("inbox/3.eml", "\x00\x01\x02 no mail at all\n\n\xff\xfe\n")
	r.write("inbox/4.eml", customerMail("c@buyer.example", "good", askMinimum))
	r.open()

	good := r.replyTo("good", approval.Executed)
	for _, cause := range []string{"too large", "nested", "header"} {
		p := r.awaitProposal("a mail that says "+cause, func(p *approval.Proposal) bool {
			return strings.Contains(fmt.Sprint(p.Revision.Decision.Reasons), cause)
		})
		if p.Place != approval.NeedsPerson {
			t.Errorf("%s: it is under %q", cause, p.Place)
		}
	}

	r.Kill()
	r.write("inbox/5.eml", customerMail("d@buyer.example", "later", askPrice))
	r.open()
	r.replyTo("later", approval.Pending)
	r.expectProposals(5)
	outbox, err := filepath.Glob(r.app.Config.State("outbox", "*"))
	if err != nil || len(outbox) != 1 {
		t.Fatalf("the outbox holds %q: %v", outbox, err)
	}
	if raw, err := os.ReadFile(outbox[0]); err != nil || string(raw) != good.Payload.Mail.Raw {
		t.Errorf("the outbox holds %q: %v", raw, err)
	}
}
