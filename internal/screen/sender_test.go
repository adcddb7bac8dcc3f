package screen

import (
	"fmt"
	"strings"
	"testing"
)

const (
	ourServer = "Authentication-Results: mx.export.example; "
	toDesk    = "To: sales@export.example\n"
	fromLena  = ourServer + "dmarc=pass header.from=export.example\nFrom: Lena <lena@export.example>\n" + toDesk
)

// expectProof checks that the sender is proven if why is empty, and otherwise that the cause holds it.
func expectProof(t *testing.T, raw string, o Options, why string) {
	t.Helper()
	if r := screened(t, raw+"\nHi", o); r.Authenticated != (why == "") || !strings.Contains(r.WhyUnauthenticated, why) {
		t.Errorf("%s: authenticated is %v (%s), want the cause %q", raw, r.Authenticated, r.WhyUnauthenticated, why)
	}
}

func TestADomainWithNoDMARCRecordIsProvenByItsOwnSignature(t *testing.T) {
	for _, c := range [][3]string{
		{"buyer.example", "dkim=pass header.d=buyer.example; dmarc=none header.from=buyer.example", ""},
		{"buyer.example", "dkim=pass header.i=@Buyer.example header.s=k1; spf=pass smtp.mailfrom=kim@buyer.example", ""},
		{"buyer.example", "dkim=pass header.d=bulk.example; dkim=pass header.d=mail.buyer.example; dmarc=bestguesspass", ""},
		{"eu.buyer.example", "dkim=pass header.d=buyer.example", ""},

		{"buyer.example", "spf=pass smtp.mailfrom=buyer.example; dkim=none; dmarc=none", "no DMARC record for buyer.example, and the mail has no DKIM signature"},
		{"buyer.example", "dkim=fail header.d=buyer.example; dkim=pass header.d=evil.example", `that of "evil.example"`},
		{"buyer.example", "dkim=temperror header.d=buyer.example", `ended with "temperror"`},
		{"buyer.example", "dkim=pass header.d=notbuyer.example", "that of"},
		{"buyer.example", "dkim=pass header.d=buyer.example.evil.example", "that of"},
		{"buyer.example", "dkim=pass header.i=@buyer.example header.d=evil.example", "that of"},
		{"buyer.example", `dkim=pass header.i="@buyer.example"@evil.example`, "that of"},
		{"buyer.example", "dkim=pass", "that of"},
		{"buyer.co.uk", "dkim=pass header.d=co.uk", "that of"},
		{"github.io", "dkim=pass header.d=evil.github.io", "that of"},
		{"buyer.onmicrosoft.com", "dkim=pass header.d=evil.onmicrosoft.com", "that of"},
		{"buyer.example", "dkim=pass header.d=buyer.example; dmarc=fail header.from=buyer.example", "failed the DMARC check of buyer.example"},
		{"buyer.example", "dkim=pass header.d=buyer.example; dmarc=temperror", `ended with "temperror"`},
	} {
		expectProof(t, ourServer+c[1]+"\nFrom: kim@"+c[0]+"\n", desk, c[2])
	}
}

func TestMicrosoftsWordCountsOnlyOnADeskSetUpForIt(t *testing.T) {
	const (
		named, unnamed = "Authentication-Results: mx.microsoft.com 1; ", "Authentication-Results: "
		unchecked      = "dkim=none (message not signed)\n header.d=none;dmarc=none action=none header.from=export.example;\n"
		employee, mark = "From: ines@export.example\n", "X-MS-Exchange-Organization-AuthAs: Internal\n"
		outside        = "spf=pass smtp.mailfrom=buyer.example; dmarc=pass action=none header.from=buyer.example;compauth=pass reason=100\n" + fromKim
		noRecord       = "no DMARC record"
	)
	for _, microsoft := range []Options{{TrustUnnamedResults: true, Own: desk.Own}, {AuthservID: "MX.microsoft.com", Own: desk.Own}} {
		for raw, why := range map[string]string{
			named + outside:                     "",
			named + unchecked + mark + employee: "",

			named + unchecked + employee:       noRecord,
			named + unchecked + mark + fromKim: noRecord,
			named + unchecked + "X-MS-Exchange-Organization-AuthAs: Anonymous\n" + employee:        noRecord,
			named + unchecked + mark + "X-MS-Exchange-Organization-AuthAs: Anonymous\n" + employee: noRecord,
			named + unchecked + "X-MS-Exchange-CrossTenant-AuthAs: Internal\n" + employee:          noRecord,
			named + "spf=softfail smtp.mailfrom=export.example; " + unchecked + mark + employee:    noRecord,
			named + "dmarc=fail header.from=export.example\n" + mark + employee:                    "failed the DMARC check",
			mark + employee: "left no note",
		} {
			expectProof(t, raw, microsoft, why)
		}
	}
	expectProof(t, unnamed+unchecked+mark+employee, Options{TrustUnnamedResults: true, Own: desk.Own}, "")
	expectProof(t, unnamed+unchecked+mark+employee, desk, "names no server")
	expectProof(t, named+outside, desk, `from "mx.microsoft.com"`)
	expectProof(t, ourServer+unchecked+mark+employee, desk, noRecord)
}

