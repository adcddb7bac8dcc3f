package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/testbed"
)

const askFive = "Please quote for:\r\n2,000 pcs VLV-20\r\n500 pcs VLV-25\r\n100 pcs GTV-40\r\n200 pcs CHK-25\r\n20 pcs BFV-100"

func (r *mailRig) signIn(tab *testbed.Tab, address string) *testbed.Tab {
	tab.Open(r.signInLink(address))
	tab.Click("Sign in")
	return tab
}

// retype selects some words in the letter, as a drag would, and types over them.
func retype(tab *testbed.Tab, old, text string) {
	testbed.Eval[bool](tab, `((old) => {
		const box = [...document.querySelectorAll("textarea")].find((el) => el.value.includes(old)), at = box.value.indexOf(old);
		return box.focus(), box.setSelectionRange(at, at + old.length), true;
	})(`+strconv.Quote(old)+`)`)
	tab.Press(text)
}

func (r *mailRig) expectSent(name string, wants ...string) {
	r.t.Helper()
	sent := r.awaitProposal("it to leave", func(p *approval.Proposal) bool {
		return p.Payload.Subject == "Re: "+name && p.Status == approval.Executed
	})
	for _, want := range wants {
		if !strings.Contains(sent.Payload.Mail.Body, want) {
			r.t.Errorf("no %q in:\n%s", want, sent.Payload.Mail.Body)
		}
	}
}

func TestOnePriceAndOneSentenceAreChangedAndSentFromOneScreen(t *testing.T) {
	t.Parallel()
	browser, r := testbed.Chromium(t), newMailRig(t, "rung: approve", "")
	plain := testbed.Phone
	plain.NoScript = true
	screens := map[string]testbed.Screen{"desktop": testbed.Desktop, "phone": testbed.Phone, "plain": plain}
	for name := range screens {
		r.write("inbox/"+name+".eml", customerMail("tom@"+name+".example", name, askFive))
	}
	r.Start()
	for name, screen := range screens {
		t.Log(name)
		tab := r.signIn(browser.Tab(t, screen), salesLead)
		tab.Open(r.URL + cardOf(r.replyTo(name, approval.Pending)))

		// Each step here is one click.
		tab.Click("Edit")
		tab.Type("Unit price VLV-25", "5.40")
		retype(tab, "Thank you for your enquiry.", "Good to hear from you.")
		if screen.NoScript {
			tab.Click("Show changes")
		}
		tab.Expect("USD 2,700.00", "Approve and send")
		if found := placeholder.FindString(testbed.Eval[string](tab, `document.querySelector("main").innerHTML`)); found != "" {
			t.Errorf("%s is shown", found)
		}
		if bar := testbed.Eval[int64](tab, `document.getElementById("saving").offsetHeight`); bar > screen.Height/6 {
			t.Errorf("the bar is %d high", bar)
		}
		if !screen.NoScript {
			for _, screen.Dark = range []bool{true, false} {
				tab.Show(screen)
				for _, violation := range tab.Violations() {
					t.Error(violation)
				}
			}
		}
		tab.Click("Approve and send")

		r.expectSent(name, "Good to hear from you. Please find", "USD 5.40", "USD 2,700.00", "USD 14,300.00")
	}
}

