package desk

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/policy"
)

var tradeRecords = map[string]string{
	"catalogue": `sku,name,moq,lead_time_range,Pcs/ctn,Packing
VLV-20,Brass ball valve DN20,200 pcs,15-20 days,40,
VLV-25,Brass ball valve DN25,200 pcs,15-20 days,,
HOS-12,Garden hose 12 mm,100 m,10 days,,25 m reels
BAG-3,Tool bag,50 pcs,10 days,,
`,
	"price_book": `sku,min_quantity,unit_price,currency
VLV-20,200,4.20,USD
VLV-20,1000,3.95,USD
VLV-20,200,3.90,EUR
VLV-20,1000,3.70,EUR
VLV-25,200,5.10,USD
VLV-25,200,4.80,EUR
HOS-12,100,0.875,USD
HOS-12,1000,0.815,USD
BAG-3,50,6.00,USD
`,
	"sku_default": "sku,incoterm\nVLV-20,FOB Ningbo\nVLV-25,FOB Ningbo\nHOS-12,FOB Ningbo\nBAG-3,FOB Ningbo\n",
	"customers":   "customer,mail,currency,discount\nAlder GmbH,alder.example,EUR,5%\nBirch Ltd,birch.example,USD,\n",
	"special_prices": `customer,sku,part_number,unit_price,currency
Alder GmbH,VLV-25,AL/77-B,4.11,EUR
Birch Ltd,VLV-25,BI-9001,4.44,USD
`,
}

func newTradeRig(t *testing.T) *rig {
	r := newRig(t, "rfq", "\nsources:", "\ncustomers: { source: customers, prices: special_prices }\nsources:\n  customers: { key: mail }\n  special_prices: { key: sku }")
	for name, text := range tradeRecords {
		r.saveRecords(name, text)
	}
	return r
}

func (r *rig) saveRecords(source, text string) {
	project := r.Options.Project
	if err := os.WriteFile(filepath.Join(filepath.Dir(project.Rules().Policy.File), "data", source+".csv"), []byte(text), 0o644); err != nil {
		r.t.Fatal(err)
	}
	project.Reload()
}

func (r *rig) deliverFrom(domain, text string) *approval.Proposal {
	return r.deliver(text, "From: Ute Kern <ute@"+domain+">", "Authentication-Results: mx.export.example; dmarc=pass header.from="+domain)
}

