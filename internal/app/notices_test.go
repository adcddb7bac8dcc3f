package app_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/ledger"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/testbed"
)

const webhookSecret = "whsec_MDEyMzQ1Njc4OTAxMjM0NTY3ODkwMTIz"

func TestAScannerThatOpensEveryLinkOfANoticeDecidesNothing(t *testing.T) {
	t.Parallel()
	pit, slack := testbed.StartMailpit(t, "countersign@shop.test"), testbed.StartSlack(t, time.Now, theOwner)
	var hooked atomic.Int32
	hook := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		hooked.Add(1)
		w.WriteHeader(http.StatusGone)
	}))
	defer hook.Close()
	o := openOffice(t, fmt.Sprintf(`
mail: { from: countersign@shop.test, smtp: { host: 127.0.0.1, port: %d, ca_file: %q, password: %q } }
notices:
  slack: { bot_token: %s, app_token: %s, api_url: %q }
  webhooks:
    billing: { url: %q, secret: %s, events: proposal.approved }
`, pit.Port, pit.CAFile, testbed.MailPassword, testbed.SlackBotToken, testbed.SlackAppToken, slack.URL, hook.URL, webhookSecret))
	expectFindings(t, o.Config, "warn Slack: no member has the address")
	p := o.refundFor(theRequester)
	testbed.Eventually(t, "both notices", func() bool { return len(pit.Mails()) > 0 && len(slack.Messages("U"+theOwner)) > 0 })
	raw, chat := pit.Mails()[0], slack.Messages("U" + theOwner)[0]
	mail, err := message.Parse([]byte(raw))
	check(t, err)
	links := append(mailedLink.FindAllString(mail.Text, -1), chat.Links...)
	if len(links) != 2 || !strings.Contains(raw, "Auto-Submitted:") || strings.Contains(raw, "text/html") {
		t.Fatalf("got the links %q, and:\n%s", links, raw)
	}
	owner := o.as(theOwner)
	for _, link := range links {
		for _, method := range []string{http.MethodGet, http.MethodHead} {
			expect(t, o.visitor().Do(method, link, "", ""), http.StatusSeeOther)
			expect(t, owner.Do(method, link, "", ""), http.StatusOK)
		}
	}
	if events, err := ledger.Of(o.Gate).Events(t.Context(), identity.System, p.ID); err != nil || len(events) != 1 {
		t.Fatalf("opening links left %d events: %v", len(events), err)
	}

	slack.Click("U"+theOwner, chat, "approve")
	testbed.Eventually(t, "the failing webhook in the banner", func() bool { return strings.Contains(owner.Get("/").Body, "webhook billing is failing") })
	if p, err = o.Gate.Get(t.Context(), identity.System, p.ID); err != nil || p.Status != approval.Approved || hooked.Load() != 1 {
		t.Errorf("got %v and %d webhooks: %v", p, hooked.Load(), err)
	}
}
