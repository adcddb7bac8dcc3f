package message

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

const head = "From: Kim Lee <kim@buyer.example>\nTo: sales@export.example\n"

func parse(t testing.TB, raw string) *Mail {
	t.Helper()
	m, err := Parse([]byte(raw))
	if err != nil {
		t.Fatalf("Parse(%.200q): %v", raw, err)
	}
	return m
}

// multipart returns a part, headers included, that holds the given parts.
func multipart(kind, boundary string, parts ...string) string {
	return fmt.Sprintf("Content-Type: multipart/%s; boundary=%s\n\n--%[2]s\n%s\n--%[2]s--\n", kind, boundary, strings.Join(parts, "\n--"+boundary+"\n"))
}

func TestTextIsReadInItsCharset(t *testing.T) {
	for _, c := range []struct{ headers, body, want string }{
		{"; charset=iso-8859-1", "Gr\xfc\xdfe", "Grüße"},
		{"; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable", "5 =80 netto=\n!", "5 € netto!"},
		{"; charset=gb2312\nContent-Transfer-Encoding: base64", "xOO6ww==", "你好"},
		{"; charset=big5", "\xa7A\xa6n", "你好"},
		{"; charset=iso-2022-jp", "\x1b$BG-\x1b(B", "猫"},
		{"; charset=koi8-r", "\xc4\xc1", "да"},
		{"; charset=us-ascii", "Grüße", "Grüße"},
		{"", "Gr\xfc\xdfe", "Grüße"},
	} {
		if m := parse(t, head+"Content-Type: text/plain"+c.headers+"\n\n"+c.body); m.Text != c.want {
			t.Errorf("%q: got %q, want %q", c.headers, m.Text, c.want)
		}
	}
}

