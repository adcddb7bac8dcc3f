package inbox_test

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	previews "github.com/countersign-project/countersign/internal/preview"
)

func TestAnEditIsApprovedOnlyOnTheCardThatShowsItsPreview(t *testing.T) {
	s := siteOn(t, gatetest.New(t, map[string]string{"policy.yaml": "version: 1\nowners: { sales: " + lena + " }\n" +
		"actions: { save: { tier: review, fields: { page: {}, text: {} }, preview: { http: page, against: text } } }\n",
	}, func(o *gate.Options) {
		o.Preview = func(_ context.Context, call previews.Call) previews.Answer {
			return previews.Answer{Text: "<b>Now at " + call.Payload.Args()["page"].String()}
		}
	}))
	sales := s.as(lena)
	p := s.Ask(s.bot, `{"action": "save", "args": {"page": "home", "text": "Hello"}, "intent": {"user": "`+kim+`", "text": "save it"}}`)
	expect(t, sales.Get(path(p)), http.StatusOK, "This overwrites everything", "Now at home")

	form := editor(sales, p, "Page", "news")
	if form.Press("Show changes"); form.Offers("Approve") || strings.Contains(form.Page.Body, "Now at news") {
		t.Errorf("the editor offers this:\n%s", words(form.Page))
	}
	form.Press("Save")
	if page := sales.Get(path(p)); !strings.Contains(page.Body, "<del>&lt;b&gt;Now at news</del>") {
		t.Errorf("the card reads:\n%s", words(page))
	}
	if page := s.as(kim).Get(path(p)); page.Status != http.StatusOK || strings.Contains(page.Body, "Now at") {
		t.Errorf("the requester gets %+v", page)
	}
}
