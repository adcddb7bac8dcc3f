package inbox_test

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/testbed"
)

func quote(first, second string) string {
	line := func(sku, price string) string {
		return `{"sku": "` + sku + `", "quantity": 500, "template": "Thank you. The unit price for {sku} is {unit_price}.",
			"fields": {"unit_price": {"value": "` + price + `"}}}`
	}
	return `{"to": "tom@buyer.example", "subject": "Quote", "body_template": "Hello,\n\n{lines}", "lines": [` + line("VLV-20", first) + `,` + line("VLV-25", second) + `]}`
}

func TestAnEditIsSavedOnlyAfterItsDiffAndVerdictWereShown(t *testing.T) {
	s := newSite(t)
	p, sales := s.refund("ch_1", "1800"), s.as(lena)
	form := editor(sales, p, "Amount", "2500")
	if form.Offers("Save") {
		t.Error("it can be saved before anything was shown")
	}
	expect(t, form.Press("Show changes"), http.StatusOK, "It will then need approval by sales and finance", "Amount", "USD 18.002,500.00")
	expect(t, form.Type("Amount", "250").Press("Save"), http.StatusOK, "Nothing is saved yet", "USD 18.00250.00")
	if s.Latest(p).Digest != p.Digest {
		t.Fatal("a change that nobody had seen was saved")
	}
	expect(t, form.Press("Save"), http.StatusSeeOther)
	if got := s.Latest(p).Payload.Args(); got["amount_cents"] != "25000" || len(got) != 2 {
		t.Errorf("the values are %v", got)
	}
	expect(t, sales.Get(path(p)), http.StatusOK, "USD 250.00", "Written by ", "What reviewers changed", "18.00250.00")
}

func TestAnAmountIsReadAsMoneyOrRefusedWithItsCause(t *testing.T) {
	s := newSite(t)
	p, sales := s.refund("ch_1", "1800"), s.as(lena)
	for typed, want := range map[string]string{"1,250.5": "1,250.50", " USD 7 ": "7.00"} {
		page := preview(sales, p, "Amount", typed)
		expect(t, page, http.StatusOK, "Your changes", want)
	}
	for typed, want := range map[string]string{"1,250": "a point before", "12,50": "a point before", "1e3": "in figures", "4.205": "2 decimals at most", "": "in figures"} {
		page := preview(sales, p, "Amount", typed)
		expect(t, page, http.StatusBadRequest, want)
	}
	page := preview(sales, p, "Amount", "9500")
	expect(t, page, http.StatusOK, "The policy would block this.", "far too much")
}

func TestThePreviewNamesAValueThatItsRecordWouldContradict(t *testing.T) {
	s := newSite(t)
	p, sales := s.Ask(s.bot, quote("USD 4.20", "USD 5.10")), s.as(lena)
	page := editor(sales, p).Retype("Words about this product VLV-20", "4.20", "0.42").Press("Show changes")
	expect(t, page, http.StatusOK, "Your changes", "VLV-20", "It will say USD 0.42, but the record in price book says USD 4.20.")
	if strings.Contains(words(page), "It will say USD 5.10") {
		t.Error("a value that matches its record is called into doubt")
	}
}

func TestAnUntouchedEditorChangesNothing(t *testing.T) {
	s := newSite(t)
	sales := s.as(lena)
	for _, request := range []string{
		quote("USD 4.20", "USD 1.00"),
		`{"body_template": "\nHello,\r\nTom\u200b.\n\n\n\n\n\nThe price is {unit_price}.", "args": {"unit_price": "4"}}`,
		`{"action": "refund", "args": {"charge": " a\u202e", "amount_cents": 9, "note": {"n": 4.20, "big": 9223372036854775807123}}}`,
	} {
		page := preview(sales, s.Ask(s.bot, request))
		expect(t, page, http.StatusOK, "Nothing is changed yet")
	}
}

