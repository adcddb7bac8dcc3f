package message

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/countersign-project/countersign/internal/message/pdf"
	"github.com/countersign-project/countersign/internal/message/tnef"
)

const (
	maxText     = 2 << 20 // of one attachment
	maxEnclosed = 3       // mails inside mails
)

var errTooMuchText = fmt.Errorf("it holds more than %d MB of text", maxText>>20)

// An Attachment is a part of a mail other than its body.
type Attachment struct {
	Name   string // empty if the sender gave none; never use it as a path
	Type   string
	Data   []byte
	Inline bool // shown within the body

	id      string // by which an HTML body shows it
	logo    bool   // a picture in a signature
	problem error  // why it cannot be read, if that is known without trying
}

// Incidental reports whether the part is one that mail programs add by
// themselves, and that says nothing: a picture in the sender's signature, or
// a cryptographic signature.
func (a Attachment) Incidental() bool {
	switch strings.Replace(a.Type, "/x-", "/", 1) {
	case "application/pkcs7-signature", "application/pgp-signature", "application/pgp-keys":
		return true
	}
	return a.logo
}

// Text reads a PDF, a DOCX document, an XLSX workbook, CSV or other plain text,
// or an enclosed mail. A table comes as one line for each row, with tabs
// between its cells. An error gives the cause as a clause, such as "it is
// empty". If only a part could not be read, such as a picture in a document,
// the rest comes with the error.
func (a Attachment) Text() (string, error) { return a.text(0) }

func (a Attachment) text(depth int) (text string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			text, err = "", fmt.Errorf("it is damaged: %.200v", cause)
		}
	}()
	switch ext := strings.ToLower(path.Ext(a.Name)); {
	case a.problem != nil:
		return "", a.problem
	case len(a.Data) == 0:
		return "", errors.New("it is empty")
	case bytes.HasPrefix(a.Data, []byte("%PDF-")) || ext == ".pdf" || a.Type == "application/pdf":
		text, err = pdf.Text(a.Data, maxText)
	case ext == ".xlsx" || ext == ".xlsm" || strings.HasSuffix(a.Type, "spreadsheetml.sheet"):
		text, err = sheetText(a.Data)
	case ext == ".docx" || strings.HasSuffix(a.Type, "wordprocessingml.document"):
		text, err = documentText(a.Data)
	case ext == ".eml" || a.Type == "message/rfc822" || tnef.Is(a.Data):
		text, err = enclosedText(a.Data, depth)
	case ext == ".html" || ext == ".htm" || a.Type == "text/html":
		var pictures []placement
		if text, _, pictures = htmlText(decodeText(a.Data, "text/html")); len(pictures) > 0 {
			err = errHoldsPicture
		}
	case ext == ".csv" || ext == ".tsv" || a.Type == "text/csv":
		if text, err = plainText(a.Data); err == nil {
			text, err = csvText(text)
		}
	case ext == ".txt" || strings.HasPrefix(a.Type, "text/") || strings.HasPrefix(a.Type, "message/"):
		text, err = plainText(a.Data)
	case strings.HasPrefix(a.Type, "image/"):
		err = errPicture
	default:
		err = errors.New("only PDF, DOCX, XLSX, CSV and plain text are read")
	}
	if len(text) > maxText {
		return "", errTooMuchText
	}
	return text, err
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func plainText(data []byte) (string, error) {
	text := lineEnds.Replace(strings.TrimPrefix(decodeText(data, "text/plain"), "\ufeff"))
	if strings.ContainsRune(text, 0) {
		return "", errors.New("it is named as text but holds something else")
	}
	return text, nil
}

// enclosedText reads a mail sent as an attachment. Only one of its own
// attachments is opened, so that the work for one attachment stays bounded.
func enclosedText(raw []byte, depth int) (string, error) {
	if depth >= maxEnclosed {
		return "", errors.New("it holds mails inside mails, too many levels deep")
	}
	parse := Parse
	if tnef.Is(raw) {
		parse = parseWinmail
	}
	m, err := parse(raw)
	if err != nil {
		return "", err
	}
	texts := append([]string{m.Subject, m.Text}, m.OtherText...)
	read := 0
	for _, a := range m.Attachments {
		if a.Incidental() {
			continue
		}
		if read++; read > 1 {
			err = cmp.Or(err, errors.New("it is a mail with several attachments of its own"))
			break
		}
		text, cause := a.text(depth + 1)
		if texts = append(texts, text); cause != nil {
			err = fmt.Errorf("it is a mail whose attachment %q cannot be read: %w", a.Name, cause)
		}
	}
	if text := strings.Join(texts, "\n\n"); !blank(text) {
		return text, err
	}
	return "", err
}
