package message

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/countersign-project/countersign/internal/message/pdf"
)

const (
	maxText     = 2 << 20  // of one attachment
	maxUnpacked = 16 << 20 // of one workbook
	maxCells    = 2_000_000
	maxLogoSize = 100 << 10
	maxEnclosed = 3 // mails inside mails
)

var (
	errTooMuchText = fmt.Errorf("it holds more than %d MB of text", maxText>>20)
	errUnpacked    = fmt.Errorf("it unpacks to more than %d MB", maxUnpacked>>20)
)

// An Attachment is a part of a mail other than its body.
type Attachment struct {
	Name   string // empty if the sender gave none; never use it as a path
	Type   string
	Data   []byte
	Inline bool // shown within the body

	damaged bool
}

// Incidental reports whether the part is one that mail programs add by
// themselves, and that says nothing: a small inline picture such as a logo, or
// a cryptographic signature.
func (a Attachment) Incidental() bool {
	switch strings.Replace(a.Type, "/x-", "/", 1) {
	case "application/pkcs7-signature", "application/pgp-signature", "application/pgp-keys":
		return true
	}
	return a.Inline && strings.HasPrefix(a.Type, "image/") && len(a.Data) <= maxLogoSize
}

// Text reads a PDF, an XLSX workbook, CSV or other plain text, or an enclosed
// mail. An error gives the cause as a clause, such as "it is empty".
func (a Attachment) Text() (string, error) { return a.text(0) }

func (a Attachment) text(depth int) (text string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			text, err = "", fmt.Errorf("it is damaged: %.200v", cause)
		}
	}()
	switch ext := strings.ToLower(path.Ext(a.Name)); {
	case a.damaged:
		return "", errors.New("it was damaged on the way")
	case len(a.Data) == 0:
		return "", errors.New("it is empty")
	case bytes.HasPrefix(a.Data, []byte("%PDF-")) || ext == ".pdf" || a.Type == "application/pdf":
		text, err = pdf.Text(a.Data, maxText)
	case ext == ".xlsx" || ext == ".xlsm" || strings.HasSuffix(a.Type, "spreadsheetml.sheet"):
		text, err = sheetText(a.Data)
	case ext == ".eml" || a.Type == "message/rfc822":
		text, err = enclosedText(a.Data, depth)
	case ext == ".html" || ext == ".htm" || a.Type == "text/html":
		text, _ = htmlText(decodeText(a.Data, "text/html"))
	case ext == ".csv" || ext == ".tsv" || ext == ".txt" || strings.HasPrefix(a.Type, "text/") || strings.HasPrefix(a.Type, "message/"):
		text = strings.ReplaceAll(strings.TrimPrefix(decodeText(a.Data, "text/plain"), "\ufeff"), "\r\n", "\n")
		if strings.ContainsRune(text, 0) {
			err = errors.New("it is named as text but holds something else")
		}
	case strings.HasPrefix(a.Type, "image/"):
		err = errors.New("it is a picture")
	default:
		err = errors.New("only PDF, XLSX, CSV and plain text are read")
	}
	if err == nil && len(text) > maxText {
		err = errTooMuchText
	}
	if err != nil {
		return "", err
	}
	return text, nil
}

// enclosedText reads a mail sent as an attachment. Only one of its own
// attachments may be a further mail or a packed file, so that the work for one
// attachment stays bounded.
func enclosedText(raw []byte, depth int) (string, error) {
	if depth >= maxEnclosed {
		return "", errors.New("it holds mails inside mails, too many levels deep")
	}
	m, err := Parse(raw)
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
			return "", errors.New("it is a mail with several attachments of its own")
		}
		text, err := a.text(depth + 1)
		if err != nil {
			return "", fmt.Errorf("it is a mail whose attachment %q cannot be read: %w", a.Name, err)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, "\n\n"), nil
}

// sheetText gives every sheet, hidden ones too, as lines of cells between tabs.
func sheetText(data []byte) (string, error) {
	// Equal limits keep the library from spilling into temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		if strings.Contains(err.Error(), "unzip size") {
			return "", errUnpacked
		}
		return "", fmt.Errorf("it is damaged, locked with a password or no XLSX workbook: %w", err)
	}
	defer book.Close()
	var text strings.Builder
	cells := 0
	for _, sheet := range book.GetSheetList() {
		rows, err := book.Rows(sheet)
		if err != nil {
			return "", fmt.Errorf("its sheet %q is damaged: %w", sheet, err)
		}
		for rows.Next() {
			row, err := rows.Columns()
			if err != nil {
				return "", fmt.Errorf("its sheet %q is damaged: %w", sheet, err)
			}
			cells += 1 + len(row)
			for i, cell := range row {
				if i > 0 {
					text.WriteByte('\t')
				}
				if text.WriteString(oneLine(cell)); text.Len() > maxText {
					return "", errTooMuchText
				}
			}
			if cells > maxCells {
				return "", errTooMuchText
			}
			if len(row) > 0 {
				text.WriteByte('\n')
			}
		}
		if err := errors.Join(rows.Error(), rows.Close()); err != nil {
			return "", fmt.Errorf("its sheet %q is damaged: %w", sheet, err)
		}
	}
	if blank(text.String()) {
		return "", errors.New("its cells hold no text")
	}
	return text.String(), nil
}
