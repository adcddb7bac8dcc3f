package prose

import (
	"slices"
	"strings"
	"testing"
)

func TestTermsAreReadAlikeHoweverTheyAreWritten(t *testing.T) {
	for text, want := range map[string][]string{
		"We can do $3.95 per piece for 2,000 pcs VLV-20, FOB Ningbo.": {"unit_price 3.95 USD", "incoterm FOB"},
		"2.500 uds. × 7,34 USD = 18.350,00 USD":                       {"unit_price 7.34 USD", "unit_price 18350 USD"},
		"Lead time: 15-20 days":                                       {"lead_time_range 15-20 day"},
		"Die Lieferzeit beträgt 3 bis 4 Wochen.":                      {"lead_time_range 3-4 week"},
		"Payment is due in 30 days.":                                  {"payment_terms 30 day"},
		"Payment by L/C.":                                             {"payment_terms LC"},
		"The minimum order is 1,500 pcs.":                             {"moq 1500"},
		"We give you 5% off.":                                         {"discount 5"},
		"Thank you for your mail of 29 December about the DN20.":      nil,
	} {
		var got []string
		for _, term := range NewScanner(Options{}).Terms(text) {
			if term.Kind != "" {
				got = append(got, strings.TrimSpace(term.Kind+" "+term.Value+" "+term.Unit))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s\n got %q\nwant %q", text, got, want)
		}
	}
}
