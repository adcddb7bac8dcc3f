package message

import (
	"bytes"
	"fmt"
	"net/mail"
	"slices"
	"strings"
	"testing"
)

var lena, kim = Address{"Lena Roth", "lena@export.example"}, Address{"Kim", "kim@buyer.example"}

func compose(t *testing.T, o Outgoing) []byte {
	t.Helper()
	raw, err := Compose(o)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

// FuzzCompose shows that a stranger's text stays text: it comes back as it went
// in, adds no header, and leaves lines that any server takes.
func FuzzCompose(f *testing.F) {
	f.Add("Re: Valves", "Dear Kim,\n\nthe MOQ is 200.\n", "Kim", "1@x")
	f.Add("询价\r\nBcc: x@evil.example", ".\nFrom here = \r\n"+strings.Repeat("ü", 900), "a\" <x@evil.example>, \"b", "a>\r\nBcc: <x@evil.example")
	f.Add("=?utf-8?q?=0ABcc:?=", "no line end ", "=?utf-8?q?x?=", "")
	f.Fuzz(func(t *testing.T, subject, body, name, parent string) {
		raw, err := Compose(Outgoing{From: lena, To: Address{name, kim.Address}, Subject: subject, Body: body, InReplyTo: parent})
		if err != nil {
			t.Skip()
		}
		for line := range bytes.Lines(raw) {
			if text, ended := bytes.CutSuffix(line, []byte("\r\n")); !ended || len(line) > 1000 || !printable(strings.ReplaceAll(string(text), "\t", " ")) {
				t.Fatalf("the line %q", line)
			}
		}
		strict, err := mail.ReadMessage(bytes.NewReader(raw))
		if err != nil {
			t.Fatal(err)
		}
		if to, err := strict.Header.AddressList("To"); err != nil || len(to) != 1 || to[0].Address != kim.Address || strict.Header.Get("Bcc") != "" {
			t.Fatalf("the headers %q: %v", strict.Header, err)
		}
		if m, err := Parse(raw); err == nil && m.Text != body {
			t.Fatalf("the body %q came back as %q", body, m.Text)
		}
	})
}

func TestAReplyStaysInItsThread(t *testing.T) {
	var earlier []string
	for i := range 30 {
		earlier = append(earlier, fmt.Sprintf("%d@x", i))
	}
	m := parse(t, string(compose(t, Outgoing{From: lena, To: kim, Subject: ReplySubject("AW: Re: Größen"), InReplyTo: "p@x", References: earlier})))
	if want := slices.Concat(earlier[:1], earlier[12:], []string{"p@x"}); m.Subject != "Re: Größen" || m.InReplyTo != "p@x" || !slices.Equal(m.References, want) {
		t.Errorf("got %q, %q, %q", m.Subject, m.InReplyTo, m.References)
	}
}

func TestOnlyAnAutomaticMailSaysThatItIsOne(t *testing.T) {
	for automatic, want := range map[bool]string{true: "auto-replied", false: ""} {
		if got := parse(t, string(compose(t, Outgoing{From: lena, To: kim, Automatic: automatic}))).Header.Get("Auto-Submitted"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAttachmentIsSentByteForByte(t *testing.T) {
	sent := Attachment{Name: "Angebot für Kim.pdf", Type: "application/pdf", Data: bytes.Repeat([]byte{0, 0xff, '\r', '\n'}, 100)}
	m := parse(t, string(compose(t, Outgoing{From: lena, To: kim, Body: "Hi", Attachments: []Attachment{sent}})))
	if m.Text != "Hi" || len(m.Attachments) != 1 || m.Attachments[0].Name != sent.Name || !bytes.Equal(m.Attachments[0].Data, sent.Data) {
		t.Errorf("got %+v", m)
	}
}

func TestOnlyOneDeliverableAddressIsAnAddress(t *testing.T) {
	for _, text := range []string{"", "kim", "a@x.example, b@x.example", "a@x.example\nBcc: b@x.example", "jörg@x.example"} {
		if a, err := ParseAddress(text); err == nil {
			t.Errorf("%q is read as %v", text, a)
		}
		if _, err := Compose(Outgoing{From: lena, To: Address{Address: text}}); err == nil {
			t.Errorf("a mail can be written to %q", text)
		}
	}
	want := Address{"Lee, Kim", "kim@bücher.example"}
	if got, err := ParseAddress(want.String()); got != want || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}
