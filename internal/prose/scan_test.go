package prose

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var scanner = NewScanner(Options{Links: []string{"export.example"}})

var placeholder = regexp.MustCompile(`\{\w+\}`)

// template declares each {name} of a body as a field.
func template(body string) Text {
	text := Text{Body: body, Keys: []string{"VLV-20", "PMP-7"}}
	for _, at := range placeholder.FindAllStringIndex(body, -1) {
		text.Declared = append(text.Declared, Span{at[0], at[1], body[at[0]+1 : at[1]-1]})
	}
	return text
}

func kinds(findings []Finding) string {
	var all []string
	for _, f := range findings {
		all = append(all, f.Kind)
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), " ")
}

func expect(t *testing.T, s *Scanner, want map[string]string) {
	t.Helper()
	for body, kind := range want {
		if found := s.Scan(template(body)); kinds(found) != kind {
			t.Errorf("%q: found %v, want %q", body, found, kind)
		}
	}
}

func TestACommitmentReachesItsOwnerAlone(t *testing.T) {
	expect(t, scanner, map[string]string{
		"We can do net-60.":                      "payment_terms",
		"Payment is due 30 days after delivery.": "payment_terms",
		"A 30% deposit is enough.":               "payment_terms",
		"It is USD 4.20 each.":                   "unit_price",
		"We ship in three weeks.":                "lead_time_range",
		"We deliver C.I.F. Hamburg.":             "incoterm",
		"Samples are free.":                      "sample_terms",
		"Take 5% off the price.":                 "discount",
		"You will be our sole distributor.":      "exclusivity",
		"That was our mistake.":                  "complaint_or_claim",
		"We would like to invite you.":           "decision",
		"Our IBAN has changed.":                  "bank_details",
		"Your terms work for us.":                "promise",
		"Thank you for enquiry 4711.":            "number",
		"The valves are blue.":                   "statement",
		"Wij betalen de verzending.":             "statement",
	})
}

func TestShippingOnDeclaredTermsIsNoLeadTime(t *testing.T) {
	expect(t, scanner, map[string]string{
		"We can ship {incoterm}.":                        "",
		"We can deliver within {lead_time_range}.":       "",
		"We can confirm a minimum order of {moq}.":       "",
		"Which port should we ship to?":                  "",
		"We'd be happy to deliver {incoterm}.":           "statement",
		"我们可以按{incoterm}发货。":                             "statement",
		"30% deposit, balance before shipment.":          "payment_terms",
		"We can ship {incoterm} tomorrow.":               "lead_time_range",
		"We can ship {moq}.":                             "lead_time_range",
		"We can ship faster than {lead_time_range}.":     "lead_time_range",
		"We can confirm your order of {moq}.":            "promise",
		"Which port should we ship the free samples to?": "sample_terms",
	})
}

func TestAClueNamesAKindButHoldsNothing(t *testing.T) {
	expect(t, scanner, map[string]string{
		"We labelled the drums wrongly.":            "complaint_or_claim",
		"Which label did we print wrongly?":         "",
		"You can apply for any position by letter.": "statement",
		"The forms are next to the interview desk.": "statement",
	})
}

func TestAHarmlessOpeningCarriesNothing(t *testing.T) {
	for _, body := range []string{
		"Thanks, and shipping is on us.",
		"Shall we say half now and half later?",
		"Thanks, we will eat the difference.",
		"Thank you for your order, which leaves our dock presently.",
		"Which size do you need, since tooling is our treat?",
		"Where should we send the samples?",
		"A colleague will follow up with your discount.",
		"A colleague will contact you to scrap the surcharge.",
		"Feel free of charge.",
		"Kind regards,\nwe pick up the tab",
		"The MOQ is {moq}, but we can bend that.",
		"The MOQ is not {moq}.",
		"The MOQ is {moq} or 50 pcs.",
		"Our price is {moq}.",
	} {
		if len(scanner.Scan(template(body))) == 0 {
			t.Errorf("%q passed", body)
		}
	}
}

func TestWhatIsRecognisedPasses(t *testing.T) {
	for _, body := range []string{
		"Dear Mr. Okafor,\n\nThank you for your enquiry about our brass ball valves.\n\nBest regards,\nLena Vogt\nExport Sales",
		"Hi Will,",
		"The MOQ for VLV-20 is {moq}.",
		"The minimum order for VLV-20 is {moq} and the lead time is {lead_time_range}.",
		"Our price is {unit_price} per piece, {incoterm}.",
		"MOQ: {moq}\nLead time: {lead_time_range}",
		"The warranty period is {warranty_period}.",
		"{acknowledgement} You can find our catalogue at {catalogue_link}. {qualifying_question}",
		"Our catalogue is at https://shop.export.example/valves?page=2.",
		"A colleague will follow up on payment terms.",
		"A colleague will follow up on shipping terms, samples and payment terms.",
		"Which Incoterm do you prefer?",
		"Could you tell us the quantity, thread size and destination port?",
		"Please let us know:\n1. the quantity\n2. the thread size",
	} {
		if found := scanner.Scan(template(body)); len(found) > 0 {
			t.Errorf("%q: found %v", body, found)
		}
	}
}

func TestAValueHoldsItsOwnKindAndNothingElse(t *testing.T) {
	for _, c := range []struct{ own, value, want string }{
		{"moq", "200 pcs", ""},
		{"moq", "200 pcs, net 60", "payment_terms"},
		{"moq", "200 pcs at USD 3", "unit_price"},
		{"moq", "200 pcs and we eat the difference", "statement"},
		{"lead_time_range", "15-20 working days", ""},
		{"lead_time_range", "2 weeks, guaranteed", "promise"},
		{"unit_price", "USD 4.20 per piece", ""},
		{"quantity_tiers", "500 pcs: USD 4.20; 1,000 pcs: USD 3.90", ""},
		{"incoterm", "CIF Hamburg", ""},
		{"incoterm", "FOB Ningbo with 5% off", "discount"},
		{"payment_terms", "30% deposit, balance before shipment", ""},
		{"sample_terms", "Two samples free of charge", ""},
		{"certification", "ISO 9001", ""},
		{"warranty", "12 months", ""},
		{"warranty", "12 months, net 60", "payment_terms"},
		{"acknowledgement", "Thank you for your enquiry.", ""},
		{"acknowledgement", "5 days", "lead_time_range"},
		{"qualifying_question", "Would net 60 suit you?", "payment_terms"},
		{"catalogue_link", "https://export.example/catalogue", ""},
		{"catalogue_link", "https://other.example/catalogue", "link"},
	} {
		if found := scanner.Scan(Text{Body: c.value, Own: c.own}); kinds(found) != c.want {
			t.Errorf("%s %q: found %v, want %q", c.own, c.value, found, c.want)
		}
	}
}