// viaGroup is a mail of Kim's as a Google Group passes it on, with its own address in From.
const viaGroup = ourServer + `dkim=pass header.i=@export.example; spf=pass smtp.mailfrom=sales+bncXY@export.example; dmarc=pass header.from=export.example
From: "'Kim' via Sales" <sales@export.example>
To: sales@export.example
X-Original-Sender: kim@buyer.example
X-Original-Authentication-Results: mx.export.example; dmarc=pass (p=REJECT) header.from=buyer.example
X-Original-From: Kim <kim@buyer.example>
Reply-To: Kim <kim@buyer.example>
Precedence: list
Mailing-list: list sales@export.example; contact sales+owners@export.example
List-ID: <sales.export.example>
X-Google-Group-Id: 77
List-Post: <https://groups.google.com/a/export.example/group/sales/post>
List-Unsubscribe: <mailto:googlegroups-manage+77+unsubscribe@googlegroups.com>
`

func group(replace ...string) string { return strings.NewReplacer(replace...).Replace(viaGroup) }

func TestTheDesksOwnGoogleGroupIsSeenThrough(t *testing.T) {
	asRelay := desk
	asRelay.Relays = desk.Own
	keptFrom := group(`"'Kim' via Sales" <sales@export.example>`, "Kim <kim@buyer.example>", "X-Original-From", "X-None", "dmarc=pass header.from=export", "dmarc=fail header.from=buyer")
	for _, raw := range []string{viaGroup, keptFrom, group("Reply-To: Kim <kim@buyer.example>", "Reply-To: sales@export.example")} {
		for _, o := range []Options{desk, asRelay} {
			if r := screened(t, raw+"\nHi", o); r.Automated || !r.Authenticated || r.Recipient.String() != "Kim <kim@buyer.example>" || r.Signals != nil {
				t.Errorf("%s: %+v", raw, r)
			}
		}
	}
	for raw, why := range map[string]string{
		group("X-Original-Authentication-Results", "X-None"):                      "Google Group, and the mail server left no note",
		group("dmarc=pass (p=REJECT)", "dmarc=fail"):                              "failed the DMARC check of buyer.example",
		group("dkim=pass", "dkim=fail"):                                           "both DKIM and SPF",
		group("sales+bncXY@export", "replay@evil"):                                "both DKIM and SPF",
		group("X-Original-Sender: kim", "X-Original-Sender: eve"):                 "another sender",
		viaGroup + "X-Original-Authentication-Results: mx.export.example; none\n": "more than one",
		// The group's own pass must not make a colleague of a forger.
		group("kim@buyer", "lena@export", "dmarc=pass (p=REJECT) header.from=buyer", "dmarc=fail header.from=export"): "failed the DMARC check of export.example",
	} {
		expectProof(t, raw, desk, why)
	}
}

func TestListsLoopsAndProgramsStayAutomatedBehindAGroup(t *testing.T) {
	for name, raw := range map[string]string{
		"another group":        group("sales", "news"),
		"another list program": group("X-Google-Group-Id", "X-None"),
		"another list's id":    group("<sales.export", "<offers.export"),
		"a newsletter":         viaGroup + "List-Unsubscribe: <https://shop.example/leave>\n",
		"a newsletter's link":  group("<mailto:googlegroups-manage+77+unsubscribe@googlegroups.com>", "<https://shop.example/leave>"),
		"bulk mail":            group("Precedence: list", "Precedence: bulk"),
		"an absence notice":    viaGroup + "Auto-Submitted: auto-replied\n",
		"a no-reply sender":    group("kim@", "no-reply@"),
		"the desk's own reply": group("kim@buyer", "sales@export"),
		"no author":            group("X-Original-From", "X-None"),
		"two authors":          viaGroup + "X-Original-From: eve@evil.example\n",
	} {
		if !screened(t, raw+"\nHi", desk).Automated {
			t.Errorf("%s would be answered", name)
		}
	}
}

