package inbox_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/proposal"
)

// pumpSite has a price book with PMP-100 at USD 1.50, and these rows.
func pumpSite(t *testing.T, rows string) *site {
	return siteOn(t, gatetest.New(t, map[string]string{"policy.yaml": `version: 1
owners: { sales: lena@export.example }
sources: { price_book: { file: price_book.csv, key: sku, breaks: min_quantity } }
fields:
  unit_price:  { tier: review, source: price_book, approver: sales }
  valid_until: { tier: review, approver: sales }
categories: { enquiry: { auto_reply: true } }
quotation: { pdf: false }
`, "price_book.csv": "sku,min_quantity,unit_price\nPMP-100,1,USD 1.50\n" + rows}, rendering))
}

// twoPumps quotes ten PMP-100 at USD 1.50 and ten PMP-101 at a price, from a book with these rows for PMP-101.
func twoPumps(t *testing.T, price, rows string) (*site, *approval.Proposal) {
	s := pumpSite(t, rows)
	return s, s.quotation("ann", 2, map[int]string{1: price})
}

func totalsOf(p *approval.Proposal) string {
	var all []string
	for _, total := range p.Revision.Decision.Quotation.Totals {
		all = append(all, total.Value)
	}
	return strings.Join(all, " + ")
}

func TestABareFigureBelowTheMinimumLeavesInTheQuotationsCurrency(t *testing.T) {
	r := newDeskReviewer(t, nil)
	p := r.writes("kim", "quote", "Please quote 500 pcs VLV-20 and 500 pcs GAU-63.")
	form := editor(r.as(lena), p, "Quantity GAU-63", "100")
	form.Press("Show changes")
	if p = r.saveForm(form.Type("Unit price GAU-63", "5"), p); totalsOf(p) != "USD 2,600.00" {
		t.Errorf("it leaves as:\n%s", p.Payload.Mail.Body)
	}
}

func TestABareFigureThatNoRecordPricesTakesItsCurrencyAndBasisOrIsAskedAbout(t *testing.T) {
	for name, c := range map[string]struct{ price, rows, typed, totals, asked string }{
		"per 100":           {"USD 250.00 per 100", "PMP-101,10,USD 250.00 per 100\n", "300", "USD 30.00", ""},
		"a basis of theirs": {"USD 2.50", "PMP-101,10,USD 2.50\n", "300 per 100", "USD 30.00", ""},
		"its own currency":  {"EUR 2.50", "PMP-101,10,EUR 2.50\n", "3", "USD 15.00 + EUR 15.00", ""},
		"no record":         {"2.50", "", "3", "USD 30.00", ""},
		"two bases":         {"USD 2.50", "PMP-101,10,USD 2.50\nPMP-101,500,USD 200.00 per 100\n", "3", "", "how many it is for"},
	} {
		t.Run(name, func(t *testing.T) {
			s, p := twoPumps(t, c.price, c.rows)
			form := editor(s.as(lena), p, "Quantity PMP-101", "5", "Unit price PMP-101", c.typed)
			if c.asked != "" {
				expect(t, form.Press("Show changes"), http.StatusBadRequest, c.asked)
				return
			}
			lines := proposal.Change{}.Apply(p.Payload).Lines
			lines = []proposal.Line{lines[0], {SKU: "PMP-101", Quantity: "5", Fields: map[string]proposal.Field{"unit_price": {Value: proposal.Text(c.typed)}}}}
			direct := s.Must(s.Preview(t.Context(), identity.Person(lena), p.ID, gate.Edit{Digest: p.Digest, Change: proposal.Change{Lines: &lines}}))
			if saved := s.saveForm(form, p); totalsOf(saved) != c.totals || totalsOf(direct) != c.totals {
				t.Errorf("the editor gives %q and the gate %q, want %q", totalsOf(saved), totalsOf(direct), c.totals)
			}
		})
	}
}

func TestAQuotationInTwoCurrenciesAsksForThatOfABareFigure(t *testing.T) {
	s, p := twoPumps(t, "EUR 2.50", "PMP-101,10,EUR 2.50\n")
	form := editor(s.as(lena), p, "Add a product", "Freight")
	form.Press("Search")
	form.Press("Freight")
	form.Type("Quantity Freight", "1").Type("Unit price Freight", "80")
	if expect(t, form.Press("Show changes"), http.StatusBadRequest, "with its currency"); form.Offers("Save") {
		t.Error("it can be saved")
	}
	lines := append(p.Payload.Lines[:2:2], proposal.Line{SKU: "Freight", Quantity: "1", Fields: map[string]proposal.Field{"unit_price": {Value: proposal.Text("80")}}})
	_, err := s.Edit(t.Context(), identity.Person(lena), p.ID, gate.Edit{Digest: p.Digest, Change: proposal.Change{Lines: &lines}})
	if err == nil || !strings.Contains(err.Error(), "with its currency") {
		t.Errorf("the gate says %v", err)
	}
	if p = s.saveForm(form.Type("Unit price Freight", "EUR 80"), p); totalsOf(p) != "USD 15.00 + EUR 105.00" {
		t.Errorf("the totals are %q", totalsOf(p))
	}
}

func TestARecordWithoutACurrencyMakesNoSecondTotal(t *testing.T) {
	if _, p := twoPumps(t, "2.50", "PMP-101,10,2.50\n"); totalsOf(p) != "" {
		t.Errorf("the totals are %q", totalsOf(p))
	}
}

func TestAPriceFarFromItsRecordSaysByHowMuchBesideTheButtons(t *testing.T) {
	for _, c := range []struct{ rows, quantity, typed, want string }{
		{"PMP-101,10,USD 3.95\n", "10", "3.70", ""},
		{"PMP-101,10,USD 3.95\n", "10", "0.37", "PMP-101: USD 0.37 is 91% below the records’ USD 3.95."},
		{"PMP-101,10,USD 3.95\n", "10", "5", "PMP-101: USD 5.00 is 27% above the records’ USD 3.95."},
		{"PMP-101,10,USD 3.95\n", "10", "370 per 100", ""},
		{"PMP-101,10,USD 3.95\n", "10", "EUR 30", ""},
		{"PMP-101,10,USD 395.00 per 100\n", "5", "USD 400", "PMP-101: USD 400.00 is 101.3 times the records’ USD 395.00 per 100."},
	} {
		s, p := twoPumps(t, strings.TrimSpace(strings.TrimPrefix(c.rows, "PMP-101,10,")), c.rows)
		page := preview(s.as(lena), p, "Quantity PMP-101", c.quantity, "Unit price PMP-101", c.typed)
		_, bar, _ := strings.Cut(page.Body, `id="saving"`)
		if page.Status != http.StatusOK || !strings.Contains(bar, c.want) || c.want == "" && strings.Contains(page.Body, "the records’") {
			t.Errorf("%s: %d, want %q in:\n%s", c.typed, page.Status, c.want, bar)
		}
	}
}
