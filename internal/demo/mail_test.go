package demo_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/internal/demo"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/testbed"
)

const pasted = `From: Noor Haddad <noor@dunewater.example>
Sent: Tuesday, 5 May 2026 14:20
To: Export Sales <sales@export.example>
Cc: Jürgen Abt <juergen@dunewater.example>; procurement-and-logistics@subsidiary.dunewater.example
Subject: RE: Your catalogue

Hello Lena,

Please send us your price for 2,000 pcs of VLV-20.

Best regards,
Noor Haddad
Procurement, Dunewater Engineering
Tel: +971 4 555 0142

This e-mail is confidential and may be privileged. If you are not the intended recipient, please delete it and notify the sender. We accept no liability for any damage caused by viruses.

-----Original Message-----
From: Export Sales <sales@export.example>
Sent: Monday, 4 May 2026 09:05
To: Noor Haddad
Subject: Your catalogue

Dear Noor, here is the catalogue that you asked for. GTV-40 is on its last page.
`

func paste(tab *testbed.Tab, mail string) {
	tab.Click("Try a mail")
	tab.Type("Text", mail)
	tab.Click("Deliver it")
}

func TestAPastedMailBecomesARightApprovedAndSentReplyWithoutScripts(t *testing.T) {
	browser, d := testbed.Chromium(t), start(t)
	screen := testbed.Desktop
	screen.NoScript = true
	tab := d.signIn(browser.Tab(t, screen))
	paste(tab, pasted)
	tab.Expect("Reply to Noor Haddad", "Please send us your price for 2,000 pcs", "USD 3.95")
	for _, folded := range []string{"+971", "no liability", "GTV-40"} {
		if strings.Contains(tab.Text(), folded) {
			t.Errorf("the card starts out showing %q:\n%s", folded, tab.Text())
		}
	}
	tab.Click("Signature, standard notice and earlier mails")
	tab.Expect("+971", "no liability", "GTV-40 is on its last page")

	tab.Click("Keep in Cc")
	tab.Click("Keep in Cc")
	tab.Click("Remove from Cc")
	tab.Expect("The Cc has changed")
	tab.Click("Approve and send")
	testbed.Eventually(t, "the reply to leave", func() bool {
		tab.Open(d.URL + "/demo/outbox")
		return strings.Contains(tab.Text(), "noor@dunewater.example")
	})
	sent := testbed.Eval[string](tab, `[...document.querySelectorAll("article")].find((a) => a.innerText.includes("noor@")).innerText`)
	if !strings.Contains(sent, "USD 3.95") || !strings.Contains(sent, "procurement-and-logistics@") || strings.Contains(sent, "juergen@") || strings.Contains(sent, "GTV-40") {
		t.Errorf("this was sent:\n%s", sent)
	}
}

func TestTheExampleMailIsQuotedAndSent(t *testing.T) {
	browser, d := testbed.Chromium(t), start(t)
	tab := d.signIn(browser.Tab(t, testbed.Phone))
	tab.Open(d.URL + "/demo/mail")
	tab.Click("Fill in an example")
	tab.Click("Deliver it")
	tab.Expect("Reply to Alex Moreno", "Signature, standard notice and earlier mails")
	if text := tab.Text(); strings.Contains(text, "GAU-63") {
		t.Errorf("the quoted history is shown or answered:\n%s", text)
	}
	tab.Click("Approve and send")
	tab.Expect("Sent. Approved by lena@export.example")
}

func TestOnlyAVisitorsMailGoesToTheModel(t *testing.T) {
	var calls, aboutMail atomic.Int64
	standIn := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer right" {
			http.Error(w, "no", http.StatusUnauthorized)
			return
		}
		if prompt, _ := io.ReadAll(r.Body); calls.Add(1) > 1 && strings.Contains(string(prompt), "Noor Haddad") {
			aboutMail.Add(1)
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"choices":[{"finish_reason":"stop","message":{"role":"assistant","content":"{\"countersign\":\"ready\"}"}}]}`)
	}))
	defer standIn.Close()
	settings := model.Config{Provider: model.OpenAI, BaseURL: standIn.URL, Name: "stand-in", APIKey: "wrong"}
	if err := demo.Run(t.Context(), demo.Options{Dir: t.TempDir(), Listen: "127.0.0.1:0", Model: settings}); err == nil || !strings.Contains(err.Error(), "does not answer") {
		t.Fatalf("with a wrong key: %v", err)
	}
	settings.APIKey = "right"
	d := startWith(t, demo.Options{Model: settings})
	if _, err := mailroom.Receive(t.Context(), d.Gate, mailroom.Inbound{Desk: "sales", Raw: []byte(pasted)}); err != nil {
		t.Fatal(err)
	}
	testbed.Eventually(t, "the mail to be decided", func() bool { return len(d.list(gate.Query{Search: "noor@dunewater.example"})) > 0 })
	if aboutMail.Load() == 0 || calls.Load() != aboutMail.Load()+1 {
		t.Errorf("%d calls, %d of them about the visitor's mail", calls.Load(), aboutMail.Load())
	}
}
