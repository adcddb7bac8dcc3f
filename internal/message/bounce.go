package message

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
)

// A Bounce is a mail server's report that it could not deliver a mail.
// Anyone can write one, so it is a reason to tell a person and no more.
type Bounce struct {
	// MessageIDs are the ids that the returned mail went by, the likeliest
	// first. Microsoft replaces an id on the way out, so there may be two.
	MessageIDs []string
	Recipient  string // whom it did not reach, if the report says
	Cause      string // never empty
	Delayed    bool   // the server is still trying
}

// A report's own text and the returned headers stand near its top.
const bounceWindow = 128 << 10

var (
	daemon       = regexp.MustCompile(`(?i)mail(?:er)?[-_. ]?d(?:ae|ea|e)mon|^\W*post_?master\b|<post_?master\b|mail delivery (?:sub)?system`)
	failure      = regexp.MustCompile(`(?i)undeliver|deliver|fail|return|unzustellbar|non remis|entrega|退信|error`)
	reportField  = regexp.MustCompile(`(?im)^[> \t]*(X-Microsoft-Original-Message-ID|Original-Message-ID|Message-ID|Final-Recipient|Diagnostic-Code|Status|Action):[ \t]*(.*(?:\r?\n[ \t]+[^\s:]+(?:[ \t].*)?\r?$)*)`)
	serverAnswer = regexp.MustCompile(`\b(?:[45]\d\d[ -]+[#\w<]|[45]\.\d\.\d{1,3}\b).*`)
)

func readBounce(m *Mail, raw []byte) *Bounce {
	var report bytes.Buffer
	formal := false
	for _, a := range m.Attachments {
		formal = formal || strings.HasSuffix(a.Type, "delivery-status")
		if a.Type == "message/feedback-report" || strings.HasSuffix(a.Type, "disposition-notification") {
			return nil
		}
	}
	failed := m.Header.Get("X-Failed-Recipients")
	if !formal && failed == "" && (!daemon.MatchString(m.Header.Get("From")) || m.Subject != "" && !failure.MatchString(m.Subject)) {
		return nil
	}
	for _, a := range m.Attachments {
		if strings.HasPrefix(a.Type, "message/") || strings.HasPrefix(a.Type, "text/") {
			report.Write(a.Data[:min(len(a.Data), max(0, bounceWindow-report.Len()))])
			report.WriteByte('\n')
		}
	}
	text := m.Text[:min(len(m.Text), bounceWindow)]
	report.WriteString(text)
	if report.Len() == 0 { // its parts could not be told apart
		header, _ := headerBlock(raw)
		report.Write(raw[len(header):min(len(raw), len(header)+bounceWindow)])
	}
	fields := map[string]string{}
	for _, match := range reportField.FindAllStringSubmatch(report.String(), 100) {
		if name := strings.ToLower(match[1]); fields[name] == "" {
			fields[name] = strings.Join(strings.Fields(match[2]), " ")
		}
	}
	action := strings.ToLower(fields["action"])
	if action == "delivered" || action == "relayed" || action == "expanded" {
		return nil
	}
	b := &Bounce{
		Recipient: looseAddress.FindString(fields["final-recipient"] + " " + failed),
		Delayed:   action == "delayed" || action == "" && strings.Contains(strings.ToLower(m.Subject), "delay"),
	}
	for _, id := range []string{
		firstID(fields["x-microsoft-original-message-id"]), firstID(m.Header.Get("X-Microsoft-Original-Message-Id")),
		firstID(fields["original-message-id"]), firstID(fields["message-id"]), m.InReplyTo,
	} {
		if id != "" && id != m.MessageID && !slices.Contains(b.MessageIDs, id) {
			b.MessageIDs = append(b.MessageIDs, id)
		}
	}
	_, diagnosis, _ := strings.Cut(fields["diagnostic-code"], ";")
	for _, cause := range []string{diagnosis, serverAnswer.FindString(text), fields["status"], m.Subject, "the server gave no cause"} {
		if b.Cause = oneLine(strings.ToValidUTF8(cause[:min(len(cause), 300)], "")); b.Cause != "" {
			break
		}
	}
	return b
}
