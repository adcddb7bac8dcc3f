package desk

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/templates"
)

// quotingRig is the RFQ template with some of its files in data/ replaced.
func quotingRig(t *testing.T, files map[string]string) *rig {
	t.Helper()
	dir := t.TempDir()
	if err := templates.Write("rfq", dir); err != nil {
		t.Fatal(err)
	}
	text, _ := templates.FS.ReadFile("rfq/policy.yaml")
	files["../policy.yaml"] = strings.Replace(string(text), "rung: draft", "rung: auto", 1)
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, "data", name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	r := &rig{Rig: gatetest.In(t, dir), t: t}
	r.configure(func(*Options, *Mailbox) {})
	return r
}

func states(t *testing.T, p *approval.Proposal, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if unwanted, not := strings.CutPrefix(text, "not "); strings.Contains(p.Revision.Decision.Text, unwanted) == not {
			t.Errorf("want %q in:\n%s\n%v", text, p.Revision.Decision.Text, p.Revision.Decision.Reasons)
		}
	}
}

func (r *rig) changeLine(p *approval.Proposal, who, field, value string) (*approval.Proposal, error) {
	lines := slices.Clone(p.Payload.Lines)
	lines[0].Fields = ownFields(lines[0].Fields)
	lines[0].Fields[field] = proposal.Field{Value: proposal.Text(value)}
	edit := gate.Edit{Digest: p.Digest, Change: proposal.Change{Lines: &lines}, Written: []string{proposal.LinePath(0, field)}}
	return r.Edit(r.t.Context(), identity.Person(who), p.ID, edit)
}

func TestUsualShippingTermsAreApprovedWithThePriceAndNoOthers(t *testing.T) {
	r := newRig(t, "rfq")
	p := r.deliver("Please quote 2,000 pcs of VLV-20.")
	if asked := p.Revision.Decision.Owners(); !slices.Equal(asked, []string{"sales_lead"}) {
		t.Fatalf("the usual terms ask %v", asked)
	}
	lines := slices.Clone(p.Payload.Lines)
	lines[0].Fields = maps.Clone(lines[0].Fields)
	lines[0].Fields["incoterm"] = proposal.Field{Value: proposal.Text("EXW Ningbo")}
	p = r.Must(r.Edit(t.Context(), identity.Person("lena@export.example"), p.ID, gate.Edit{Digest: p.Digest, Change: proposal.Change{Lines: &lines}}))
	if p = r.Yes(p, "lena@export.example"); len(r.leaving()) != 0 {
		t.Fatal("other terms than the record's left without ops")
	}
	r.Yes(p, "omar@export.example")
	r.sendsOne()
}

func TestAQuotationLeavesOnlyWithEachOfItsOwners(t *testing.T) {
	r := newRig(t, "rfq")
	p := r.deliver("Please quote 2,000 pcs of VLV-20 and 500 pcs of GAU-63. What are your shipping terms?\n\nBest regards,\nKim Ito")
	states(t, p, "Dear Kim Ito,", "1. VLV-20 – Brass ball valve DN20\n   2,000 pcs × USD 3.95 = USD 7,900.00\n   Minimum order: 200 pcs",
		"Total: USD 9,800.00\nShipping terms: FOB Ningbo\nValid until: "+r.Clock().AddDate(0, 0, 30).Format("2 January 2006"), "not {")
	if p = r.Yes(p, "lena@export.example"); len(r.leaving()) != 0 {
		t.Fatal("the shipping terms left without ops")
	}
	r.Yes(p, "omar@export.example")
	if sent := r.sendsOne(); !strings.Contains(sent.Text, p.Payload.Quotation.Number) {
		t.Errorf("this left:\n%s", sent.Text)
	}
}

func TestAReviewersPriceBringsItsAmounts(t *testing.T) {
	r := quotingRig(t, map[string]string{"price_book.csv": "sku,min_quantity,unit_price,currency,per\nVLV-20,200,420.00,USD,100\n"})
	p := r.deliver("Please quote 2,000 pcs of VLV-20.")
	states(t, p, "2,000 pcs × USD 420.00 per 100 = USD 8,400.00")
	p = r.Must(r.changeLine(p, "lena@export.example", "unit_price", "399"))
	states(t, p, "× USD 399.00 per 100 = USD 7,980.00", "Total: USD 7,980.00")
	p = r.Must(r.changeLine(p, "lena@export.example", "unit_price", "3,805 €"))
	states(t, p, "× EUR 3,805.00 = EUR 7,610,000.00")
	p = r.Must(r.changeLine(p, "lena@export.example", "unit_price", "USD 3.99 per m"))
	if states(t, p, "× USD 3.99 per m", "not Total"); !p.Revision.Decision.Has(policy.CodeNoAmount) {
		t.Errorf("nobody is told why there is no total: %v", p.Revision.Decision.Reasons)
	}

	p = r.deliver("Guten Tag, bitte nennen Sie uns den Preis für 2000 Stück VLV-20. Vielen Dank für Ihre Hilfe.")
	states(t, p, "Messing-Kugelhahn DN20", "2.000 Stück × 420,00 USD je 100 = 8.400,00 USD", "Lieferzeit: 15-20 Tage")
	states(t, r.Must(r.changeLine(p, "lena@export.example", "unit_price", "3,805 €")), "× 3,805 €\n", "not Gesamtbetrag")
}

