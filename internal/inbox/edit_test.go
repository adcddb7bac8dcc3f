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
	page, form := preview(t, sales, p, "Amount", "250")
	expect(t, page, http.StatusOK, "It will then need approval by sales and finance", "Amount", "USD 18.00250.00")

	_, other := preview(t, sales, p, "Amount", "2500")
	seen := find(t, page, `name="save" value="(\w+)"`)
	expect(t, sales.Post(path(p)+"/edit", append(other, "save", seen)...), http.StatusOK, "2,500.00")
	if s.Latest(p).Digest != p.Digest {
		t.Fatal("a change that nobody had seen was saved")
	}
	expect(t, sales.Post(path(p)+"/edit", append(form, "save", seen)...), http.StatusSeeOther)
	if got := s.Latest(p).Payload.Args(); got["amount_cents"] != "25000" || len(got) != 2 {
		t.Errorf("the values are %v", got)
	}
	expect(t, sales.Get(path(p)), http.StatusOK, "USD 250.00", "Written by ", "What reviewers changed", "18.00250.00")
}

func TestAnAmountIsReadAsMoneyOrRefusedWithItsCause(t *testing.T) {
	s := newSite(t)
	p, sales := s.refund("ch_1", "1800"), s.as(lena)
	for typed, want := range map[string]string{"1,250.5": "1,250.50", " USD 7 ": "7.00"} {
		page, _ := preview(t, sales, p, "Amount", typed)
		expect(t, page, http.StatusOK, "Your changes", want)
	}
	for typed, want := range map[string]string{"1,250": "a point before", "12,50": "a point before", "1e3": "in figures", "4.205": "2 decimals at most", "": "in figures"} {
		page, _ := preview(t, sales, p, "Amount", typed)
		expect(t, page, http.StatusBadRequest, want)
	}
	page, _ := preview(t, sales, p, "Amount", "9500")
	expect(t, page, http.StatusOK, "The policy would block this.", "far too much")
}

func TestThePreviewNamesAValueThatItsRecordWouldContradict(t *testing.T) {
	s := newSite(t)
	p, sales := s.Ask(s.bot, quote("USD 4.20", "USD 5.10")), s.as(lena)
	page, _ := preview(t, sales, p, "Unit price/VLV-20", "USD 0.42")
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
		page, _ := preview(t, sales, s.Ask(s.bot, request))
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
	if p = s.save(sales, p, "Unit price/VLV-25", "USD 2.00"); len(p.Unwritten()) != 0 {
		t.Error("the owner's own word for the agent's value did not count")
	}
}

func TestLeavingOutAValueTakesItsSentenceAndAProductItsLine(t *testing.T) {
	s := newSite(t)
	sales := s.as(lena)
	p := s.save(sales, s.Ask(s.bot, quote("USD 1.00", "USD 2.00")), "no Unit price/VLV-25", "on")
	if got, want := p.Payload.Mail.Body, "Hello,\n\nThank you. The unit price for VLV-20 is USD 1.00.\nThank you.\n"; got != want || len(p.Unwritten()) != 1 {
		t.Errorf("got %q, want %q; unwritten: %q", got, want, p.Unwritten())
	}
	p = s.save(sales, s.Ask(s.bot, quote("USD 3.00", "USD 2.00")), "no Quantity/VLV-20", "on", "Unit price/VLV-25", "USD 2.00")
	if got, want := p.Payload.Mail.Body, "Hello,\n\nThank you. The unit price for VLV-25 is USD 2.00.\n"; got != want || len(p.Unwritten()) != 0 {
		t.Errorf("got %q, want %q; unwritten: %q", got, want, p.Unwritten())
	}
}

func TestASentenceForItsOwnerAloneIsNeverFilledIn(t *testing.T) {
	s := newSite(t)
	p := s.Ask(s.bot, `{"body_template": "Hello. We can do net-60. The unit price for VLV-20 is {unit_price}.",
		"fields": {"unit_price": {"value": "USD 4.20", "source_ref": "price_book:VLV-20"}}}`)
	page, _ := preview(t, s.as(lena), p, "Text", "Hello. The unit price for VLV-20 is {unit_price}.")
	expect(t, page, http.StatusForbidden, "Only finance may change or remove the sentence")

	finance := s.as(farid)
	expect(t, finance.Get(path(p)+"/edit"), http.StatusOK, "Only sales can change this.", "The agent wrote We can do net-60.", "Hello. The unit price")
	if p = s.save(finance, p); strings.Contains(p.Revision.Decision.Text, "net-60") {
		t.Errorf("the text is %q", p.Revision.Decision.Text)
	}
	expect(t, finance.Get(path(p)), http.StatusOK, "edited it: text")
}

func TestAStepIsEditedWithoutTouchingTheOthers(t *testing.T) {
	s := newSite(t)
	sales := s.as(lena)
	p := s.Ask(s.bot, `{"action": "both", "args": {"first": {"charge": "ch_1", "amount_cents": 100, "note": 4.20}, "then": {"tags": ["a"]}}}`)
	page, _ := preview(t, sales, p, "Tags", `["a",`)
	expect(t, page, http.StatusBadRequest, `["a",`, "not valid JSON")
	if got := s.save(sales, p, "Amount", "2").Payload.Args(); got["first"] != `{"amount_cents":200,"charge":"ch_1","note":4.20}` || got["then"] != `{"tags":["a"]}` {
		t.Errorf("the steps are %v", got)
	}
}

func TestAnEditOfAnOldRevisionIsRefusedAndKeepsWhatWasTyped(t *testing.T) {
	s := newSite(t)
	p, sales := s.refund("ch_1", "1800"), s.as(lena)
	page, form := preview(t, sales, p, "Note", "my careful note")
	s.save(sales, p, "Amount", "5")
	refused := sales.Post(path(p)+"/edit", append(form, "save", find(t, page, `name="save" value="(\w+)"`))...)
	expect(t, refused, http.StatusConflict, "Open the new version")
	if !strings.Contains(refused.Body, "my careful note") || s.Latest(p).Edits != 1 {
		t.Error("the edit was saved, or its text lost")
	}
}

func attach(v *testbed.Visitor, p *approval.Proposal, name string, data []byte) testbed.Answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("digest", p.Digest)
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
	page := sales.Post(path(p)+"/edit", "digest", p.Digest, "nof0", "on")
	sales.Post(path(p)+"/edit", "digest", p.Digest, "nof0", "on", "save", find(t, page, `name="save" value="(\w+)"`))
	if n := len(s.Latest(p).Payload.Attachments); n != 0 {
		t.Errorf("%d attachments are left", n)
	}
}
