package executor

import (
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/desk/mailbox"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAReplyThroughMicrosoftIsTriedAgainOnlyIfNothingLeft(t *testing.T) {
	m := testbed.StartMicrosoft(t, nil)
	tokens := mailbox.NewTokens(mailbox.OAuth{
		Provider: mailbox.Microsoft, Application: true, ClientSecret: testbed.MicrosoftSecret, TokenURL: m.URL + "/token", APIURL: m.URL,
	}, "")
	run := func(out mailbox.SMTP) Result {
		box := mailbox.NewAccount("sales@export.example", mailbox.IMAP{}, out, tokens)
		job := Job{Desk: "sales", Private: true, Payload: proposal.Payload{Mail: &proposal.Mail{Raw: frozen}}}
		return Replies{Mailboxes: map[string]mailbox.Mailbox{"sales": box}}.Run(t.Context(), job)
	}
	for status, want := range map[int]Result{
		202: {Outcome: Done}, 403: {Outcome: NotDone}, 504: {Outcome: Unknown}, 429: {Outcome: NotDone, Again: true, After: 7 * time.Second},
	} {
		m.Answer(status)
		if got := run(mailbox.SMTP{}); got.Outcome != want.Outcome || got.Again != want.Again || got.After != want.After {
			t.Errorf("%d: got %+v", status, got)
		}
	}
	port := testbed.StartSMTP(t, func(string, string) error { return nil })
	delegate := mailbox.Server{Host: "127.0.0.1", Port: port, Security: "none", Username: testbed.MicrosoftDelegate}
	if got := run(mailbox.SMTP{Server: delegate}); got.Outcome != NotDone || got.Again {
		t.Errorf("a restricted reply under a delegate's sign-in: %+v", got)
	}
}