func TestHeadersAreDecoded(t *testing.T) {
	m := parse(t, "From: =?iso-8859-1?q?M=FCller=2C_J=F6rg?= <jm@buyer.example>\nReply-To: a@x.example, B <b@x.example>\n"+
		"Subject: =?utf-8?b?6K+i?=\n =?utf-8?b?5Lu3?= =?utf-8?q?=0ABcc:_x?=\nMessage-ID: <1@x>\nIn-Reply-To: 2@x\nReferences: <3@x>\n\t<2@x>\n\nHi")
	got := []any{m.From, m.ReplyTo, m.Subject, m.MessageID, m.InReplyTo, m.References}
	want := []any{Address{"Müller, Jörg", "jm@buyer.example"}, []Address{{"", "a@x.example"}, {"B", "b@x.example"}}, "询价 Bcc: x", "1@x", "2@x", []string{"3@x", "2@x"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if m := parse(t, head+"Subject: \xc4\xe3\xba\xc3\nContent-Type: text/plain; charset=gbk\n\nHi"); m.Subject != "你好" {
		t.Errorf("a subject in the body's charset is read as %q", m.Subject)
	}
}

func TestNoSecondSenderGoesUnseen(t *testing.T) {
	for _, from := range []string{"a@x.example, b@y.example", "a@x.example\nFrom: b@y.example", "a@x.example; <<b@y.example"} {
		if m := parse(t, "From: "+from+"\n\nHi"); len(m.Authors) != 2 {
			t.Errorf("%q gives the authors %v", from, m.Authors)
		}
	}
}

func TestAMailReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := head + "Subject: Valves\n" + multipart("mixed", "b", "\nLine one\nLine two", "Content-Type: text/csv; name=a.csv\n\nx")
	for name, raw := range map[string]string{
		"Windows":     strings.ReplaceAll(clean, "\n", "\r\n"),
		"classic Mac": strings.ReplaceAll(clean, "\n", "\r"),
		"with a BOM":  "\ufeff" + clean,
		"mbox":        "From kim@buyer.example Mon Mar  2 09:15:00 2026\n" + clean,
		"a line down": "\n" + clean,
	} {
		if m := parse(t, raw); m.From.Address != "kim@buyer.example" || m.Subject != "Valves" || m.Text != "Line one\nLine two" || len(m.Attachments) != 1 {
			t.Errorf("%s: got %+v", name, m)
		}
	}
}

func TestHTMLIsReadWithAndWithoutWhatItHides(t *testing.T) {
	for source, want := range map[string][]string{
		"<title>x</title><p>Dear&nbsp;Kim,<p>two<br>lines<table><tr><td>a<td>b</table>": {"Dear Kim,\n\ntwo\nlines\n\na\tb"},
		`<a href="https://evil.example/x">our shop</a>`:                                 {"our shop <evil.example/x>"},
		"Yes<blockquote>Shall we?</blockquote>":                                         {"Yes\n> Shall we?"},
		`ba<span style="display: none">zz</span>nk`:                                     {"bazznk", "bank"},
		`<style>p, i.x { font-size:0 }</style>ba<i class="y x">z<i>z</i></i>nk`:         {"bazznk", "bank"},
	} {
		m := parse(t, head+"Content-Type: text/html\n\n"+source)
		if got := append([]string{m.Text}, m.OtherText...); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestAnAlternativeThatSaysSomethingElseIsKept(t *testing.T) {
	m := parse(t, head+multipart("alternative", "b", "Content-Type: text/plain\n\nharmless", "Content-Type: text/html\n\n<b>other</b>"))
	if m.Text != "harmless" || !slices.Equal(m.OtherText, []string{"other"}) {
		t.Errorf("got %q and %q", m.Text, m.OtherText)
	}
}

func TestAnUnreadableMailGivesItsCauseAndItsSender(t *testing.T) {
	var nested strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&nested, "Content-Type: multipart/mixed; boundary=b%d.\n\n--b%[1]d.\n", i)
	}
	for want, rest := range map[string]string{
		"larger than 25 MB": "\n" + strings.Repeat("x", MaxSize),
		"nested too deeply": nested.String(),
		"too many parts":    multipart("mixed", "b", slices.Repeat([]string{"\nx"}, maxParts+1)...),
		"too many headers":  strings.Repeat("X: y\n", maxHeaderLines),
		"subject is longer": "Subject: " + strings.Repeat("x", maxSubjectSize+1) + "\n\nHi",
		"damaged":           "Content-Type: multipart/mixed; boundary=b\n\nno parts",
	} {
		if m, err := Parse([]byte(head + rest)); err == nil || !strings.Contains(err.Error(), want) || m.From.Address != "kim@buyer.example" {
			t.Errorf("got %v from %q, want %q", err, m.From, want)
		}
	}
	for _, raw := range []string{"", "Dear Kim,\n\nhello", "\x89PNG\r\n\x1a\n"} {
		if _, err := Parse([]byte(raw)); err == nil || errors.Is(err, ErrTooLarge) {
			t.Errorf("%q: got %v", raw, err)
		}
	}
}

func TestABounceNamesTheMailThatItReturns(t *testing.T) {
	report := func(action string) string {
		return "From: MAILER-DAEMON@mx.example\nSubject: Returned mail\n" + multipart("report", "b", "\nSorry",
			"Content-Type: message/delivery-status\n\nFinal-Recipient: rfc822; kim@buyer.example\nAction: "+action+"\nDiagnostic-Code: smtp; 550 no such user",
			"Content-Type: text/rfc822-headers\n\nMessage-ID: <r1@export.example>")
	}
	for raw, want := range map[string]*Bounce{
		report("failed"):    {[]string{"r1@export.example"}, "kim@buyer.example", "550 no such user", false},
		report("delayed"):   {[]string{"r1@export.example"}, "kim@buyer.example", "550 no such user", true},
		report("delivered"): nil,
		"From: postmaster@mx.example\nSubject: failure notice\nContent-Type: multipart/report; boundary=lost\n\nMessage-ID: <r1@export.example>\n": {[]string{"r1@export.example"}, "", "failure notice", false},
		head + "Subject: Delivery failed\n\nYour courier left 550 boxes in the rain":                                                               nil,
	} {
		if got := parse(t, raw).Bounce; !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, want %+v", raw, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(head + "Subject: =?gbk?b?xOO6ww==?=\n" + multipart("mixed", "b",
		multipart("alternative", "c", "\nHi\n\nOn 2.3.2026 a@b wrote:\n> x", `Content-Type: text/html`+"\n\n"+`<style>.a{opacity:0}</style><a class=a href="http://x">y</a>`),
		"Content-Type: message/delivery-status\n\nAction: failed", "Content-Type: message/rfc822; name=a.eml\n\nFrom: a@b\n\nx")))
	f.Fuzz(func(t *testing.T, raw []byte) {
		m, _ := Parse(raw)
		texts := append([]string{m.Subject, m.Text, m.Parts().Text(NewWords), m.From.String()}, m.OtherText...)
		for _, a := range m.Attachments {
			text, _ := a.Text()
			texts = append(texts, a.Name, text)
		}
		if slices.ContainsFunc(texts, func(text string) bool { return !utf8.ValidString(text) }) || strings.ContainsAny(m.Subject, "\r\n") {
			t.Fatalf("got %q", texts)
		}
	})
}
