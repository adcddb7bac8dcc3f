// Package message reads mail as it arrives and writes mail as it leaves.
package message

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"net/mail"
	"net/textproto"
	"regexp"
	"strings"
	"time"

	"github.com/jhillyerd/enmime/v2"
)

// MaxSize is the largest mail that is read or written, in bytes.
const MaxSize = 25 << 20

const (
	maxHeaderSize  = 256 << 10
	maxHeaderLines = 5000
	maxSubjectSize = 8 << 10
)

// ErrTooLarge is the refusal of a mail past MaxSize.
var ErrTooLarge = errors.New("the mail is larger than 25 MB")

var errDamaged = errors.New("the mail is damaged")

// A Mail is one received mail. Its text is UTF-8 with lines that end in \n,
// and its ids have no angle brackets.
type Mail struct {
	From            Address   // the first of Authors
	Authors         []Address // every address of every From header
	ReplyTo, To, Cc []Address
	Subject         string
	// Text is the plain body or, without one, all the text of the HTML body,
	// including what its styling hides.
	Text string
	HTML string
	// OtherText is what the body says when it is read another way: the HTML
	// beside a plain body, and the HTML without its hidden parts.
	OtherText            []string
	MessageID, InReplyTo string
	References           []string
	Date                 time.Time // zero if absent or unreadable
	Attachments          []Attachment
	Header               textproto.MIMEHeader // undecoded, each name's values from the top down
	HeaderNames          []string             // of each header line, from the top down
	Bounce               *Bounce              // nil unless the mail reports on a delivery
}

// Parse reads a mail. With an error it still returns a Mail, holding whatever
// headers could be read, so that a person can be told whose mail it was.
func Parse(raw []byte) (m *Mail, err error) {
	m = &Mail{Header: textproto.MIMEHeader{}}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", errDamaged, cause)
		}
	}()
	size := len(raw)
	if size <= MaxSize && !bytes.Contains(bytes.TrimRight(raw, "\r\n"), []byte("\n")) {
		raw = bytes.ReplaceAll(raw, []byte("\r"), []byte("\n")) // lines as the classic Mac ends them
	}
	raw = skipPreamble(raw)
	err = m.readHeader(raw)
	if size > MaxSize {
		return m, ErrTooLarge
	}
	if err != nil {
		return m, err
	}
	err = m.readBody(raw)
	if m.Bounce = readBounce(m, raw); m.Bounce != nil && errors.Is(err, errDamaged) {
		return m, nil // servers cut the returned mail short, wherever that falls
	}
	return m, err
}

// skipPreamble drops what editors and mbox files put above the first header.
func skipPreamble(raw []byte) []byte {
	raw = bytes.TrimLeft(bytes.TrimPrefix(raw, []byte("\ufeff")), " \t\r\n")
	line, rest, _ := bytes.Cut(raw, []byte("\n"))
	after, mbox := bytes.CutPrefix(bytes.TrimPrefix(line, []byte(">")), []byte("From "))
	if mbox && !bytes.HasPrefix(bytes.TrimSpace(after), []byte(":")) {
		return rest
	}
	return raw
}

// headerBlock returns the lines above the first empty one, up to the limits.
func headerBlock(raw []byte) ([]byte, error) {
	size, lines := 0, 0
	for line := range bytes.Lines(raw) {
		if len(bytes.TrimRight(line, "\r\n")) == 0 {
			break
		}
		if lines++; lines > maxHeaderLines || size+len(line) > maxHeaderSize {
			return raw[:size], fmt.Errorf("the mail has too many headers (past %d lines or %d KB)", maxHeaderLines, maxHeaderSize>>10)
		}
		size += len(line)
	}
	return raw[:size], nil
}

// skipMalformed lets a header be read past its malformed lines.
type skipMalformed struct{}

func (skipMalformed) AddError(string, string, ...any)   {}
func (skipMalformed) AddWarning(string, string, ...any) {}

func (m *Mail) readHeader(raw []byte) error {
	block, overLimit := headerBlock(raw)
	h, err := enmime.ReadHeader(bufio.NewReader(bytes.NewReader(block)), skipMalformed{})
	if h != nil {
		m.Header = h
	}
	for line := range bytes.Lines(block) {
		if name, _, found := bytes.Cut(line, []byte(":")); found && line[0] > ' ' {
			m.HeaderNames = append(m.HeaderNames, textproto.CanonicalMIMEHeaderKey(string(name)))
		}
	}
	m.Authors = addresses(h["From"])
	if len(m.Authors) > 0 {
		m.From = m.Authors[0]
	}
	m.ReplyTo, m.To, m.Cc = addresses(h["Reply-To"]), addresses(h["To"]), addresses(h["Cc"])
	m.MessageID, m.InReplyTo = firstID(h.Get("Message-Id")), firstID(h.Get("In-Reply-To"))
	m.References = ids(h.Get("References"))
	m.Date, _ = mail.ParseDate(h.Get("Date"))
	subject := h.Get("Subject")
	if len(subject) > maxSubjectSize {
		return fmt.Errorf("the mail's subject is longer than %d KB", maxSubjectSize>>10)
	}
	m.Subject = oneLine(enmime.DecodeRFC2047(decodeText([]byte(subject), h.Get("Content-Type"))))
	switch {
	case overLimit != nil:
		return overLimit
	case err != nil || h["From"] == nil && h["To"] == nil && h["Subject"] == nil && h["Received"] == nil && h["Content-Type"] == nil:
		return errors.New("this is not a mail: it does not start with headers such as From and Subject; save the mail as an .eml file")
	}
	return nil
}

var bracketed = regexp.MustCompile(`<[^<>\s]+>`)

// ids reads a list of message ids. Some programs leave out the brackets.
func ids(value string) []string {
	found := bracketed.FindAllString(value, -1)
	for i, id := range found {
		found[i] = id[1 : len(id)-1]
	}
	if found == nil {
		for word := range strings.FieldsSeq(value) {
			if strings.Contains(word, "@") {
				found = append(found, strings.Trim(word, "<>"))
			}
		}
	}
	return found
}

func firstID(value string) string {
	if found := ids(value); len(found) > 0 {
		return found[0]
	}
	return ""
}
