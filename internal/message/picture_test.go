package message

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
)

func pngOf(width, height int) []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, image.NewGray(image.Rect(0, 0, width, height)))
	return out.Bytes()
}

func encodedPart(headers string, data []byte) string {
	return headers + "\nContent-Transfer-Encoding: base64\n\n" + base64.StdEncoding.EncodeToString(data)
}

func hasUnread(m *Mail) bool {
	return slices.ContainsFunc(m.Attachments, func(a Attachment) bool {
		_, err := a.Text()
		return err != nil && !a.Incidental()
	})
}

func TestOnlyASignaturesPicturesAreIncidental(t *testing.T) {
	const (
		asks   = "<p>Dear Lena,<p>Could you quote for two pumps?"
		signs  = "<p>Kind regards,<br>Kim Lee<br>Buyer | +44 20 7946 0000<p>"
		shown  = `<img src="cid:p%401">`
		quotes = "<p>From: Lena &lt;l@export.example&gt;<br>Sent: Monday, 1 March 2027<br>To: Kim<br>Subject: Pumps"
	)
	logo, banner := pngOf(180, 60), pngOf(600, 120)
	written := `<img src="data:image/png;base64,` + base64.StdEncoding.EncodeToString(banner) + `">`
	for name, c := range map[string]struct {
		html    string
		picture []byte
		unread  bool
	}{
		"a logo":                       {asks + signs + shown, logo, false},
		"a banner":                     {asks + signs + shown, banner, false},
		"a logo beside the name":       {asks + "<p>Regards,<table><tr><td>" + shown + "<td>Kim Lee<br>Buyer</table>", logo, false},
		"a logo stored finer":          {asks + signs + `<img width=300 src="cid:p@1">`, pngOf(900, 300), false},
		"a logo in a quotation":        {"Yes.<blockquote>" + asks + signs + shown + "</blockquote>", logo, false},
		"a logo in history":            {asks + signs + quotes + asks + signs + shown, logo, false},
		"an icon":                      {asks + shown + signs, pngOf(20, 20), false},
		"a logo written into the page": {asks + signs + written + shown, logo, false},

		"a screenshot in the letter":         {asks + shown + signs, banner, true},
		"a screenshot alone":                 {shown, logo, true},
		"a screenshot in history":            {asks + signs + quotes + asks + shown + signs, banner, true},
		"a screenshot after a postscript":    {asks + signs + "PS: these too<p>" + shown, banner, true},
		"a screenshot below the signature":   {asks + signs + shown, pngOf(640, 360), true},
		"a screenshot said to be small":      {asks + signs + `<img width=90 height=50 src="cid:p@1">`, pngOf(1920, 1080), true},
		"a screenshot written into the page": {asks + written + signs + shown, logo, true},
		"shown in both places":               {asks + shown + signs + shown, banner, true},
		"shown nowhere":                      {asks + signs, logo, true},
		"shown too often":                    {asks + signs + strings.Repeat(shown, maxPlacements+1), logo, true},
		"heavy":                              {asks + signs + shown, append(pngOf(180, 60), make([]byte, maxLogoBytes)...), true},
		"of unknown size":                    {asks + signs + shown, []byte("RIFF"), true},
	} {
		m := parse(t, head+multipart("related", "b", "Content-Type: text/html\n\n"+c.html, encodedPart("Content-Type: image/png\nContent-ID: <p@1>", c.picture)))
		if hasUnread(m) != c.unread {
			t.Errorf("%s: unread is %v", name, !c.unread)
		}
	}
}
