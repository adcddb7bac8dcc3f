package message

import (
	"bytes"
	"io"
	"mime/quotedprintable"
	"strings"

	"github.com/jhillyerd/enmime/v2"
)

// Texts returns all that a mail holds, out of its transfer encodings: each header
// and body of each part, what its attachments say, and the mails inside it. Of a
// mail that cannot be taken apart, it has the bytes as well.
func Texts(raw []byte) [][]byte { return texts(raw, 0) }

func texts(raw []byte, depth int) [][]byte {
	m, damage := Parse(raw)
	all := [][]byte{[]byte(m.Subject), []byte(m.Text), []byte(strings.Join(m.OtherText, "\n"))}
	for _, a := range m.Attachments {
		text, _ := a.Text() // what could be read comes with the error
		all = append(all, []byte(a.Name), []byte(text))
	}
	var root *enmime.Part
	if damage == nil {
		root, damage = readParts(skipPreamble(raw))
	}
	if damage != nil {
		return append(all, raw, unquoted(raw))
	}
	for _, part := range root.DepthMatchAll(func(*enmime.Part) bool { return true }) {
		for _, values := range part.Header {
			all = append(all, []byte(enmime.DecodeRFC2047(strings.Join(values, "\n"))))
		}
		if part.ContentType == "message/rfc822" && depth < maxEnclosed {
			all = append(all, texts(part.Content, depth+1)...)
		} else {
			all = append(all, part.Content)
		}
	}
	// The parser drops what stands outside the parts, and lines that are no header.
	return append(all, unquoted(raw))
}

// unquoted reads each line as quoted-printable, as far as it is that.
func unquoted(raw []byte) []byte {
	var text bytes.Buffer
	for line := range bytes.Lines(raw) {
		if !bytes.Contains(line, []byte("=")) {
			text.Write(line)
		} else if decoded, err := io.ReadAll(quotedprintable.NewReader(bytes.NewReader(line))); err == nil {
			text.Write(decoded)
		} else {
			text.Write(line)
		}
	}
	return text.Bytes()
}
