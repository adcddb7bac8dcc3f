package mailbox

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/oauth2"

	"github.com/countersign-project/countersign/internal/testbed"
)

var reply = Letter{From: desk, To: "kim@buyer.example", MessageID: "r@export.example", Private: true,
	Raw: []byte("From: " + desk + "\r\nTo: Kim <kim@buyer.example>\r\nMessage-ID: <r@export.example>\r\n\r\n.Hello.\r\n")}

func microsoftTokens(t *testing.T, m *testbed.Microsoft, application bool) *Tokens {
	settings := OAuth{Provider: Microsoft, ClientID: "id", AuthURL: m.URL + "/auth", TokenURL: m.URL + "/token", APIURL: m.URL}
	if application {
		settings.Application, settings.ClientSecret, settings.Tenant = true, testbed.MicrosoftSecret, "export.example"
	}
	return NewTokens(settings, filepath.Join(t.TempDir(), "tokens", "sales.json"))
}

func TestASharedMailboxIsReadOverIMAPAndKeepsItsOwnCopies(t *testing.T) {
	t.Parallel()
	d := testbed.StartDovecot(t)
	in := IMAP{Server: Server{Host: "127.0.0.1", Port: d.TLSPort, Security: "tls", CAFile: d.CAFile}}
	for _, application := range []bool{false, true} {
		m := testbed.StartMicrosoft(t, nil)
		tokens := microsoftTokens(t, m, application)
		account := NewAccount(desk, in, SMTP{Server: Server{Username: testbed.MicrosoftDelegate}}, tokens)
		if !application {
			if err := account.SignIn(t.Context(), browse, strings.NewReader("")); err != nil {
				t.Fatal(err)
			}
		}
		for range 2 {
			if err := errors.Join(account.Send(t.Context(), reply), account.CheckIMAP(t.Context()), account.FileSent(t.Context(), reply)); err != nil {
				t.Fatalf("application %v: %v", application, err)
			}
			if stored, err := tokens.load(); err == nil { // an hour passes
				stored.Expiry = time.Unix(1, 0)
				_ = tokens.save(&stored)
			}
		}
		if own, shared := m.SentItems(testbed.MicrosoftDelegate), m.SentItems(desk); own != nil || !slices.Equal(shared, []string{string(reply.Raw), string(reply.Raw)}) {
			t.Errorf("application %v: the delegate has %q, and the desk %q", application, own, shared)
		}
	}
	if second := d.Folder(desk, testbed.SentFolder); second != nil {
		t.Errorf("a second copy was filed: %v", second)
	}
	obeying := NewAccount(desk, in, SMTP{FilesSent: new(false)}, microsoftTokens(t, testbed.StartMicrosoft(t, nil), true))
	if err := obeying.FileSent(t.Context(), reply); err != nil || len(d.Folder(desk, testbed.SentFolder)) != 1 {
		t.Errorf("files_sent: false filed no copy: %v", err)
	}
}

func outcome(err error) string {
	throttled, isThrottled := errors.AsType[Throttled](err)
	switch {
	case err == nil:
		return "sent"
	case errors.Is(err, ErrUnknown):
		return "unknown"
	case errors.Is(err, ErrRefused):
		return "refused"
	case isThrottled:
		return "again in " + throttled.Wait.String()
	}
	return "again"
}

func TestEachAnswerOfGraphSaysWhetherTheMailLeft(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		answers []int
		want    string
		copies  int
	}{
		{[]int{202}, "sent", 1}, {[]int{401}, "sent", 1}, {[]int{401, 401}, "refused", 0}, {[]int{429}, "again in 7s", 0},
		{[]int{400}, "refused", 0}, {[]int{403}, "refused", 0}, {[]int{404}, "refused", 0}, {[]int{413}, "refused", 0}, {[]int{307}, "refused", 0},
		{[]int{500}, "unknown", 1}, {[]int{503}, "unknown", 1}, {[]int{504}, "unknown", 1}, {[]int{testbed.CutConnection}, "unknown", 1},
		{[]int{200}, "unknown", 0}, {[]int{408}, "unknown", 0},
	} {
		m := testbed.StartMicrosoft(t, nil)
		m.Answer(c.answers...)
		err := NewAccount(desk, IMAP{}, SMTP{}, microsoftTokens(t, m, true)).Send(t.Context(), reply)
		if outcome(err) != c.want || len(m.SentItems(desk)) != c.copies || m.SentItems(testbed.MicrosoftDelegate) != nil {
			t.Errorf("%v: %s, with %d copies: %v", c.answers, outcome(err), len(m.SentItems(desk)), err)
		}
	}
}

