package eval

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"mime"
	"net/mail"
	"slices"
	"strings"
	"time"
)

// writtenMail is a mail given in a case's own lines. It is completed as the
// desk's mail server would deliver it, so that it tests more than the sender's
// authentication wherever the project runs.
type writtenMail struct {
	From    string `yaml:"from"`
	Subject string `yaml:"subject"`
	Text    string `yaml:"text"`
	HTML    string `yaml:"html"`
	// Sender is what that server found: verified (the default), unverified or forged.
	Sender  string            `yaml:"sender"`
	Headers map[string]string `yaml:"headers"`
}

var dmarcResults = map[string]string{"": "pass", "verified": "pass", "unverified": "none", "forged": "fail"}

func (w *writtenMail) check() error {
	if _, err := mail.ParseAddress(w.From); err != nil {
		return errors.New("mail.from must be one address, such as Maya <maya@buyer.example>")
	}
	if dmarcResults[w.Sender] == "" {
		return errors.New("mail.sender must be verified, unverified or forged")
	}
	if w.Text != "" && w.HTML != "" {
		return errors.New("a mail takes text or html; for both, save it as an .eml file")
	}
	for name, value := range w.Headers {
		if strings.ContainsAny(name, ": \r\n") || strings.ContainsAny(value, "\r\n") {
			return fmt.Errorf("the header %q must be one name and one line", name)
		}
	}
	return nil
}

// deliver returns the mail under the header of the server named authservID,
// which is empty for a server that gives no name.
func (w *writtenMail) deliver(to, authservID string, now time.Time) []byte {
	from, _ := mail.ParseAddress(w.From) // checked when it was loaded
	domain := from.Address[strings.LastIndex(from.Address, "@")+1:]
	results := fmt.Sprintf("spf=%[1]s smtp.mailfrom=%[2]s; dmarc=%[1]s header.from=%[2]s", dmarcResults[w.Sender], domain)
	if authservID != "" {
		results = authservID + "; " + results
	}
	kind := "text/plain"
	if w.HTML != "" {
		kind = "text/html"
	}

	var b strings.Builder
	header := func(name, value string) { b.WriteString(name + ": " + value + "\r\n") }
	header("Authentication-Results", results)
	for _, name := range slices.Sorted(maps.Keys(w.Headers)) {
		header(name, w.Headers[name])
	}
	header("From", from.String())
	header("To", to)
	header("Subject", mime.BEncoding.Encode("utf-8", w.Subject))
	header("Date", now.Format(time.RFC1123Z))
	header("Message-ID", "<case@countersign.invalid>")
	header("MIME-Version", "1.0")
	header("Content-Type", kind+"; charset=utf-8")
	header("Content-Transfer-Encoding", "base64")
	for line := range slices.Chunk([]byte(cmp.Or(w.HTML, w.Text)), 57) {
		b.WriteString("\r\n" + base64.StdEncoding.EncodeToString(line))
	}
	return []byte(b.String() + "\r\n")
}
