package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/testbed"
)

func TestAPriceWaitsForSalesAndLeavesExactlyAsShownOnce(t *testing.T) {
	t.Parallel()
	tab := testbed.Chromium(t).Tab(t, testbed.Desktop)
	r := newMailRig(t, "rung: auto", "")
	r.write("inbox/price.eml", customerMail("tom@buyer.example", "valves", askPrice))
	r.Start()
	r.replyTo("valves", approval.Pending)
	outbox := func() []string {
		files, err := filepath.Glob(r.app.Config.State("outbox", "*.eml"))
		r.must(err)
		return files
	}
	link, _, _ := testbed.Run(t, r.Dir, "sign-in", "lena@export.example")
	tab.Open(r.URL + strings.TrimSpace(link[strings.Index(link, "/sign-in/"):]))
	tab.Click("Sign in")

	r.Kill()
	r.Start()
	tab.Open(r.URL)
	tab.Expect("For you 1", "Sales lead")
	tab.Click("Reply to tom@buyer.example")
	tab.Expect(askPrice, "Matches price book")
	tab.Click("Edit")
	tab.Type("Unit price", "USD 3.85")
	tab.Click("Save")
	tab.Expect("USD 3.85", "Total: USD 7,700.00")
	shown := testbed.Eval[[]string](tab, `[...document.querySelectorAll("#reply dd")].slice(0, 3).map((el) => el.textContent)`)
	shown = append(shown, testbed.Eval[string](tab, `fetch(document.querySelector("a[href*='/reply/text']").href).then((r) => r.text())`))
	offered := testbed.Eval[string](tab, `fetch(document.querySelector("a[href*='/reply?']").href).then((r) => r.text())`)
	if len(outbox()) != 0 {
		t.Fatal("a mail left before anyone approved")
	}
	digest := r.replyTo("valves", approval.Pending).Digest
	tab.Click("Approve and send")
	tab.Expect("Sent. Approved by lena@export.example")

	r.Kill()
	r.Start()
	again := testbed.Eval[int](tab, `fetch(location.pathname + "/approve", {method: "POST", body: new URLSearchParams({digest: "`+digest+`"})}).then((r) => r.status)`)
	if again != 409 || len(outbox()) != 1 {
		t.Fatalf("a second click got %d, and the outbox holds %q", again, outbox())
	}
	raw, err := os.ReadFile(outbox()[0])
	r.must(err)
	m := r.parse(string(raw))
	left := []string{m.From.String(), m.To[0].String(), m.Subject, m.Text}
	if string(raw) != offered || strings.Join(left, "\n") != strings.Join(shown, "\n") || !strings.Contains(m.Text, "2,000 pcs × USD 3.85 = USD 7,700.00") {
		t.Errorf("shown:\n%q\nleft:\n%q", shown, left)
	}
}
