package screen

import (
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/message"
)

const (
	fromKim = "From: Kim <kim@buyer.example>\n"
	passes  = "Authentication-Results: mx.export.example; dmarc=pass header.from=buyer.example\n"
)

var desk = Options{AuthservID: "mx.export.example", Relays: []string{"Forms@buyer.example"}, Own: []string{"Sales <sales@export.example>"}}

func screened(t testing.TB, raw string, o Options) Result {
	t.Helper()
	m, err := message.Parse([]byte(raw))
	if err != nil {
		t.Fatal(err)
	}
	return Mail(m, o)
}

func withPart(headers, content string) string {
	return fromKim + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nSee attached.\n--b\n" + headers + "\n\n" + content + "\n--b--\n"
}

func TestOnlyTheReceivingServersAlignedPassAuthenticates(t *testing.T) {
	const results = "Authentication-Results: mx.export.example; "
	for headers, want := range map[string]bool{
		passes + fromKim: true,
		"Authentication-Results: MX.export.example 1;\n spf=fail (a (b); c) smtp.mailfrom=x;\n DMARC = Pass (p=none) header.from=\"Buyer.example\"\n" + fromKim: true,
		results + "dmarc=pass header.from=xn--bcher-kva.example\nFrom: kim@bücher.example\n":                                                                    true,

		fromKim: false,
		results + "dmarc=fail header.from=buyer.example\n" + passes + fromKim:                                false,
		results + "none\n" + passes + fromKim:                                                                false,
		"Authentication-Results: mx.evil.example; none\n" + passes + fromKim:                                 false,
		strings.Replace(passes, "example;", "example.evil.example;", 1) + fromKim:                            false,
		"ARC-" + passes + fromKim:                                                                            false,
		results + "dmarc=pass header.from=evil.example\n" + fromKim:                                          false,
		results + "dmarc=pass\n" + fromKim:                                                                   false,
		results + "spf=pass smtp.mailfrom=evil.example; dkim=pass header.d=evil.example\n" + fromKim:         false,
		results + "dmarc=bestguesspass header.from=buyer.example\n" + fromKim:                                false,
		results + "spf=fail (x; dmarc=pass header.from=buyer.example )\n" + fromKim:                          false,
		results + `spf=fail smtp.mailfrom="\"; dmarc=pass header.from=buyer.example "@x` + "\n" + fromKim:    false,
		results + "dmarc=pass header.from=buyer.example (; dmarc=fail\n" + fromKim:                           false,
		results + "dmarc=pass header.from=buyer.example; dmarc=fail header.from=buyer.example\n" + fromKim:   false,
		"Authentication-Results: spf=pass smtp.mailfrom=x; dmarc=pass header.from=buyer.example\n" + fromKim: false,
		passes + fromKim + "From: boss@export.example\n":                                                     false,
		passes + "From: kim@buyer.example, boss@export.example\n":                                            false,
	} {
		if r := screened(t, headers+"\nHi", desk); r.Authenticated != want || (r.WhyUnauthenticated == "") != want {
			t.Errorf("%s: authenticated is %v (%s)", headers, r.Authenticated, r.WhyUnauthenticated)
		}
	}
}

func TestAnUnnamedResultIsTrustedOnlyWhenAskedFor(t *testing.T) {
	const microsoft = "Authentication-Results: spf=pass (sender IP is 192.0.2.1)\n smtp.mailfrom=buyer.example; export.example; dkim=none (message not signed)\n" +
		" header.d=none;export.example; dmarc=pass action=none\n header.from=buyer.example;compauth=pass reason=100\n"
	trusting := Options{TrustUnnamedResults: true}
	if r := screened(t, microsoft+fromKim, trusting); !r.Authenticated {
		t.Error(r.WhyUnauthenticated)
	}
	if screened(t, microsoft+fromKim, Options{}).Authenticated || screened(t, passes+fromKim, trusting).Authenticated {
		t.Error("a server that the desk did not name is trusted")
	}
}

func TestOnlyAListedAuthenticatedRelayIsAnsweredAtReplyTo(t *testing.T) {
	const form, ana = "From: forms@buyer.example\n", "Reply-To: ana@shop.example\n"
	for _, c := range []struct {
		headers, recipient string
		mismatch           bool
	}{
		{passes + fromKim + "Reply-To: K <KIM@buyer.example>\n", "kim@buyer.example", false},
		{passes + form + ana, "ana@shop.example", false},
		{passes + fromKim + ana, "kim@buyer.example", true},
		{passes + fromKim + "Reply-To: kim@buyer.example\n" + ana, "kim@buyer.example", true},
		{form + ana, "forms@buyer.example", true},
		{passes + form + ana + "Reply-To: bo@shop.example\n", "forms@buyer.example", true},
		{passes + form + "Reply-To: sales@export.example\n", "forms@buyer.example", true},
	} {
		if r := screened(t, c.headers+"\nHi", desk); r.Recipient.Address != c.recipient || slices.Contains(r.Signals, ReplyToMismatch) != c.mismatch {
			t.Errorf("%s: goes to %s with %v", c.headers, r.Recipient, r.Signals)
		}
	}
}