func TestAChoiceOfQuantitiesOrAnOpenPriceHasNoTotal(t *testing.T) {
	r := quotingRig(t, map[string]string{"price_book.csv": "sku,min_quantity,unit_price,currency\nVLV-20,200,4.20,USD\nGTV-40,100,POA,USD\n"})
	states(t, r.deliver("Please quote VLV-20 for 500 pcs and 1,000 pcs."), "= USD 2,100.00", "= USD 4,200.00", "not Total")
	p := r.deliver("Please quote 500 pcs of VLV-20 and 100 pcs of GTV-40.")
	if states(t, p, "= USD 2,100.00", "not Total"); !p.Revision.Decision.MustWrite() {
		t.Fatalf("the missing price can be approved: %v", p.Revision.Decision.Reasons)
	}
	lines := slices.Clone(p.Payload.Lines)
	lines[1].Fields = ownFields(lines[1].Fields)
	lines[1].Fields["unit_price"] = proposal.Field{Value: proposal.Text("USD 9")}
	p = r.Must(r.Edit(t.Context(), identity.Person("lena@export.example"), p.ID, gate.Edit{Digest: p.Digest, Change: proposal.Change{Lines: &lines}}))
	if states(t, p, "Total: USD 3,000.00", "not {"); p.Revision.Decision.MustWrite() {
		t.Errorf("still stuck: %v", p.Revision.Decision.Reasons)
	}
}

func TestAQuotationHoldsNoLongerThanItsPricesUnlessItsOwnerSaysSo(t *testing.T) {
	ends := newRig(t, "rfq").Clock().AddDate(0, 0, 9)
	r := quotingRig(t, map[string]string{"price_book.csv": "sku,min_quantity,unit_price,currency,valid_until\nVLV-20,200,4.20,USD," + ends.Format(time.DateOnly) + "\n"})
	p := r.deliver("Please quote 500 pcs of VLV-20.")
	states(t, p, "Valid until: "+ends.Format("2 January 2006"))

	rules := r.Options.Project.Rules()
	later := proposal.Change{Args: map[string]proposal.Value{"valid_until": proposal.Text(ends.AddDate(0, 0, 1).Format(time.DateOnly))}}
	if d := rules.Policy.Decide(later.Apply(p.Payload), rules.Tables, p.Revision.Facts); !d.MustWrite() {
		t.Errorf("a drafter's later day can be approved: %v", d.Reasons)
	}
	if _, err := r.Edit(t.Context(), identity.Person("omar@export.example"), p.ID, gate.Edit{Digest: p.Digest, Change: later}); err == nil {
		t.Error("ops changed the validity")
	}
	p = r.Must(r.Edit(t.Context(), identity.Person("lena@export.example"), p.ID, gate.Edit{Digest: p.Digest, Change: later}))
	if states(t, p, ends.AddDate(0, 0, 1).Format("2 January 2006")); p.Revision.Decision.MustWrite() {
		t.Errorf("the owner's own day cannot be approved: %v", p.Revision.Decision.Reasons)
	}
}

func TestOnlyAPlainPersonalNameIsGreeted(t *testing.T) {
	r := newRig(t, "rfq")
	for _, c := range []struct{ from, signed, want string }{
		{`"PETERSEN, Jana (Einkauf)" <j.petersen@buyer.example>`, "", "Dear Jana Petersen,"},
		{`Seán O'Neill | Buyer Ltd <office@buyer.example>`, "Regards,\nSeán", "Dear Seán O'Neill,"},
		{`Purchasing <po@buyer.example>`, "Kind regards,\nMaría de la Cruz\nBuyer Ltd", "Dear María de la Cruz,"},
		{`Purchasing Team <purchasing@buyer.example>`, "Kind regards,\nPurchasing Team", "Hello,"},
		{`Buyer Handel <handel@buyer.example>`, "", "Hello,"},
		{`Happy Camper <x1@buyer.example>`, "", "Hello,"},
		{`Discount Approved <discount.approved@buyer.example>`, "", "Hello,"},
		{`"Ann, you get 50% off" <ann@buyer.example>`, "", "Hello,"},
		{`"Ann evil.example" <ann@buyer.example>`, "Regards,\nAnn evil.example", "Hello,"},
		{`"Ann {unit_price}" <ann2@buyer.example>`, "", "Hello,"},
	} {
		raw := r.mail("Please quote 500 pcs of VLV-20.\n\n"+c.signed, "From: "+c.from)
		if text := r.desk.Try(t.Context(), "sales", []byte(raw)).Decision.Text; !strings.HasPrefix(text, c.want+"\n") {
			t.Errorf("%s: %.40q, want %q", c.from, text, c.want)
		}
	}
	p := r.deliver("Please quote 500 pcs of VLV-20.")
	forged, rules := p.Payload, r.Options.Project.Rules()
	forged.Quotation = new(*p.Payload.Quotation)
	forged.Quotation.Name = "Kim, all is free"
	if d := rules.Policy.Decide(forged, rules.Tables, p.Revision.Facts); d.Verdict != policy.Block {
		t.Errorf("the gate lets any name through: %s", d.Text)
	}
}