func TestOneClickTakesTheRecordsValueAndAdoptsNoOther(t *testing.T) {
	s := newSite(t)
	p, sales := s.Ask(s.bot, quote("USD 1.00", "USD 2.00")), s.as(lena)
	page := sales.Get(path(p))
	expect(t, page, http.StatusOK, "USD 1.00", "The record in price book says USD 4.20", "Use this value")
	if !strings.Contains(page.Body, "<s>USD 1.00</s>") || strings.Contains(sales.Get(path(p)+"/edit").Body, `value="USD 1.00"`) {
		t.Error("the wrong price is not struck through, or is filled in")
	}
	field := find(t, page, `name="field" value="(\w+)"`)
	expect(t, s.as(farid).Post(path(p)+"/take", "digest", p.Digest, "field", field), http.StatusForbidden)
	expect(t, sales.Post(path(p)+"/take", "digest", p.Digest, "field", field), http.StatusSeeOther)
	if p = s.Latest(p); !strings.Contains(p.Payload.Mail.Body, "VLV-20 is USD 4.20.") || len(p.Unwritten()) != 1 {
		t.Fatalf("unwritten: %q, in:\n%s", p.Unwritten(), p.Payload.Mail.Body)
	}
	if p = s.save(sales, p, "Unit price VLV-25", "USD 2.00"); len(p.Unwritten()) != 0 {
		t.Error("the owner's own word for the agent's value did not count")
	}
}

func TestLeavingOutAValueTakesItsSentenceAndAProductItsLine(t *testing.T) {
	s := newSite(t)
	sales := s.as(lena)
	p := s.save(sales, s.Ask(s.bot, quote("USD 4.20", "USD 2.00")), "Leave out", "on")
	if got, want := p.Payload.Mail.Body, "Hello,\n\nThank you. The unit price for VLV-20 is USD 4.20.\nThank you.\n"; got != want || len(p.Unwritten()) != 0 {
		t.Errorf("got %q, want %q; unwritten: %q", got, want, p.Unwritten())
	}
	p = s.save(sales, s.Ask(s.bot, quote("USD 3.00", "USD 2.00")), "Remove VLV-20", "on", "Unit price VLV-25", "USD 2.00")
	if got, want := p.Payload.Mail.Body, "Hello,\n\nThank you. The unit price for VLV-25 is USD 2.00.\n"; got != want || len(p.Unwritten()) != 0 {
		t.Errorf("got %q, want %q; unwritten: %q", got, want, p.Unwritten())
	}
}

func TestASentenceForItsOwnerAloneIsNeverFilledIn(t *testing.T) {
	s := newSite(t)
	p := s.Ask(s.bot, `{"body_template": "Hello. We can do net-60. The unit price for VLV-20 is {unit_price}.",
		"fields": {"unit_price": {"value": "USD 4.20", "source_ref": "price_book:VLV-20"}}}`)
	page := editor(s.as(lena), p).Retype("Text", "We can do net-60. ", "").Press("Show changes")
	expect(t, page, http.StatusForbidden, "Only finance may change or remove the sentence")

	finance := s.as(farid)
	form := editor(finance, p)
	expect(t, form.Page, http.StatusOK, "Hello. The unit price", "The agent wrote We can do net-60.", "“USD 4.20” is for sales to change.")
	expect(t, form.Retype("Text", "4.20", "4.00").Press("Show changes"), http.StatusBadRequest, "Only sales can change or remove the unit price.")
	if p = s.saveForm(form.Retype("Text", "4.00", "4.20"), p); strings.Contains(p.Revision.Decision.Text, "net-60") {
		t.Errorf("the text is %q", p.Revision.Decision.Text)
	}
	expect(t, finance.Get(path(p)), http.StatusOK, "edited it: text")
}

func TestAStepIsEditedWithoutTouchingTheOthers(t *testing.T) {
	s := newSite(t)
	sales := s.as(lena)
	p := s.Ask(s.bot, `{"action": "both", "args": {"first": {"charge": "ch_1", "amount_cents": 100, "note": 4.20}, "then": {"tags": ["a"]}}}`)
	form := editor(sales, p, "Tags", `["a",`)
	expect(t, form.Press("Show changes"), http.StatusBadRequest, `["a",`, "not valid JSON")
	form.Press("Discard")
	if got := s.save(sales, p, "Amount", "2").Payload.Args(); got["first"] != `{"amount_cents":200,"charge":"ch_1","note":4.20}` || got["then"] != `{"tags":["a"]}` {
		t.Errorf("the steps are %v", got)
	}
}

func attach(v *testbed.Visitor, p *approval.Proposal, name string, data []byte, voids ...string) testbed.Answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("digest", p.Digest)
	_ = form.WriteField("voids", strings.Join(voids, ""))
	file, _ := form.CreateFormFile("file", name)
	_, _ = file.Write(data)
	_ = form.Close()
	return v.Do(http.MethodPost, path(p)+"/attach", form.FormDataContentType(), body.String())
}