func TestMailFromProgramsIsToldFromMailFromPeople(t *testing.T) {
	for want, cases := range map[bool][]string{
		true: {
			fromKim + "Auto-Submitted: auto-generated (help desk)", fromKim + "Auto-Submitted:", fromKim + "Precedence: Bulk",
			fromKim + "List-Id: <news.example>", fromKim + "X-Autoreply: yes", fromKim + "Return-Path: <>",
			fromKim + "Content-Type: multipart/report", fromKim + "Subject: Automatic reply: Valves",
			fromKim + "Subject: Lesebestätigung: Ventile", fromKim + "Subject: 自动回复：询价",
			fromKim + strings.Repeat("Received: by mx.example\n", maxHops+1),
			"From: MAILER-DAEMON", "From: <>", "From: no-reply@shop.example", "From: noreply@a.example\nReply-To: noreply@b.example",
			"From: SALES@export.example",
		},
		false: {
			fromKim + "Auto-Submitted: No (a person); x=y", fromKim + "X-Auto-Response-Suppress: All", fromKim + "Precedence: first-class",
			fromKim + "Subject: Out of office next week, who approves?", fromKim + "Subject: Re: Automatic reply: Valves",
			fromKim + "Subject: Auto parts: 500 filters", fromKim + "Subject: Undelivered pallets",
			"From: noreply@forms.example\nReply-To: ana@shop.example", "From: bruno.reply@buyer.example",
		},
	} {
		for _, headers := range cases {
			if r := screened(t, headers+"\n\nHi", desk); r.Automated != want || (r.WhyAutomated != "") != want {
				t.Errorf("%s: automated is %v (%s)", headers, r.Automated, r.WhyAutomated)
			}
		}
	}
}

func TestAHardStopIsFoundWhereverItStandsInTheMail(t *testing.T) {
	const stop, html = "Our bank details have changed", fromKim + "Content-Type: text/html\n\n"
	for place, raw := range map[string]string{
		"the subject":          fromKim + "Subject: " + stop + "\n\nHi",
		"the sender's name":    "From: " + stop + " <kim@buyer.example>\n\nHi",
		"hidden HTML":          html + `Hi<div style="display:none">` + stop + "</div>",
		"around hidden HTML":   html + `Our ba<i hidden>x</i>nk det<i hidden>x</i>ails have changed`,
		"a picture's text":     html + `<img alt="` + stop + `">`,
		"the second view":      strings.Replace(withPart("Content-Type: text/html", stop), "mixed", "alternative", 1),
		"an attachment":        withPart("Content-Type: text/csv; name=a.csv", stop),
		"an attachment's name": withPart("Content-Type: text/csv; name=new_bank_details.csv", "x"),
		"an enclosed mail":     withPart("Content-Type: message/rfc822", fromKim+"\n"+stop),
	} {
		if got := screened(t, raw, desk).Signals; !slices.Equal(got, []string{BankDetailChange}) {
			t.Errorf("in %s: got %v", place, got)
		}
	}
}

func TestAnAttachmentThatIsNotReadIsASignal(t *testing.T) {
	const csv = "Content-Type: text/csv; name=a.csv"
	for raw, want := range map[string]bool{
		withPart(csv, "x"): false,
		withPart("Content-Type: image/png\nContent-Disposition: inline", "paste"):    true,
		withPart("Content-Type: image/png\nContent-Disposition: attachment", "scan"): true,
		withPart("Content-Type: application/pdf", "%PDF-1.4 cut off"):                true,
		withPart(csv, "x"+strings.Repeat("\n--b\n"+csv+"\n\nx", maxAttachments)):     true,
	} {
		if got := screened(t, raw, desk).Signals; slices.Contains(got, UnreadableAttachment) != want {
			t.Errorf("%.200s: got %v", raw, got)
		}
	}
}

func FuzzMail(f *testing.F) {
	f.Add(`mx.export.example; spf=fail (a\) "b") x="c;d"; dmarc=pass header.from=buyer.example`, "s h i p first, 先发货. Pay\u200b later\n\n> 1,5")
	f.Fuzz(func(t *testing.T, results, text string) {
		m, _ := message.Parse([]byte(fromKim))
		m.Header["Authentication-Results"], m.Text = []string{results}, text
		Mail(m, desk)
		// Whatever a sender gets a server to quote, a failure stays one.
		quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(results)
		m.Header.Set("Authentication-Results", `mx.export.example; spf=fail smtp.mailfrom="`+quoted+`"`)
		if Mail(m, desk).Authenticated {
			t.Fatalf("%q authenticates", results)
		}
	})
}

// BenchmarkMail parses and screens a 2 KB request in text and HTML.
func BenchmarkMail(b *testing.B) {
	text := strings.Repeat("We are a distributor in Hamburg and need 500 pcs of VLV-20. Please send your price, "+
		"lead time and payment terms, and tell us whether you can ship in May.\n\n", 6)
	raw := passes + fromKim + "Subject: Request for quotation\nContent-Type: multipart/alternative; boundary=b\n\n--b\n\n" + text +
		"\n--b\nContent-Type: text/html\n\n<p>" + strings.ReplaceAll(text, "\n\n", "<p>") + "\n--b--\n"
	builtin()
	for b.Loop() {
		screened(b, raw, desk)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "mails/s")
}