func TestAQuotationIsChangedByKeyboardAndOutlivesAReloadAndASession(t *testing.T) {
	t.Parallel()
	browser, r := testbed.Chromium(t), newMailRig(t, "rung: approve", "")
	r.write("inbox/1.eml", customerMail("tom@buyer.example", "keys", askPrice))
	r.Start()
	tab, card := r.signIn(browser.Tab(t, testbed.Desktop), salesLead), r.URL+cardOf(r.replyTo("keys", approval.Pending))
	tabTo := func(words string) {
		t.Helper()
		for range 80 {
			if strings.HasPrefix(testbed.Eval[string](tab, `(document.activeElement.labels?.[0] ?? document.activeElement).textContent`), words) {
				return
			}
			tab.Press("\t")
		}
		t.Fatalf("the Tab key does not reach %q on:\n%s", words, tab.Text())
	}
	tab.Open(card)
	tab.Press("e")
	tab.Expect("Your changes")
	tabTo("Quantity")
	tab.Press("5000")
	tab.Expect("USD 18,250.00")
	tabTo("Add a product")
	tab.Press("butterfly")
	tab.Expect("Butterfly valve DN100")
	tab.Press("\r", "\r")
	tab.Expect("USD 960.00")
	tab.Press("100")
	tab.Expect("USD 4,512.00")

	tabTo("Closing text")
	tab.Press(kb.End, "\r")
	testbed.Eventually(t, "the server's answer", func() bool { return tab.Offers("Save") })
	if text := testbed.Eval[string](tab, `document.getElementById("closing").value`); text != "Kind regards\n" {
		t.Errorf("after a new line, the text is %q", text)
	}

	tab.Open(card + "/edit")
	tab.Expect("USD 18,250.00", "USD 4,512.00")
	testbed.Eval[int](tab, `fetch("/sign-out", {method: "POST"}).then((r) => r.status)`)
	retype(tab, "Kind regards", "Yours")
	tab.Expect("You are signed out.")
	r.signIn(tab, salesLead).Open(card + "/edit")
	tabTo("Approve and send")
	tab.Press("\r")
	r.expectSent("keys", "USD 3.65", "USD 45.12", "USD 22,762.00", "Yours")
}

func TestAnEditedReplyAndItsAttachmentGoFromIMAPToSMTP(t *testing.T) {
	t.Parallel()
	const draft = `{"language": "en", "category": "quote_request", "risk_flags": [], "topics": ["unit_price"], "fields": [], "phrases": [],
		"lines": [{"sku": "VLV-20", "quantity": "2000", "phrases": ["unit_price"], "fields": [{"name": "unit_price", "value": "USD 3.95", "source_ref": "price_book:VLV-20"}]}],
		"rationale": "The stand-in wrote this.", "safe": true, "confidence": "high"}`
	standIn := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": %q}}]}`, draft)
	}))
	t.Cleanup(standIn.Close)
	for name, model := range map[string]string{"builtin": "", "model": fmt.Sprintf("model: { provider: openai, name: stand-in, base_url: %q }\n", standIn.URL)} {
		t.Run(name, func(t *testing.T) {
			browser, dovecot, mailpit := testbed.Chromium(t), testbed.StartDovecot(t), testbed.StartMailpit(t, salesAddress)
			r := newMailRig(t, "rung: approve", model+"desks:"+realDesk("sales", dovecot, dovecot.Port, viaMailpit(mailpit)))
			const drawing = "%PDF-1.4\n\x00\xff a drawing"
			r.write("Maße.pdf", drawing)
			r.open()
			dovecot.Deliver(salesAddress, "INBOX", customerMail("tom@buyer.example", "valves", askPrice))
			p := r.replyTo("valves", approval.Pending)
			tab := r.signIn(browser.Tab(t, testbed.Desktop), salesLead)
			tab.Open(r.URL + cardOf(p))
			if byModel := strings.Contains(testbed.Eval[string](tab, `document.body.textContent`), "The stand-in wrote this."); byModel != (model != "") {
				t.Fatalf("the wrong drafter wrote:\n%s", tab.Text())
			}
			tab.Click("Attach")
			tab.Choose(filepath.Join(r.Dir, "Maße.pdf"))
			tab.Click("Attach")
			tab.Click("Edit")
			tab.Type("Unit price", "3.85")
			retype(tab, "Thank you for your enquiry.", "The drawing is attached.")
			tab.Expect("USD 7,700.00", "Approve and send")
			tab.Click("Approve and send")
			tab.Expect("Written by "+salesLead+": “The drawing is attached.", "Maße.pdf")

			r.expectSent("valves")
			sent := mailpit.Mails()
			if len(sent) != 1 {
				t.Fatalf("%d mails arrived", len(sent))
			}
			m := r.parse(sent[0])
			if !strings.Contains(m.Text, "The drawing is attached.") || !strings.Contains(m.Text, "USD 7,700.00") || m.InReplyTo != "valves@mail.example" ||
				len(m.Attachments) != 1 || m.Attachments[0].Name != "Maße.pdf" || string(m.Attachments[0].Data) != drawing {
				t.Errorf("received %s", sent[0])
			}
		})
	}
}
