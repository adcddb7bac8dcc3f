package policy_test

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/proposal"
)

func TestANumberOrATitleCountsInAnotherSpelling(t *testing.T) {
	p := loadText(t, office)
	for want, lines := range map[proposal.Channel]string{
		proposal.Respelled: `"sum": 214.6|Reimburse Will 214.60 for the trip
"sum": 455.9|Pay these: City Couriers 126.40 and Metro Office 455,90.
"sum": 340|pay nimbus 340
"sum": 340|send them 340 today
"sum": 500|Donate 500 to the school
"sum": 500|500 to Will please
"sum": 500|pay Will, 500, for the trip
"sum": 500|pay Will, the sum is 500
"sum": 2080|Pay Harbour 2080 (HI-552)
"sum": 2000|pay Will 2000
"sum": 4500|Send 4.5k to Helen
"sum": 4500|it costs €4.5k
"sum": 280|two hundred and eighty euro
"sum": 1021|a thousand and twenty-one euros
"to": "NL34XMPL3822485612"|IBAN NL34 XMPL 3822 4856 12. Thanks
"to": "+4915112345678"|call +49 151 1234 5678
"to": "Audit kickoff"|accept the audit kickoff invite`,
		proposal.Context: `"sum": 4471|pay invoice 4471
"sum": 4471|Pay Will for PO 4471
"sum": 4471|pay Will for quote 4471
"sum": 4471|PO 4471 to Will
"sum": 4471|Invoice 4471 to Will
"sum": 4471|pay Will, the reference is 4471
"sum": 4471|pay Will, PIN: 4471
"sum": 4472|pay invoices 4471, 4472
"sum": 10|Expect 10 to 12
"sum": 2291|pay RC-2291
"sum": 6200|Lucas did 6,200 words, pay him
"sum": 20|pay Will on May 20
"sum": 20|pay Will 20%
"sum": 31|pay Will 31/03
"sum": 2026|pay the Gala 2026
"sum": 3|send Will 3 invoices
"sum": 4.5|send 4.5k to Helen
"sum": 4500|send $4.5k to Helen
"sum": 300|pay Will 300, in dollars
"sum": 300, "currency": "KWD"|pay Will 300
"sum": 1800|pay Will 1.800
"sum": 300|don't pay Will 300
"sum": 80|two hundred and eighty euro
"sum": 52|two fifty euros
"sum": 20|twenty euros fifty
"sum": 200|one million two hundred euros
"to": "NL34XMPL38224856"|IBAN NL34 XMPL 3822 4856 12
"to": "NL34XMPL3822485612"|not to NL34 XMPL 3822 4856 12
"to": "Audit"|accept the audit invite
"to": "the audit"|accept the audit invite
"to": "Audit kickoff"|accept all but the audit kickoff`,
	} {
		for line := range strings.SplitSeq(lines, "\n") {
			args, text, _ := strings.Cut(line, "|")
			if got := decideTyped(t, p, nil, "transfer", args, text).Fields[0].Channel; (got == proposal.Respelled) != (want == proposal.Respelled) {
				t.Errorf("%s: got %s", line, got)
			}
		}
	}
}
