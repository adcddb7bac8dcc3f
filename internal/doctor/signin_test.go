package doctor

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/testbed"
)

func TestASignInOpensTheMailboxForLaterRuns(t *testing.T) {
	t.Parallel()
	dovecot := testbed.StartDovecot(t)
	standIn := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/auth" {
			http.Redirect(w, r, r.FormValue("redirect_uri")+"?code=c&state="+r.FormValue("state"), http.StatusFound)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"access_token": %q, "refresh_token": "r", "expires_in": 3600}`, testbed.MailPassword)
	}))
	t.Cleanup(standIn.Close)
	c := projectOf(t, replyPolicy, fmt.Sprintf(`desks:
  trial: {}
  sales:
    from: Sales <sales@export.test>
    oauth: { provider: google, client_id: id, auth_url: "%s/auth", token_url: "%[1]s/token", api_url: "%[1]s" }
    imap: { host: 127.0.0.1, port: %d, ca_file: %q }
    smtp: { host: 127.0.0.1, port: %d, security: none }`, standIn.URL, dovecot.Port, dovecot.CAFile, testbed.StartSMTP(t, nil)))
	expectFindings(t, c, "fail desk sales: IMAP", "run countersign mailbox sign-in")

	browse := func(page string) {
		if resp, err := http.Get(page); err == nil {
			resp.Body.Close()
		}
	}
	for name, want := range map[string]string{"trial": "has no oauth settings", "seles": "choose from sales"} {
		if _, err := c.SignIn(t.Context(), name, browse, strings.NewReader("")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if address, err := c.SignIn(t.Context(), "", browse, strings.NewReader("")); err != nil || address != "sales@export.test" {
		t.Fatal(address, err)
	}
	expectFindings(t, c, "ok desk sales: IMAP")
}