func TestAnAttachedFileIsFrozenWithTheReply(t *testing.T) {
	s := newSite(t)
	first, sales := s.Ask(s.bot, quote("USD 4.20", "USD 5.10")), s.as(lena)
	data := []byte("<script>\x00\xff")
	expect(t, attach(sales, first, "empty.pdf", nil), http.StatusBadRequest, "not empty")
	expect(t, attach(sales, first, "large.pdf", make([]byte, 10<<20+1)), http.StatusBadRequest, "10 MB")
	expect(t, attach(sales, first, "Prüfung.html", data), http.StatusSeeOther)
	expect(t, sales.Post(path(first)+"/approve", "digest", first.Digest), http.StatusConflict)

	p := s.Latest(first)
	frozen, err := proposal.Thaw(p.Frozen)
	s.check(err)
	mail, err := message.Parse([]byte(frozen.Mail.Raw))
	if s.check(err); len(mail.Attachments) != 1 || mail.Attachments[0].Name != "Prüfung.html" || !bytes.Equal(mail.Attachments[0].Data, data) {
		t.Fatalf("the mail holds %+v", mail.Attachments)
	}
	file := sales.Get(find(t, sales.Get(path(p)), `href="([^"]*file=0)"`))
	if file.Body != string(data) || file.Header.Get("Content-Type") != "application/octet-stream" {
		t.Errorf("the download is %q, as %s", file.Body, file.Header.Get("Content-Type"))
	}
	if n := len(s.save(sales, p, "Leave out Prüfung.html", "on").Payload.Attachments); n != 0 {
		t.Errorf("%d attachments are left", n)
	}
}

func TestAnApprovalThatCameAfterTheCardWasOpenedIsNotVoidedUnannounced(t *testing.T) {
	s := newSite(t)
	p := s.Ask(s.bot, `{"to": "tom@buyer.example", "body_template": "VLV-20 costs {unit_price}. Payment terms: {payment_terms}",
		"fields": {"unit_price": {"value": "USD 4.20", "source_ref": "price_book:VLV-20"}, "payment_terms": {}}}`)
	p, sales := s.save(s.as(farid), p, "Payment terms", "net 30"), s.as(lena)
	form := editor(sales, p).Retype("Text", "costs", "is")
	form.Press("Show changes")
	s.Yes(p, farid)

	const voids = "approval by " + farid + " will no longer count."
	expect(t, form.Press("Save"), http.StatusOK, "Nothing is saved yet", "The "+voids)
	refused := attach(sales, p, "a.txt", []byte("a"))
	if expect(t, refused, http.StatusConflict, voids); len(s.Latest(p).ApprovedBy()) != 1 {
		t.Fatal("the approval is gone")
	}
	expect(t, attach(sales, p, "a.txt", []byte("a"), find(t, refused, `name="voids" value="([^"]*)"`)), http.StatusSeeOther)
}

func TestAnyOwnerWhoIsAskedLowersAnAmountInTheEditor(t *testing.T) {
	s := newSite(t)
	p, finance := s.refund("ch_1", "45000"), s.as(farid)
	form := editor(finance, p, "Amount", "451")
	if expect(t, form.Press("Show changes"), http.StatusForbidden, "Only sales"); !form.Locked("Charge") {
		t.Error("finance can type in another owner's value")
	}
	if got := s.saveForm(form.Type("Amount", "300"), p).Payload.Args()["amount_cents"]; got != "30000" {
		t.Errorf("the amount is %s", got)
	}
	expect(t, s.as(lena).Get(path(p)), http.StatusOK, "USD 300.00", "Written by "+farid)
}

func TestTheEditorLeavesApprovalToTheCardWhenThatHasAWarning(t *testing.T) {
	s := newSite(t)
	sales := s.as(lena)
	form := editor(sales, s.refund("ch_1", "1800"), "Amount", "12")
	form.Press("Show changes")
	expect(t, form.Press("Approve USD 12.00"), http.StatusSeeOther)

	second := s.refund("ch_1", "1700")
	form = editor(sales, second, "Amount", "11")
	if form.Press("Show changes"); form.Offers("Approve") || !form.Offers("Save") {
		t.Errorf("a second refund of the charge is offered so:\n%s", words(form.Page))
	}
}