// quoted writes each line as its product, packs, quantity and price. A price that is not proven has a "!".
func quoted(p *approval.Proposal) string {
	var lines []string
	for i, line := range p.Payload.Lines {
		words := []string{line.SKU, line.PartNumber}
		if line.Packs != nil {
			words = append(words, fmt.Sprintf("%s %s×%s", line.Packs.Count, line.Packs.Unit, line.Packs.Size))
		}
		words = append(words, line.Quantity.String(), line.Fields[policy.PriceField].Value.String())
		if !slices.ContainsFunc(p.Revision.Decision.Fields, func(c policy.Checked) bool { return c.Path == fmt.Sprintf("lines[%d].unit_price", i) && c.Verified }) {
			words = append(words, "!")
		}
		lines = append(lines, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	return strings.Join(lines, "; ")
}

// told returns the reasons that are about terms, packs or a doubt of the drafter's.
func told(p *approval.Proposal) (messages string) {
	for _, reason := range p.Revision.Decision.Reasons {
		if slices.Contains([]string{policy.CodeCustomer, policy.CodePacks, CodeDoubt}, reason.Code) {
			messages += reason.Message + "\n"
		}
	}
	return messages
}

func expectQuote(t *testing.T, p *approval.Proposal, mail, want, tells string) {
	t.Helper()
	if got := quoted(p); got != want || !strings.Contains(told(p), tells) || tells == "" && told(p) != "" {
		t.Errorf("%s\n got %s\nwant %s\ntold %swant %s", mail, got, want, told(p), tells)
	}
}

func TestTheBuiltinDrafterQuotesOwnTermsAndPacks(t *testing.T) {
	r := newTradeRig(t)
	for _, c := range []struct{ from, mail, want, tells string }{
		{"alder.example", "Please quote 1000 pcs VLV-20.", "VLV-20 1000 EUR 3.52", ""},
		{"alder.example", "Please quote 1000 pcs VLV-20 in USD.", "VLV-20 1000 USD 3.75", ""},
		{"alder.example", "Please quote 300 of our part AL/77-B.", "VLV-25 AL/77-B 300 EUR 4.11", ""},
		{"alder.example", "Please quote 300 pcs VLV-25 in USD.", "VLV-25 AL/77-B 300 USD 4.85", "special price of EUR 4.11"},
		{"alder.example", "Please quote 400 m HOS-12.", "HOS-12 400 USD 0.831", "buys in EUR"},
		{"birch.example", "Please quote 300 pcs VLV-25.", "VLV-25 BI-9001 300 USD 4.44", ""},
		{"other.example", "Please quote 300 pcs VLV-25.", "VLV-25 300 USD 5.10", ""},
		{"other.example", "Please quote 300 pcs VLV-25 in Australian dollars.", "VLV-25 300 USD 5.10", "AUD"},
		{"other.example", "Please quote 300 pcs VLV-25 in SEK.", "VLV-25 300 USD 5.10", "SEK"},
		{"other.example", "Please quote 300 pcs VLV-25 in £.", "VLV-25 300 USD 5.10", "GBP"},
		{"other.example", "Please quote 300 pcs VLV-25, with drawings in CAD.", "VLV-25 300 USD 5.10", ""},
		{"other.example", "Our budget is USD 2,000. Please quote 300 pcs VLV-25 in EUR.", "VLV-25 300 EUR 4.80", ""},
		{"alder.example", "Please quote 1000 pcs VLV-20 in $.", "VLV-20 1000 USD 3.75", ""},

		{"other.example", "Please quote 30 cartons of VLV-20.", "VLV-20 30 cartons×40 1200 USD 3.95", ""},
		{"other.example", "Please quote 30 ctns VLV-20 (40 pcs/ctn).", "VLV-20 30 cartons×40 1200 USD 3.95", ""},
		{"other.example", "Bitte ein Angebot über 30 Kartons à 40 Stück VLV-20.", "VLV-20 30 cartons×40 1200 USD 3.95", ""},
		{"other.example", "¿Qué precio tienen 30 cajas de VLV-20?", "VLV-20 30 cartons×40 1200 USD 3.95", "cartons"},
		{"other.example", "请报价 VLV-20 30箱。", "VLV-20 30 cartons×40 1200 USD 3.95", ""},
		{"other.example", "Please quote 25 dozen VLV-25.", "VLV-25 25 dozen×12 300 USD 5.10", ""},
		{"other.example", "Please quote 40 reels of HOS-12.", "HOS-12 40 reels×25 1000 USD 0.815", ""},
		{"other.example", "Please quote 40 reels (25m each) of HOS-12.", "HOS-12 40 reels×25 1000 USD 0.815", ""},
		{"other.example", "Please quote 40 x 25m reels of HOS-12.", "HOS-12 40 reels×25 1000 USD 0.815", ""},
		{"other.example", "Please quote 2 dozen cartons of VLV-20.", "VLV-20 24 cartons×40 960 USD 4.20", ""},
		{"other.example", "Please quote 30 master cartons of 20mm VLV-20.", "VLV-20 30 cartons×40 1200 USD 3.95", ""},
		{"other.example", "Please quote 2 cartons of VLV-20.", "VLV-20 200 USD 4.20", ""},
		{"other.example", "Please quote 80 bags BAG-3.", "BAG-3 80 USD 6.00", "as that many"},
		{"other.example", "Please quote 30 cartons of VLV-20 and 500 pcs each of VLV-25 and BAG-3.", "VLV-20 30 cartons×40 1200 USD 3.95; VLV-25 500 USD 5.10; BAG-3 500 USD 6.00", ""},
		{"alder.example", "Please quote 30 cartons of VLV-20.", "VLV-20 30 cartons×40 1200 EUR 3.52", ""},

		{"other.example", "Please quote 9 cartons of VLV-25, 50 per carton.", "VLV-25 9 cartons×50 450 USD 5.10", "No record confirms"},
		{"other.example", "Please quote 9 cartons of VLV-25. We take 50 pcs per carton.", "VLV-25 9 cartons×50 450 USD 5.10", "No record confirms"},
		{"other.example", "Please quote 30 cartons of VLV-25.", "VLV-25 30 cartons× !", "no record says how many pcs"},
		{"other.example", "Please quote 30 cartons of VLV-20 (100 pcs per carton).", "VLV-20 30 cartons× !", "By the records that is 1200 pcs"},
		{"other.example", "Our boats are 12 metres long. Please quote 300 pcs VLV-25.", "VLV-25 300 USD 5.10", "has the number 12"},
		{"other.example", "Please quote 2 pallets of VLV-20.", "VLV-20 2 pallets× !", "no record says"},
		{"other.example", "Please quote 500 pcs of HOS-12.", "HOS-12 500 pcs× !", "how many metres"},
	} {
		expectQuote(t, r.deliverFrom(c.from, c.mail), c.mail, c.want, c.tells)
	}
	if p := r.deliverFrom("birch.example", "Please quote 300 pcs AL/77-B."); quoted(p) != "" {
		t.Errorf("another customer's part number gives %s", quoted(p))
	}
}

func TestAnUnconfirmedSenderGetsListPricesAndTheReviewerIsTold(t *testing.T) {
	r := newTradeRig(t)
	forged := []string{"From: Ute Kern <ute@alder.example>", "Authentication-Results: mx.export.example; dmarc=fail header.from=alder.example"}
	const mail = "Please quote 1000 pcs VLV-20 and 300 pcs VLV-25."
	expectQuote(t, r.deliver(mail, forged...), mail, "VLV-20 1000 USD 3.95; VLV-25 300 USD 5.10", "your customer Alder GmbH, but no mail server confirmed")
	if p := r.deliver("Please quote 300 pcs AL/77-B.", forged...); strings.Contains(p.Revision.Decision.Text, "VLV-25") {
		t.Errorf("the customer's part number was looked up for a stranger:\n%s", p.Revision.Decision.Text)
	}
}

func TestCodeConvertsAndPricesWhatAModelRead(t *testing.T) {
	r := newTradeRig(t)
	var line, prompt atomic.Value
	server := serve(t, func(seen string) string {
		prompt.Store(seen)
		return `{"category":"quote_request","risk_flags":[],"topics":[],"fields":[],"phrases":[],"rationale":"","safe":true,"confidence":"high","lines":[{` +
			line.Load().(string) + `,"fields":[{"name":"unit_price","value":"USD 4.20","source_ref":"price_book:VLV-20"}],"phrases":["unit_price_at_quantity"]}]}`
	})
	r.configure(func(o *Options, _ *Mailbox) { o.Model = modelAt(server) })
	for _, c := range []struct{ from, mail, sku, count, unit, want, tells string }{
		{"other.example", "Price for 300 VLV-20?", "VLV-20", "300", "valves", "VLV-20 300 USD 4.20", ""},
		{"other.example", "Price for 300 VLV-20 in EUR?", "VLV-20", "300", "", "VLV-20 300 USD 4.20", "speaks of EUR"},
		{"other.example", "Price for a good thirty of those Kartons?", "VLV-20", "30", "Kartons", "VLV-20 30 cartons×40 1200 USD 3.95", ""},
		{"other.example", "Price for 30 cartons of VLV-20?", "VLV-20", "30", "", "VLV-20 30 cartons×40 1200 USD 3.95", ""},
		{"other.example", "Price for 30 cartons of VLV-20?", "VLV-20", "3000", "pcs", "VLV-20 30 cartons×40 1200 USD 3.95", ""},
		{"other.example", "Price for 2 cartons of VLV-20?", "VLV-20", "2", "cartons", "VLV-20 200 USD 4.20", ""},
		{"other.example", "Price for 30 cartons of VLV-25?", "VLV-25", "30", "cartons", "VLV-25 30 cartons× !", "no record says"},
		{"alder.example", "Price for 1000 VLV-20?", "VLV-20", "1000", "", "VLV-20 1000 EUR 3.52", ""},
		{"alder.example", "Price for 300 AL/77-B?", "AL/77-B", "300", "pcs", "VLV-25 AL/77-B 300 EUR 4.11", ""},
	} {
		line.Store(fmt.Sprintf(`"sku":%q,"quantity":%q,"unit":%q`, c.sku, c.count, c.unit))
		expectQuote(t, r.deliverFrom(c.from, c.mail), c.mail, c.want, c.tells)
	}
	seen := prompt.Load().(string)
	if !strings.Contains(seen, "senders_part_numbers") {
		t.Errorf("the prompt lacks the sender's own part number:\n%s", seen)
	}
	for _, secret := range []string{"Birch", "BI-9001", "4.44", "4.11", "5%"} {
		if strings.Contains(seen, secret) {
			t.Errorf("the prompt holds %q", secret)
		}
	}
}
