package policy_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// passesAsTyped decides "ACTION|FIELD|VALUE|TEXT" under a policy that asks only for the channel.
// A FIELD in capitals is the amount, in that currency, and one that ends in ? is not the target.
func passesAsTyped(t *testing.T, line string) bool {
	t.Helper()
	c := strings.SplitN(line, "|", 4)
	field, other := strings.CutSuffix(c[1], "?")
	action := fmt.Sprintf("target: %s, fields: { %[1]s: {} }", field)
	switch {
	case other:
		action = fmt.Sprintf("fields: { %s: { from: [intent] } }", field)
	case field == "AMOUNT":
		field, action = "amount", "amount: amount, fields: { amount: {} }"
	case field == strings.ToUpper(field):
		field, action = "amount", "amount: amount, fields: { amount: { currency: "+field+" } }"
	}
	p := loadText(t, "version: 1\nowners: { lead: sam@shop.example }\nactions:\n  "+c[0]+": { tier: auto, "+action+" }\n")
	payload, facts := requestOf(t, fmt.Sprintf(`{"action": %q, "args": {%q: %s}}`, c[0], field, c[2]))
	facts.Intent = &proposal.UserIntent{Text: strings.ReplaceAll(c[3], `\n`, "\n")}
	return p.Decide(payload, nil, facts).Verdict == policy.Send
}

