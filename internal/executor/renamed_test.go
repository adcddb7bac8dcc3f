package executor

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestAReplyOfARenamedDeskLeavesOnlyFromItsOwnAddress(t *testing.T) {
	for from, want := range map[string]int{"Sales <Sales@export.example>": 1, "gone@export.example": 0, "shared@export.example": 0} {
		outbox := filepath.Join(t.TempDir(), "outbox")
		box := mailbox.Folder{Outbox: outbox}
		replies := Replies{
			Mailboxes: map[string]mailbox.Mailbox{"export": box, "hr": box},
			Addresses: map[string][]string{"export": {"sales@export.example", "shared@export.example"}, "hr": {"shared@export.example"}},
		}
		raw := "From: " + from + "\r\nTo: kim@buyer.example\r\nMessage-ID: <a@x>\r\n\r\nHello.\r\n"
		replies.Run(t.Context(), Job{Desk: "sales", Payload: proposal.Payload{Mail: &proposal.Mail{From: from, To: "kim@buyer.example", Raw: raw}}})
		if sent, _ := os.ReadDir(outbox); len(sent) != want {
			t.Errorf("%d mails left from %s", len(sent), from)
		}
	}
}