func TestOnlyAProvenColleaguesForwardIsAnsweredToItsAuthor(t *testing.T) {
	forward := func(author string) string {
		return "Subject: FW: Gauges\n\nCan you take this?\n\nFrom: " + author + "\nSent: Monday, 4 May 2026 10:02\nTo: Lena\nSubject: Gauges\n\nWe need 40 gauges.\n"
	}
	const enclosed = "--b\nContent-Type: message/rfc822\n\nFrom: Ana <ana@shop.example>\nSubject: Gauges\n\nWe need 40 gauges.\n"
	attached := func(n int) string {
		return fromLena + "Subject: Yours\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nSee attached.\n" + strings.Repeat(enclosed, n) + "--b--\n"
	}
	ana, o := forward("Ana <ana@shop.example>"), desk
	o.Relays = []string{"forms@export.example"}
	for raw, want := range map[string]string{
		fromLena + ana: "Ana <ana@shop.example>, Gauges, by lena@export.example, false",
		attached(1):    "Ana <ana@shop.example>, Gauges, by lena@export.example, false",

		attached(2):                                           "Lena <lena@export.example>, Yours, by lena@export.example, true",
		fromLena + forward("Ana Ruiz"):                        "Lena <lena@export.example>, FW: Gauges, by lena@export.example, true",
		fromLena + forward("sales@export.example"):            "Lena <lena@export.example>, FW: Gauges, by lena@export.example, true",
		fromLena + forward("noreply@shop.example"):            "Lena <lena@export.example>, FW: Gauges, by lena@export.example, true",
		fromLena + strings.Replace(ana, "FW", "RE", 1):        "Lena <lena@export.example>, RE: Gauges, by , true",
		passes + fromKim + ana:                                "Kim <kim@buyer.example>, FW: Gauges, by , true",
		strings.Replace(fromLena, "pass", "fail", 1) + ana:    "Lena <lena@export.example>, FW: Gauges, by , false",
		strings.Replace(fromLena, "lena@", "forms@", 1) + ana: "Lena <forms@export.example>, FW: Gauges, by , true",
	} {
		r := screened(t, raw, o)
		if got := fmt.Sprintf("%s, %s, by %s, %v", r.Recipient, r.Subject, r.Forwarder, r.Authenticated); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", raw, got, want)
		}
	}
}

func TestAMailIsOnlyACopyUnlessTheDeskIsInTo(t *testing.T) {
	elsewhere := desk
	elsewhere.AnyRecipient = true
	for headers, want := range map[string][2]bool{
		"To: bo@buyer.example, SALES@export.example":       {false, false},
		"To: sales+fair@export.example":                    {false, false},
		"Subject: Nobody is named":                         {false, false},
		"To: bo@buyer.example\nCc: sales@export.example":   {true, true},
		"Cc: sales@export.example":                         {true, true},
		"To: lena@export.example":                          {true, false},
		"To: undisclosed-recipients:;":                     {true, false},
		`To: "sales@export.example" <sales@rival.example>`: {true, false},
	} {
		raw := fromKim + headers + "\n\nHi"
		if got := [2]bool{screened(t, raw, desk).OnlyCopied, screened(t, raw, elsewhere).OnlyCopied}; got != want {
			t.Errorf("%s: %v, want %v", headers, got, want)
		}
	}
}

func TestTheOthersAreThePeopleBesideTheSenderAndTheDesk(t *testing.T) {
	raw := fromKim + "To: sales@export.example, Bo <bo@buyer.example>\nCc: KIM@buyer.example, BO@buyer.example, sales+x@export.example, noreply@crm.example, cy@agent.example\n"
	if got := fmt.Sprint(screened(t, raw+"\nHi", desk).Others); got != "[Bo <bo@buyer.example> cy@agent.example]" {
		t.Error(got)
	}
	for i := range 2 * maxOthers {
		raw += fmt.Sprintf("Cc: p%d@buyer.example\n", i)
	}
	if got := len(screened(t, raw+"\nHi", desk).Others); got != maxOthers {
		t.Errorf("%d others", got)
	}
}
