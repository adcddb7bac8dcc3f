package screen

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"

	"github.com/countersign-project/countersign/internal/message"
)

const resultsHeader = "Authentication-Results"

// What the large providers' receiving servers call themselves.
const (
	GoogleServer    = "mx.google.com"
	MicrosoftServer = "mx.microsoft.com" // where it gives a name
	FastmailServers = "*.messagingengine.com"
)

// IsServer reports whether an authserv_id covers a server's name. One that starts
// with "*." covers every host under that domain, unless strangers share it, as they do co.uk.
func IsServer(authservID, server string) bool {
	domain, family := strings.CutPrefix(strings.ToLower(authservID), "*.")
	if !family {
		return strings.EqualFold(authservID, server)
	}
	_, err := publicsuffix.EffectiveTLDPlusOne(domain)
	return err == nil && strings.HasSuffix(strings.ToLower(server), "."+domain)
}

var hostName = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]{0,252}$`)

// TopmostServer returns the name in a mail's topmost Authentication-Results header, which is empty
// if it gives none. found is false if there is no such header, or the name is not that of a host.
func TopmostServer(m *message.Mail) (name string, found bool) {
	r, ok := readReport(m.Header.Get(resultsHeader))
	if !ok || r.server != "" && !hostName.MatchString(r.server) {
		return "", false
	}
	return r.server, true
}

// restOfReport returns the checks that Fastmail puts in further headers below its topmost.
// It writes them all above its own Received line, and whatever the sender wrote is below
// that. Other servers write theirs below that line, where the sender's would look the same.
func restOfReport(m *message.Mail, top report) (checks []check) {
	if !IsServer(FastmailServers, top.server) {
		return nil
	}
	names := m.HeaderNames[max(slices.Index(m.HeaderNames, resultsHeader), 0):]
	values := m.Header[resultsHeader]
	for _, name := range names[:max(slices.Index(names, "Received"), 0)] {
		if name != resultsHeader || len(values) == 0 {
			continue
		}
		if r, ok := readReport(values[0]); ok && r.server == top.server {
			checks = append(checks, r.checks...)
		}
		values = values[1:]
	}
	return checks
}
