package mailbox

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

func TestGooglesRelayIsGreetedWithARealNameBeforeAndAfterTLS(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ address, hello, want string }{
		{desk, "", "export.example"},
		{"sales@Müller.example", "", "xn--mller-kva.example"},
		{desk, "gate.export.example", "gate.export.example"},
	} {
		relay := testbed.StartRelay(t)
		out := SMTP{Server: Server{Host: "127.0.0.1", Port: relay.Port, CAFile: relay.CAFile}, Hello: c.hello}
		err := NewAccount(c.address, IMAP{}, out, nil).Send(t.Context(), Letter{From: desk, To: "kim@buyer.example", Raw: []byte(letter("a"))})
		if got := strings.Join(relay.Greetings(), " "); err != nil || got != c.want+" "+c.want {
			t.Errorf("%s: greeted as %q: %v", c.address, got, err)
		}
	}
	relay := testbed.StartRelay(t)
	out := SMTP{Server: Server{Host: "127.0.0.1", Port: relay.Port, CAFile: relay.CAFile}, Hello: "localhost"}
	if err := NewAccount(desk, IMAP{}, out, nil).CheckSending(t.Context()); err == nil || !strings.Contains(err.Error(), "421") {
		t.Errorf("as localhost: %v", err)
	}
	if (SMTP{Hello: "a.example\r\nRSET"}).Check() == nil {
		t.Error("a name may hold a command")
	}
}

func TestAnAddressThatOnlySendsPassesTheCheck(t *testing.T) {
	t.Parallel()
	out := SMTP{Server: Server{Host: "127.0.0.1", Port: testbed.StartSMTP(t, nil), Security: "none"}}
	for address, fine := range map[string]bool{"nobody@export.example": true, "barred@export.example": false} {
		if err := NewAccount(address, IMAP{}, out, nil).CheckSending(t.Context()); (err == nil) != fine {
			t.Errorf("%s: %v", address, err)
		}
	}
}