func TestWhatKeepsAMailFromGraphSendsNothing(t *testing.T) {
	t.Parallel()
	m := testbed.StartMicrosoft(t, nil)
	with := func(before, after string) Letter {
		changed := reply
		changed.Raw = []byte(before + string(reply.Raw) + after)
		return changed
	}
	application := func(change func(*OAuth)) *Tokens {
		tokens := microsoftTokens(t, m, true)
		change(&tokens.settings)
		return tokens
	}
	sound, copied, released := microsoftTokens(t, m, true), reply, microsoftTokens(t, m, false)
	copied.Cc = []string{"lee@buyer.example"}
	if err := released.save(&oauth2.Token{AccessToken: testbed.MailPassword, RefreshToken: "refresh-0"}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		tokens     *Tokens
		m          Letter
		want, says string
	}{
		{sound, with("", strings.Repeat("x", 3<<20)), "refused", "at most 3 MB"},
		{sound, with("Bcc: eve@other.example\r\n", ""), "refused", "other recipients"},
		{sound, copied, "refused", "other recipients"},
		{application(func(o *OAuth) { o.APIURL = "http://" + testbed.FreeAddress(t) }), reply, "again", "no connection"},
		{application(func(o *OAuth) { o.ClientSecret = "expired" }), reply, "again", "wrong secret); check tenant"},
		{released, reply, "again", "no consent); " + signInHint},
	} {
		if err := NewAccount(desk, IMAP{}, SMTP{}, c.tokens).Send(t.Context(), c.m); outcome(err) != c.want || !strings.Contains(err.Error(), c.says) {
			t.Errorf("want %s (%s), got %s: %v", c.want, c.says, outcome(err), err)
		}
	}
	if sent := m.SentItems(desk); sent != nil {
		t.Fatalf("%d were sent", len(sent))
	}
	account, largest := NewAccount(desk, IMAP{}, SMTP{}, sound), with("Cc: lee@buyer.example\r\n", "")
	largest.Cc, largest.Raw = copied.Cc, append(largest.Raw, strings.Repeat("x", 3<<20-len(largest.Raw))...)
	for range 2 {
		if err := account.Send(t.Context(), largest); err != nil {
			t.Fatal(err)
		}
		m.Revoke()
	}
}

func TestARestrictedReplyNeverLeavesUnderAnotherPersonsSignIn(t *testing.T) {
	t.Parallel()
	var sent []string
	port := testbed.StartSMTP(t, func(_, raw string) error { sent = append(sent, raw); return nil })
	tokens := microsoftTokens(t, testbed.StartMicrosoft(t, nil), true)
	as := func(username string) *Account {
		return NewAccount(desk, IMAP{}, SMTP{Server: Server{Host: "127.0.0.1", Port: port, Security: "none", Username: username}}, tokens)
	}
	ordinary, delegate := reply, as(testbed.MicrosoftDelegate)
	ordinary.Private = false
	if err := delegate.Send(t.Context(), reply); outcome(err) != "refused" || sent != nil {
		t.Fatalf("sent %q: %v", sent, err)
	}
	if err := errors.Join(delegate.Send(t.Context(), ordinary), as("").Send(t.Context(), reply)); err != nil || delegate.filesSent() {
		t.Errorf("the desk's Sent gets no copy, or: %v", err)
	}
	for host, want := range map[string]string{"SMTP.office365.com": testbed.MicrosoftDelegate, "smtp.gmail.com": testbed.MicrosoftDelegate, "mail.export.example": ""} {
		byPassword := NewAccount(desk, IMAP{}, SMTP{Server: Server{Host: host, Username: testbed.MicrosoftDelegate}, FilesSent: new(false)}, nil)
		if got := byPassword.CopiesGoTo(); got != want {
			t.Errorf("%s: copies go to %q", host, got)
		}
	}
}
