package doctor

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/internal/config"
	"github.com/countersign-project/countersign/internal/testbed"
)

const (
	mailboxAddress = "sales@export.test"
	aliasDesk      = "desks:\n  sales:\n    from: Sales <Sales@export.test>\n    aliases: [quotes@export.test]\n    imap: { host: 127.0.0.1, port: %d, security: none, password: %q }\n"
)

func aliasProject(t *testing.T, dovecot *testbed.Dovecot, sending string) *config.Config {
	return projectOf(t, replyPolicy, fmt.Sprintf(aliasDesk, dovecot.Port, testbed.MailPassword)+sending)
}

func smtpAt(port int) string {
	return fmt.Sprintf("    smtp: { host: 127.0.0.1, port: %d, security: none }\n", port)
}

func probe(t *testing.T, c *config.Config) (all string) {
	for _, f := range Probe(t.Context(), c) {
		all += fmt.Sprintf("\n%s %s", f.Status, f.Message)
	}
	return all
}

func TestAProbeFindsThatMicrosoftReplacesAnAlias(t *testing.T) {
	t.Parallel()
	dovecot := testbed.StartDovecot(t)
	var fromAlias atomic.Bool
	microsoft := testbed.StartMicrosoft(t, func(raw string) {
		if !fromAlias.Load() {
			raw = strings.Replace(raw, "From: quotes@", "From: sales@", 1)
		}
		dovecot.Deliver(mailboxAddress, "INBOX", raw)
	})
	c := aliasProject(t, dovecot, "    oauth: "+microsoft.Settings())
	expectFindings(t, c, "ok desk sales: Microsoft Graph", "warn desk sales: From: it is not known whether the provider lets replies leave from quotes@export.test; run countersign doctor --probe")
	if sent := dovecot.Folder(mailboxAddress, "INBOX"); sent != nil {
		t.Fatalf("nobody asked for %v", sent)
	}
	probe(t, c)
	expectFindings(t, c, "fail desk sales: From: a mail from quotes@export.test left as sales@export.test", "SendFromAliasEnabled")
	fromAlias.Store(true)
	probe(t, c)
	expectFindings(t, c, "ok desk sales: From: replies keep their sender sales@export.test, quotes@export.test")

	c.Desks["sales"].SMTP = aliasProject(t, dovecot, smtpAt(testbed.StartSMTP(t, nil))).Desks["sales"].SMTP
	expectFindings(t, c, "warn desk sales: From: it is not known") // what was found of Graph says nothing of this server
	c.Desks["sales"].SMTP.Username = testbed.MicrosoftDelegate
	expectFindings(t, c, "fail desk sales: SMTP: the server keeps a copy of each reply in the mailbox of "+testbed.MicrosoftDelegate)
}

func TestAProbeOfAGroupMailsNoneOfItsOtherMembers(t *testing.T) {
	t.Parallel()
	const member = "desk@export.test"
	dovecot := testbed.StartDovecot(t)
	c := aliasProject(t, dovecot, smtpAt(testbed.StartSMTP(t, func(to, raw string) error {
		if to != member {
			t.Errorf("a probe went to %s", to)
		}
		dovecot.Deliver(member, "INBOX", "Sender: "+member+"\r\n"+raw)
		return nil
	})))
	c.Desks["sales"].IMAP.Username = member
	if all := probe(t, c); strings.Count(all, "\nok ") != 2 {
		t.Fatal(all)
	}
	expectFindings(t, c, "as sent by desk@export.test on its behalf")
}

func TestGmailsCopiesInSentShowThatItReplacesAnAlias(t *testing.T) {
	t.Parallel()
	dovecot := testbed.StartDovecot(t)
	dovecot.Deliver(mailboxAddress, testbed.SentFolder, "From: Sales <sales@export.test>\r\nX-Google-Original-From: Sales <Quotes@export.test>\r\n\r\nHello.\r\n")
	expectFindings(t, aliasProject(t, dovecot, smtpAt(testbed.StartSMTP(t, nil))), "fail desk sales: From: a mail from quotes@export.test left as sales@export.test")
}

func TestGmailsOwnListSaysWhichAliasesMaySend(t *testing.T) {
	t.Parallel()
	dovecot := testbed.StartDovecot(t)
	for status, want := range map[string]string{
		"accepted": "ok desk sales: From: replies keep their sender sales@export.test, quotes@export.test",
		"pending":  "fail desk sales: From: Gmail does not list quotes@export.test",
		"":         "leave from quotes@export.test; the answer of the Gmail API is 403 The API is off.",
	} {
		gmail := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if status == "" || r.URL.Path != "/gmail/v1/users/me/settings/sendAs" || r.Header.Get("Authorization") != "Bearer "+testbed.MailPassword {
				http.Error(w, `{"error": {"code": 403, "message": "The API is off."}}`, http.StatusForbidden)
				return
			}
			fmt.Fprintf(w, `{"sendAs": [{"sendAsEmail": "sales@export.test", "isPrimary": true}, {"sendAsEmail": "Quotes@export.test", "verificationStatus": %q}]}`, status)
		}))
		t.Cleanup(gmail.Close)
		c := aliasProject(t, dovecot, smtpAt(testbed.StartSMTP(t, nil))+fmt.Sprintf("    oauth: { provider: google, client_id: id, token_url: %q, api_url: %[1]q }", gmail.URL))
		if os.MkdirAll(c.State("tokens"), 0o700) != nil || os.WriteFile(c.State("tokens", "sales.json"), fmt.Appendf(nil, `{"access_token": %q}`, testbed.MailPassword), 0o600) != nil {
			t.Fatal("the token was not written")
		}
		expectFindings(t, c, want)
	}
}
