package inbox

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"mime"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/proposal"
)

// showReplyAs shows the text, the HTML or the PDF that a reply's frozen mail holds.
func (v *visit) showReplyAs(form string, frozen *proposal.Mail) error {
	m, err := message.Parse([]byte(frozen.Raw))
	if err != nil {
		return err
	}
	var body []byte
	switch h := v.w.Header(); {
	case form == "text":
		h.Set("Content-Type", "text/plain; charset=utf-8")
		body = []byte(m.Text)
	case form == "html" && frozen.HTML:
		var styles string
		if body, styles, err = withStyleSheet(m.HTML); err != nil {
			return err
		}
		sum := sha256.Sum256([]byte(styles))
		h.Set("Content-Type", "text/html; charset=utf-8")
		h.Set("Content-Security-Policy", "sandbox; default-src 'none'; style-src 'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'; "+
			"form-action 'none'; base-uri 'none'; frame-ancestors 'none'")
	case form == "pdf" && frozen.PDF != "" && len(m.Attachments) > 0:
		h.Set("Content-Type", "application/pdf") // we made it, so the browser may show it
		h.Set("Content-Disposition", mime.FormatMediaType("inline", map[string]string{"filename": frozen.PDF}))
		body = m.Attachments[0].Data
	default:
		return refuse(gate.NotFound, "The reply does not leave in that form.")
	}
	_, _ = v.w.Write(body) // nobody is left to tell
	return nil
}

// withStyleSheet moves a mail's inline styles into one sheet, because a strict
// content policy can allow a sheet by its hash, and no inline style.
func withStyleSheet(source string) (page []byte, styles string, err error) {
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return nil, "", err
	}
	var head *html.Node // the parser always makes one
	var seen []string
	for n := range root.Descendants() {
		if n.DataAtom == atom.Head {
			head = n
		}
		for i, a := range n.Attr {
			if a.Key != "style" {
				continue
			}
			if !slices.Contains(seen, a.Val) {
				styles, seen = styles+fmt.Sprintf(".s%d{%s}", len(seen), a.Val), append(seen, a.Val)
			}
			n.Attr[i] = html.Attribute{Key: "class", Val: fmt.Sprintf("s%d", slices.Index(seen, a.Val))}
		}
	}
	sheet := &html.Node{Type: html.ElementNode, Data: "style"}
	sheet.AppendChild(&html.Node{Type: html.TextNode, Data: styles})
	head.AppendChild(sheet)
	var b bytes.Buffer
	err = html.Render(&b, root)
	return b.Bytes(), styles, err
}

// MayRetryPDF reports whether the reply lacks its PDF, and this person can have it made again.
func (o opened) MayRetryPDF() bool {
	return o.MayEdit() && o.P.Revision.Decision.Has(approval.CodeNoPDF)
}

// retryPDF is an edit that changes nothing, and so writes the mail anew.
func (in *Inbox) retryPDF(v *visit) error {
	o, err := v.open()
	if err != nil {
		return err
	}
	p, err := v.editFromCard(o, gate.Edit{Digest: v.form("digest"), Open: v.openFor()})
	if err == nil && p.Revision.Decision.Has(approval.CodeNoPDF) {
		return v.answered(p, nil, "The PDF still cannot be made.")
	}
	return v.answered(p, err, "The reply was written again. It needs approval as it now stands.")
}
