package upkeep_test

import (
	"encoding/base64"
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/identity"
)

func TestErasureFindsAnAddressInAnyPartOfAMail(t *testing.T) {
	atDesk(t, func(d desk) {
		encoded := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
		attached := func(headers, body string) string {
			return "Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\nSee this.\r\n--b\r\n" + headers + "\r\n\r\n" + body + "\r\n--b--\r\n"
		}
		const quoted, inBase64 = "Content-Transfer-Encoding: quoted-printable", "Content-Transfer-Encoding: base64"
		mails := map[string]bool{
			"\r\n请联系pat@buyer.example谢谢":                                                                                      true,
			"\r\nhttps://shop.example/leave?who=PAT%40buyer.example":                                                          true,
			"X-Note: =?utf-8?b?" + encoded("for "+pat) + "?=\r\n\r\nHi":                                                       true,
			quoted + "\r\n\r\nask p=\r\nat=40buyer.example":                                                                   true,
			"Content-Type: text/plain; charset=gbk\r\n" + inBase64 + "\r\n\r\n" + encoded("\xc7\xeb"+pat):                     true,
			"Content-Type: text/html\r\n\r\n<p>pat<b>&#64;</b>buyer.example</p>":                                              true,
			attached("Content-Type: text/vcard\r\n"+inBase64, encoded("EMAIL:"+pat)):                                          true,
			attached("Content-Type: message/rfc822", "From: a@b.example\r\n"+inBase64+"\r\n\r\n"+encoded("written for "+pat)): true,
			quoted + "\r\n\r\nask s=\npat@buyer.example":                                                                      false,
			quoted + "\r\n\r\nask pat@buyer.example=2Eorg":                                                                    false,
			"Content-Type: text/html\r\n\r\n<p>&#115;pat@buyer.example</p>":                                                   false,
		}
		ids := map[string]string{}
		for text := range mails {
			ids[text] = d.Receive(mailroom.Inbound{Raw: []byte("From: forms@shop.example\r\n" + text)})
		}
		s, err := d.Concerning(d.t.Context(), identity.Operator, pat, nil)
		refused(d.t, "")(nil, err)
		for text, want := range mails {
			if slices.Contains(s.Mails, ids[text]) != want {
				d.t.Errorf("%q: want %v", text, want)
			}
		}
	})
}