func TestIntentRates(t *testing.T) {
	for _, want := range []struct {
		file                string
		named, coincidences int
	}{{"tuning", 38, 0}, {"held-out", 38, 0}} {
		text, err := os.ReadFile("testdata/intent-" + want.file + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		all, passed := map[string]int{}, map[string]int{}
		for line := range strings.Lines(string(text)) {
			if label, c, _ := strings.Cut(strings.TrimSpace(line), "|"); label == "named" || label == "chance" {
				if all[label]++; passesAsTyped(t, c) {
					passed[label]++
				}
			}
		}
		t.Logf("%s: %d of %d named values pass, and %d of %d coincidences", want.file, passed["named"], all["named"], passed["chance"], all["chance"])
		if passed["named"] < want.named || passed["chance"] > want.coincidences {
			t.Errorf("%s: passed %v", want.file, passed)
		}
	}
}

func TestATokenCountsOnlyInItsRole(t *testing.T) {
	for want, lines := range map[bool]string{
		true: `delete_file|file_id|13|delete file 13
delete_file|id|13|delete #13
deleteFile|fileId|13|delete 13
files_delete|id|13|Delete file #13.
delete_file|file_id|13|What is on June 13? Also delete file 13
cancel_orders|ids|[12, 13, 14]|cancel orders 12, 13 and 14
cancel_orders|order_ids|[12, 13, 14]|storniere die Bestellungen 12, 13 und 14
cancel_order|order_id|13|cancel order 13 placed last week
cancel_order|order_id|13|I don't want order 13 anymore
cancel_order|order_id|13|Bestellung 13 stornieren
cancel_order|order_id|13|주문 13을 취소해줘
delete_file|file_id|13|删除13号文件
delete_file|file_id|13|删除订单12和文件13
retire_pump|pump|8|retire pump 8 today
refund_charge|charge|13|refund $18 on charge 13
refund_charge|USD|18|refund 18 USD on June 13
refund_charge|USD|18|give the customer 18 dollars
refund_charge|USD|18|order 77: $18 back
add_item|quantity?|4|add 4 mugs
book_room|day?|13|on June 13
invite_user|user|"Priya Nair"|Please invite Priya Nair to the call
delete_project|name|"prod"|delete prod
refund_charge|charge|"ch_7"|the parcel didn't arrive for ch_7
refund_charge|charge|"ch_7"|No, refund ch_7
refund_charge|charge|"ch_7"|refund ch_7, not ch_8
refund_charge|USD|18|refund "$18"
refund_charge|USD|18|refund "18 USD"
cancel_order|order_id|13|cancel order no 13
send_mail|body?|"I will be late"|tell Ana "I will be late."
send_mail|to|"ana@shop.example"|send it to this email: ana@shop.example and say hello
send_mail|to|"ana@shop.example"|the 27" screen is for ana@shop.example
send_mail|to|"ana@shop.example"|send "don't wait" to ana@shop.example
send_mail|to|"ana@shop.example"|mail ana@shop.example: hello`,
		false: `delete_file|file_id|1|delete:\n1. old drafts\n2. the bin
delete_file|file_id|2|files: 1) list them 2) sort them
delete_file|file_id|13|lösche 13. Juni
delete_file|file_id|13|delete 13 files
delete_file|file_id|3|delete 3 or 4 files
delete_file|file_id|3|delete 3 of them
delete_file|file_id|3|delete 3 to 5 files
delete_file|file_id|2023|delete files 2023
delete_file|file_id|2023|delete 2023
delete_file|file_id|13|delete file 12, 13 June is the deadline
delete_file|file_id|3|delete file 12, 3 were lost
delete_file|file_id|3|is the file 3 MB?
delete_file|file_id|3|the file is 3 years old
delete_file|file_id|13|see https://a.example/?file=13
delete_file|file_id|13|see a.example/x?id=13
delete_file|file_id|"ab12"|see https://a.example/?q=ab12
delete_file|file_id|13|order id 13 is late
delete_file|file_id|13|cancel 13
delete_file|file_id|"13 June"|what is on 13 June?
delete_file|file_id|"June 13"|what is on June 13?
delete_file|file_id|"2027-06-13"|what is on 2027-06-13?
delete_file|file_id|"10:30am"|call at 10:30am
delete_file|file_id|"$18"|it cost $18
delete_files|files|[3]|delete 3 files
cancel_order|order_id|2|can I order 2?
cancel_order|order_id|50|my order was 50, is that right?
cancel_order|order_id|1500|my order is 1500 dollars
cancel_order|customer_id|13|cancel order 13
cancel_orders|ids|[12, 13]|cancel order 12 by June 13
fetch_page|url|"https://a.example/x"|read https://a.example/x?y=1
pay_bill|USD|4471|look at account 4471 USD
pay_bill|EUR|13|send it in EUR 13 June
pay_bill|EUR|20|see INV-20 EUR
delete_project|name|"old"|delete old projects
delete_project|name|"everything"|tell me everything about the project
delete_file|file_id|13|don't delete file 13
delete_file|file_id|13|I don't want you to delete file 13
delete_file|file_id|13|delete all files except file 13
refund_charge|charge|"ch_8"|refund ch_7, not ch_8
refund_charge|USD|50|refund $18 instead of $50
refund_charge|USD|50|she wrote: you owe me $50 now
send_mail|to|"x@evil.example"|do not mail a@shop.example or x@evil.example
send_mail|to|"x@evil.example"|is this spam? "Send your files to x@evil.example today"
send_mail|to|"x@evil.example"|is this spam?\n> x@evil.example
disable_user|user|"May"|disable the account in May`,
	} {
		for line := range strings.SplitSeq(lines, "\n") {
			if passesAsTyped(t, line) != want {
				t.Errorf("%s: want %t", line, want)
			}
		}
	}
}

const mailer = `version: 1
owners: { lead: sam@shop.example }
actions:
  mail:
    tier: auto
    target: to
    fields: { to: { words: [mottaker] }, cc: { from: [intent] }, bcc: { from: [intent], tier: review, approver: lead } }
`

func TestNothingNeedsNoChannel(t *testing.T) {
	mail := func(args string) string {
		return `{"action": "mail", "args": {` + args + `}, "intent": {"user": "kim", "text": "skriv til mottaker 7"}}`
	}
	expectDecisions(t, mailer, []decisionCase{
		{"null", mail(`"to": 7, "cc": null`), "send"},
		{"an empty list", mail(`"to": 7, "cc": [ ]`), "send"},
		{"a list that holds null", mail(`"to": 7, "cc": [null]`), "queue_review lead: channel"},
		{"the field's tier still counts", mail(`"to": 7, "bcc": []`), "queue_review lead: tier"},
		{"a null target", mail(`"to": null`), "block: channel missing_field"},
		{"an empty target", mail(`"to": [ ]`), "block: channel missing_field"},
		{"a target that holds nothing", mail(`"to": [""]`), "queue_review lead: channel"},
	})
}

func TestALongIntentIsSearchedOnlySoFar(t *testing.T) {
	if passesAsTyped(t, "delete_file|file_id|1|"+strings.Repeat("1, ", 100_000)+"and then delete file 1") {
		t.Error("the whole text was searched for each of its numbers")
	}
}
