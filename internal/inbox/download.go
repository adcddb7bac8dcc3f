package inbox

import (
	"cmp"
	"mime"
	"net/http"
	"strconv"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/message"
)

// downloadReply gives the exact bytes of a reply or, with file=N, of one of its
// attachments, or shows it in one of its forms.
func (in *Inbox) downloadReply(v *visit) error {
	p, err := in.Gate.Get(v.ctx(), v.caller, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	if v.r.URL.Query().Get("digest") != p.Digest {
		return refuse(gate.Conflict, "The reply has changed since you opened its card.")
	}
	if i, ok := v.fileAmong(len(p.Payload.Attachments)); ok {
		return v.download(p.Payload.Attachments[i].Name, p.Payload.Attachments[i].Data)
	}
	if p.Payload.Mail == nil || v.r.URL.Query().Has("file") {
		return refuse(gate.NotFound, "There is no such file.")
	}
	if form := v.r.PathValue("form"); form != "" {
		return v.showReplyAs(form, p.Payload.Mail)
	}
	return v.download("reply.eml", []byte(p.Payload.Mail.Raw))
}

// downloadMail gives the mail that a reply answers: as it arrived, as text, or one of its attachments.
func (in *Inbox) downloadMail(v *visit) error {
	mail, _, err := mailroom.MailOf(v.ctx(), in.Gate, v.caller, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	if mail == nil {
		return refuse(gate.NotFound, "There is no such mail.")
	}
	if v.r.URL.RawQuery == "" {
		return v.download("received.eml", mail.Raw)
	}
	m, _ := message.Parse(mail.Raw) // what could be read of it is still of use
	if v.r.URL.Query().Has("text") {
		v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = v.w.Write([]byte(card.Visible(m.Text))) // nobody is left to tell
		return nil
	}
	if i, ok := v.fileAmong(len(m.Attachments)); ok {
		return v.download(m.Attachments[i].Name, m.Attachments[i].Data)
	}
	return refuse(gate.NotFound, "There is no such file.")
}

func (v *visit) fileAmong(files int) (int, bool) {
	i, err := strconv.Atoi(v.r.URL.Query().Get("file"))
	return i, err == nil && i >= 0 && i < files
}

// download sends a stranger's bytes so that a browser saves them, and never shows them as one of our pages.
func (v *visit) download(name string, data []byte) error {
	h := v.w.Header()
	h.Set("Content-Type", "application/octet-stream")
	h.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": card.Line(cmp.Or(name, "file"))}))
	v.w.WriteHeader(http.StatusOK)
	_, _ = v.w.Write(data) // nobody is left to tell
	return nil
}
