package inbox

import (
	"cmp"
	"io"
	"mime"
	"net/http"
	"slices"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/proposal"
)

// maxAttached bounds a reply's attachments together, so that its mail stays under what servers take.
const maxAttached = 10 << 20

// attach adds a file to a reply. It is an edit, so the file is frozen and approved with the rest.
func (in *Inbox) attach(v *visit) error {
	o, err := v.open()
	if err != nil {
		return err
	}
	room := maxAttached
	for _, a := range o.P.Payload.Attachments {
		room -= len(a.Data)
	}
	file, err := v.upload(room, "A reply's attachments may be 10 MB together.")
	if err == nil && len(file.Data) == 0 {
		err = refuse(gate.Invalid, "Choose a file that is not empty.")
	}
	if err != nil {
		return v.answered(nil, err, "")
	}
	files := append(slices.Clone(o.P.Payload.Attachments), file)
	p, err := v.editFromCard(o, gate.Edit{
		Change: proposal.Change{Attachments: &files}, Digest: v.form("digest"), Open: v.openFor(),
	})
	return v.answered(p, err, "The file is attached. The reply needs approval as it now stands.")
}

// upload reads a form that may hold one file, wholly in memory. Without a file it returns an empty one.
func (v *visit) upload(most int, tooLarge string) (proposal.Attachment, error) {
	limit := int64(most + maxForm)
	if v.r.ContentLength > limit {
		return proposal.Attachment{}, refuse(gate.Invalid, "The file is too large. %s", tooLarge)
	}
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, limit)
	if err := v.r.ParseMultipartForm(limit); err != nil {
		return proposal.Attachment{}, refuse(gate.Invalid, "The form could not be read: %v.", err)
	}
	files := v.r.MultipartForm.File["file"]
	if len(files) == 0 {
		return proposal.Attachment{}, nil
	}
	if files[0].Size > int64(most) {
		return proposal.Attachment{}, refuse(gate.Invalid, "The file is too large. %s", tooLarge)
	}
	f, err := files[0].Open()
	if err != nil {
		return proposal.Attachment{}, err
	}
	defer f.Close()
	data, err := io.ReadAll(f)
	kind, _, _ := mime.ParseMediaType(files[0].Header.Get("Content-Type")) // the browser's guess, if it made one
	return proposal.Attachment{Name: files[0].Filename, Type: cmp.Or(kind, "application/octet-stream"), Data: data}, err
}
