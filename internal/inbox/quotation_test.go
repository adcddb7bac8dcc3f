package inbox_test

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/message/pdf"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// quoting gives the site a policy with quotations, whose prices have that tier, and a book of 40 pumps.
func (s *site) quoting(tier, pdf string) {
	book := "sku,name,unit_price\n"
	for i := range 40 {
		book += fmt.Sprintf("PMP-%d,<b>Pump</b> %c,USD %d.50\n", 100+i, 'A'+i%26, 1+i)
	}
	s.Write("price_book.csv", book)
	s.Write("policy.yaml", `version: 2
owners: { sales: lena@export.example }
fields:
  unit_price:  { tier: `+tier+`, source: price_book, approver: sales }
  valid_until: { tier: `+tier+`, approver: sales }
categories: { enquiry: { auto_reply: true } }
quotation: { pdf: `+pdf+" }\n")
}

// quotation returns a desk's offer of ten of each pump, at the book's prices unless others are given.
func (s *site) quotation(buyer string, pumps int, prices map[int]string) *approval.Proposal {
	s.t.Helper()
	mail := gatetest.Letter{From: buyer + "@buyer.example", ID: buyer, Category: "enquiry"}
	draft := mail.Draft(s.Receive(mailroom.Inbound{Raw: mail.Raw()}))
	draft.Payload.BodyTemplate = "Thank you for your message.\n\n{lines}"
	draft.Payload.Quotation = &proposal.Quotation{Number: "Q-7", Date: s.Clock().Format("2006-01-02"), Language: "en"}
	draft.Payload.Fields = map[string]proposal.Field{"valid_until": {Value: proposal.Text(draft.Payload.Quotation.Date)}}
	for i := range pumps {
		sku, price := fmt.Sprintf("PMP-%d", 100+i), prices[i]
		if price == "" {
			price = fmt.Sprintf("USD %d.50", 1+i)
		}
		draft.Payload.Lines = append(draft.Payload.Lines, proposal.Line{
			SKU: sku, Quantity: "10", Fields: map[string]proposal.Field{"unit_price": {Value: proposal.Text(price), SourceRef: "price_book:" + sku}},
		})
	}
	return s.Must(mailroom.Reply(s.t.Context(), s.Gate, draft))
}

func formOf(p *approval.Proposal, form string) string {
	return path(p) + "/reply/" + form + "?digest=" + p.Digest
}

func TestALongQuotationsCardListsOnlyWhatDiffers(t *testing.T) {
	s := newSite(t)
	s.quoting("review", "true")
	p := s.quotation("ann", 40, map[int]string{16: "USD 0.99"})
	page := s.as(lena).Get(path(p))
	expect(t, page, http.StatusOK, "It leaves as", "PDF", "Quotation Q-7", "Unit price", "PMP-100", "USD 1.50", "USD 15.00", "<b>Pump</b> A",
		"Total: USD 8,234.90", "The desk", "What it commits you to", "PMP-116", "USD 0.99", "USD 17.50", "39 lines", "Matches price book", "Each of the 39", "No later than the policy")
	find(t, page, `<td><mark [^>]*data-number="1"[^>]*><s>(USD 0.99)</s>`)
	if marked := strings.Count(page.Body, `<td><mark class="review short" data-number="2"`); marked != 39 {
		t.Errorf("%d proven prices are marked", marked)
	}
	if struck := strings.Count(page.Body, "<s>"); struck != 2 {
		t.Errorf("%d values are struck through, want the one price in the table and in the list", struck)
	}
	pol, err := s.Policy(t.Context())
	s.check(err)
	c := card.Of(p, pol)
	if text := c.Text(); len(c.Fields()) != 41 || strings.Count(text, "\nUnit price (") != 2 || !strings.Contains(text, "Attached: Quotation-Q-7.pdf") {
		t.Errorf("it has %d fields, and a notice says:\n%s", len(c.Fields()), text)
	}
}

