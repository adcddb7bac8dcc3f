package executor

import (
	"context"
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/proposal"
)

// A watchedBox stands in for a mailbox, and notes where letters go.
type watchedBox struct {
	mailbox.Mailbox
	went []string
}

func (b *watchedBox) to(place string) error { b.went = append(b.went, place); return nil }

func (b *watchedBox) Send(context.Context, mailbox.Letter) error     { return b.to("out") }
func (b *watchedBox) Draft(context.Context, mailbox.Letter) error    { return b.to("Drafts") }
func (b *watchedBox) FileSent(context.Context, mailbox.Letter) error { return b.to("Sent") }

func TestARestrictedReplyIsFiledInNoSharedFolder(t *testing.T) {
	reply := proposal.Payload{Mail: &proposal.Mail{Raw: "From: hr@shop.example\r\nTo: pat@shop.example\r\n\r\nHello\r\n"}}
	for _, c := range []struct {
		draft, private bool
		want           []string
	}{{false, false, []string{"out", "Sent"}}, {true, false, []string{"Drafts"}}, {false, true, []string{"out"}}, {true, true, nil}} {
		box := &watchedBox{}
		result := Replies{Mailboxes: map[string]mailbox.Mailbox{"hr": box}}.Run(t.Context(), Job{Desk: "hr", Payload: reply, Draft: c.draft, Private: c.private})
		if result.Tidy != nil {
			_ = result.Tidy(t.Context())
		}
		if result.Outcome != Done || !slices.Equal(box.went, c.want) {
			t.Errorf("%+v: went to %q, with the outcome %v", c, box.went, result.Outcome)
		}
	}
}