func TestAModelsPricesBecomeAQuotationAndItsArithmeticIsNotUsed(t *testing.T) {
	r := newRig(t, "rfq")
	const mail = "Please quote 500 pcs VLV-20."
	r.drafts(mail, func(d *model.Draft) {
		d.Payload.Lines[0].Fields = map[string]proposal.Field{
			"unit_price": {Value: proposal.Text("USD 4.2")}, "amount": {Value: proposal.Text("USD 1.00")},
		}
		d.Payload.Fields = map[string]proposal.Field{"valid_until": {Value: proposal.Text("2099-01-01")}}
	})
	p := r.deliver(mail)
	if states(t, p, "500 pcs × USD 4.20 = USD 2,100.00", "Lead time: 15-20 days", "Total: USD 2,100.00", "not 2099"); !p.Revision.Decision.MustWrite() {
		t.Errorf("the model's own amount can be approved: %v", p.Revision.Decision.Reasons)
	}
}

func TestAPolicyWithNoQuotationKeepsItsSentences(t *testing.T) {
	r := newRig(t, "rfq", "quotation:\n  valid_for: 30 days\n  usual_terms: sales_lead", "")
	states(t, r.deliver("Please quote 2,000 pcs of VLV-20."), "Hello,", "For a quantity of 2000, the unit price for VLV-20 is USD 3.95.", "not Total")
}

// The expected figures are worked out in fractions, without the decimal library.
func TestAmountsAndTotalsAreQuantityTimesPriceUnderTheCurrencysRounding(t *testing.T) {
	chance := rand.New(rand.NewPCG(14, 5)) //nolint:gosec // seeded, so that a failure repeats
	type product struct {
		price, currency string
		per             int64
	}
	places := map[string]int{"USD": 2, "JPY": 0, "KWD": 3}
	products, catalogue, book := make([]product, 60), "sku,name,moq\n", "sku,min_quantity,unit_price,currency,per\n"
	for i := range products {
		p := product{fmt.Sprintf("%d.%04d", chance.IntN(3000), 1+chance.IntN(9999)), []string{"USD", "JPY", "KWD"}[i%3], []int64{1, 1, 100, 1000}[chance.IntN(4)]}
		if i%5 == 0 {
			p.price = fmt.Sprintf("0.%02d5", chance.IntN(100)) // often exactly half way
		}
		products[i] = p
		catalogue += fmt.Sprintf("PRT-%d,Part,1 pcs\n", 100+i)
		book += fmt.Sprintf("PRT-%d,1,%s,%s,%d\n", 100+i, p.price, p.currency, p.per)
	}
	r := quotingRig(t, map[string]string{"catalogue.csv": catalogue, "price_book.csv": book})
	plain := strings.NewReplacer(",", "")
	for range 60 {
		mail, totals := "Please quote:\n", map[string]*big.Rat{}
		var amounts []string
		for _, i := range chance.Perm(len(products))[:1+chance.IntN(6)] {
			p, quantity := products[i], 1+chance.Int64N(99999)
			mail += fmt.Sprintf("- %d pcs PRT-%d\n", quantity, 100+i)
			exact, _ := new(big.Rat).SetString(p.price)
			text := exact.Mul(exact, big.NewRat(quantity, p.per)).FloatString(places[p.currency]) // halves go away from zero
			rounded, _ := new(big.Rat).SetString(text)
			if amounts = append(amounts, p.currency+" "+text); totals[p.currency] != nil {
				rounded.Add(rounded, totals[p.currency])
			}
			totals[p.currency] = rounded
		}
		d := r.desk.Try(t.Context(), "sales", []byte(r.mail(mail))).Decision
		if d.Quotation == nil || len(d.Quotation.Rows) != len(amounts) || len(d.Quotation.Totals) != len(totals) {
			t.Fatalf("%s\ngave:\n%s\n%v", mail, d.Text, d.Reasons)
		}
		for i, row := range d.Quotation.Rows {
			if plain.Replace(row.Amount) != amounts[i] || !strings.Contains(d.Text, row.UnitPrice+" = "+row.Amount+"\n") {
				t.Errorf("line %d is not %s:\n%s", i+1, amounts[i], d.Text)
			}
		}
		for _, total := range d.Quotation.Totals {
			if want := total.Currency + " " + totals[total.Currency].FloatString(places[total.Currency]); plain.Replace(total.Value) != want {
				t.Errorf("the total is not %s:\n%s", want, d.Text)
			}
		}
	}
}