func TestEachFormOfAQuotationIsShownFromTheFrozenMailAndFollowsAnEdit(t *testing.T) {
	s := newSite(t)
	s.quoting("review", "true")
	v, first := s.as(lena), s.quotation("ann", 2, nil)
	p := s.save(v, first, "Unit price PMP-100", "USD 1.25")
	frozen, err := message.Parse([]byte(p.Payload.Mail.Raw))
	s.check(err)
	text, page, file := v.Get(formOf(p, "text")), v.Get(formOf(p, "html")), v.Get(formOf(p, "pdf"))
	printed, err := pdf.Text([]byte(file.Body), 1<<20)
	s.check(err)
	if text.Body != p.Payload.Mail.Body || file.Body != string(frozen.Attachments[0].Data) {
		t.Error("the text or the PDF is not the frozen one")
	}
	for _, says := range []string{text.Body, words(page), printed} {
		if !strings.Contains(says, "USD 12.50") || !strings.Contains(says, "USD 37.50") || strings.Contains(says, "USD 1.50") {
			t.Errorf("after the edit, one form says:\n%s", says)
		}
	}
	sum := sha256.Sum256([]byte(find(t, page, `<style>(.*)</style>`)))
	rules := page.Header.Get("Content-Security-Policy")
	if !strings.HasPrefix(rules, "sandbox; default-src 'none'; style-src 'sha256-"+base64.StdEncoding.EncodeToString(sum[:])) ||
		strings.Contains(rules, "unsafe-") || strings.Contains(page.Body, "style=") {
		t.Errorf("the HTML is shown under %s:\n%s", rules, page.Body)
	}
	expect(t, v.Get(formOf(first, "pdf")), http.StatusConflict)
	expect(t, s.as(kim).Get(formOf(p, "pdf")), http.StatusForbidden)
}

func TestAReplyThatIsNoQuotationIsPlainText(t *testing.T) {
	s := newSite(t)
	s.quoting("review", "true")
	p, v := s.Handle(gatetest.Letter{From: "ann@buyer.example", ID: "a", Category: "enquiry"}), s.as(lena)
	if strings.Contains(p.Payload.Mail.Raw, "multipart") || strings.Contains(v.Get(path(p)).Body, "It leaves as") {
		t.Errorf("it leaves as:\n%s", p.Payload.Mail.Raw)
	}
	expect(t, v.Get(formOf(p, "html")), http.StatusNotFound)
	expect(t, v.Get(formOf(p, "pdf")), http.StatusNotFound)
}

func TestAQuotationThatLacksItsPDFWaitsForAPersonWhoCanHaveItMadeAgain(t *testing.T) {
	s := newSite(t)
	s.quoting("auto", "true")
	if p := s.quotation("ann", 1, nil); p.Verdict != policy.Send || p.Payload.Mail.PDF == "" {
		t.Fatalf("with its PDF it is %s: %v", p.Verdict, p.Revision.Decision.Reasons)
	}
	s.quoting("auto", "{ letterhead: logo.png }")
	v, p := s.as(lena), s.expectStatus(s.quotation("bob", 1, nil), approval.Pending)
	if strings.Contains(p.Payload.Mail.Raw, "Auto-Submitted") {
		t.Error("the mail says that no person saw it")
	}
	for range 2 {
		expect(t, v.Get(path(p)), http.StatusOK, "without its PDF: the letterhead logo.png cannot be used", "Make the PDF again")
		expect(t, v.Post(path(p)+"/pdf", "digest", p.Digest), http.StatusSeeOther)
		p = s.expectStatus(p, approval.Pending)
		s.quoting("auto", "true")
	}
	if p.Payload.Mail.PDF == "" || p.Revision.Decision.Has(approval.CodeNoPDF) {
		t.Errorf("once the policy is mended: %v", p.Revision.Decision.Reasons)
	}
}
