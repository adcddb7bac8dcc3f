package mailbox

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"

	"github.com/countersign-project/countersign/internal/testbed"
)

func server(port int, security, caFile string) Server {
	return Server{Host: "127.0.0.1", Port: port, Security: security, CAFile: caFile, Password: testbed.MailPassword}
}

func reader(d *testbed.Dovecot, port int) *Account {
	return NewAccount(desk, IMAP{Server: server(port, "tls", d.CAFile)}, SMTP{}, nil)
}

func TestTheBacklogIsLeftAloneAndAnOutageLosesNothing(t *testing.T) {
	t.Parallel()
	d, k := testbed.StartDovecot(t), &memory{}
	d.Backlog(desk, 5000, func(i int) string { return letter(fmt.Sprint("old", i)) })
	stop, _ := read(t, reader(d, d.TLSPort), k)
	d.Deliver(desk, "INBOX", letter("a"))
	k.expect(t, "a")
	stop()

	d.Deliver(desk, "INBOX", letter("b"), letter("c"))
	d.Deliver(desk, testbed.SentFolder, letter("answer"))
	read(t, reader(d, d.TLSPort), k)
	k.expect(t, "a", "answer", "b", "c")
	if k.offers != 4 || !k.kept[1].Sent || k.kept[2].Sent || string(k.kept[2].Raw) != letter("b") {
		t.Errorf("%d offers of %+v", k.offers, k.kept)
	}
	for _, m := range d.Folder(desk, "INBOX") {
		if slices.Contains(m.Flags, imap.FlagSeen) {
			t.Fatal("reading marked a mail as seen")
		}
	}
}

func TestARenumberedFolderLosesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	d, k := testbed.StartDovecot(t), &memory{}
	d.Deliver(desk, "INBOX", letter("old1"), letter("old2"))
	stop, _ := read(t, reader(d, d.TLSPort), k)
	d.Deliver(desk, "INBOX", letter("a"))
	k.expect(t, "a")
	stop()
	d.Deliver(desk, "INBOX", letter("b"))
	d.Migrate(desk) // b now has the lowest UID, and old1 the highest
	read(t, reader(d, d.TLSPort), k)
	k.expect(t, "a", "b")
}

func TestTheCursorNeverPassesAMailThatWasNotKept(t *testing.T) {
	t.Parallel()
	d, k := testbed.StartDovecot(t), &memory{broken: true}
	_, ended := read(t, reader(d, d.TLSPort), k)
	d.Deliver(desk, "INBOX", letter("a"))
	if err := <-ended; !strings.Contains(err.Error(), "the disk is full") {
		t.Fatal(err)
	}
	k.broken = false
	read(t, reader(d, d.TLSPort), k)
	k.expect(t, "a")
}

func TestADroppedConnectionIsReported(t *testing.T) {
	t.Parallel()
	d := testbed.StartDovecot(t)
	wire := testbed.StartWire(t, d.TLSPort)
	_, ended := read(t, reader(d, wire.Port), &memory{})
	wire.Cut()
	if err := <-ended; err == nil {
		t.Fatal("no error")
	}
}

func TestAnOversizeMailIsReportedWithoutBeingFetched(t *testing.T) {
	t.Parallel()
	d, k := testbed.StartDovecot(t), &memory{}
	read(t, reader(d, d.TLSPort), k)
	d.Deliver(desk, "INBOX", letter("huge")+strings.Repeat(strings.Repeat("x", 1022)+"\r\n", 26<<10), letter("next"))
	k.expect(t, "huge", "next")
	if a := k.kept[0]; cap(a.Raw) > 2*headSize || !strings.Contains(a.Problem, "26.0 MB") {
		t.Errorf("kept %d bytes, with %q", cap(a.Raw), a.Problem)
	}
}

func TestAMailIsFiledOnce(t *testing.T) {
	t.Parallel()
	d := testbed.StartDovecot(t)
	in := IMAP{Server: server(d.Port, "starttls", d.CAFile)}
	m := Letter{MessageID: "a@buyer.example", Raw: []byte(letter("a"))}
	if err := NewAccount(desk, in, SMTP{Server: Server{Host: "SMTP.gmail.com"}}, nil).FileSent(t.Context(), m); err != nil || d.Folder(desk, testbed.SentFolder) != nil {
		t.Fatalf("Gmail files its own copy: %v", err)
	}
	account := NewAccount(desk, in, SMTP{}, nil)
	for range 2 {
		if err := errors.Join(account.FileSent(t.Context(), m), account.Draft(t.Context(), m)); err != nil {
			t.Fatal(err)
		}
	}
	sent, drafts := d.Folder(desk, testbed.SentFolder), d.Folder(desk, "Drafts")
	if len(sent) != 1 || len(drafts) != 1 || sent[0].Raw != letter("a") || !slices.Contains(drafts[0].Flags, imap.FlagDraft) {
		t.Errorf("sent %v, drafts %v", sent, drafts)
	}
}

func TestSMTPDeliversTheExactBytes(t *testing.T) {
	t.Parallel()
	pit := testbed.StartMailpit(t, desk)
	raw := letter("a") + ".\r\n..two dots\r\n"
	account := NewAccount(desk, IMAP{}, SMTP{Server: server(pit.Port, "", pit.CAFile)}, nil)
	if err := account.Send(t.Context(), Letter{From: "kim@buyer.example", To: desk, Raw: []byte(raw)}); err != nil {
		t.Fatal(err)
	}
	if got := pit.Mails(); len(got) != 1 || !strings.HasSuffix(got[0], raw) {
		t.Errorf("got %q", got)
	}
}

func TestNoPasswordGoesToAnUnverifiedServer(t *testing.T) {
	t.Parallel()
	d, pit := testbed.StartDovecot(t), testbed.StartMailpit(t, desk)
	noTLS := testbed.StartSMTP(t, nil)
	checkIMAP := func(s Server) error { return NewAccount(desk, IMAP{Server: s}, SMTP{}, nil).CheckIMAP(t.Context()) }
	checkSMTP := func(s Server) error { return NewAccount(desk, IMAP{}, SMTP{Server: s}, nil).CheckSending(t.Context()) }
	wrong := func(s Server) Server { s.Password = "hunter2"; return s }
	silent := server(noTLS, "tls", "")
	silent.Timeout = time.Nanosecond
	for i, c := range []struct {
		err  error
		want string
	}{
		{checkIMAP(server(d.TLSPort, "tls", "")), "certificate"},
		{checkIMAP(server(d.Port, "", pit.CAFile)), "certificate"},
		{checkSMTP(server(pit.Port, "", "")), "certificate"},
		{checkSMTP(server(noTLS, "", "")), "STARTTLS"},
		{checkSMTP(silent), "timeout"},
		{Server{Host: "mail.example", Security: "none"}.Check(), "only for a server on this machine"},
		{checkIMAP(wrong(server(d.TLSPort, "tls", d.CAFile))), ErrSignIn.Error()},
		{checkSMTP(wrong(server(pit.Port, "", pit.CAFile))), ErrSignIn.Error()},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) || strings.Contains(c.err.Error(), "hunter2") {
			t.Errorf("%d: got %v, want %s", i, c.err, c.want)
		}
	}
}
