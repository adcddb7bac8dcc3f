package screen

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"

	"github.com/countersign-project/countersign/internal/message"
)

// askAnAdmin ends each cause that a setting can mend. A clerk reads these, so none names the setting.
const askAnAdmin = " (an admin can check this on the Go live page)"

// unauthenticated says why the sender is not proven, and nothing if they are.
// group is the desk's Google Group that the mail came through, if it did.
func unauthenticated(m *message.Mail, group message.Address, o Options) string {
	switch {
	case len(m.Authors) != 1 || len(m.Header["From"]) != 1 || m.From.Domain() == "":
		return "it does not name exactly one sender"
	case o.AuthservID == "" && !o.TrustUnnamedResults:
		return "the desk has not been told which mail server checks its senders" + askAnAdmin
	}
	top, why := o.trusted(m, resultsHeader)
	top.checks = append(top.checks, restOfReport(m, top)...)
	switch {
	case why != "":
		return why
	case group.Address != "":
		return o.unprovenByGroup(m, top, group)
	case o.insideTenant(m, top):
		return ""
	}
	return top.unproven(m.From.Domain())
}

// trusted reads the topmost header of that name, or says why it does not count.
// Servers add headers at the top, so any lower one may be the sender's own work.
func (o Options) trusted(m *message.Mail, header string) (r report, why string) {
	r, ok := readReport(m.Header.Get(header))
	switch {
	case len(m.Header[header]) == 0:
		why = "the mail server left no note of having checked the sender"
	case !ok:
		why = "the mail server's note on the sender cannot be read"
	case o.TrustUnnamedResults && r.byMicrosoft():
	case r.server == "":
		why = "the note on who checked the sender names no server" + askAnAdmin
	case !IsServer(o.AuthservID, r.server):
		why = fmt.Sprintf("the note on the sender is from %.100q, a mail server that the desk does not trust", r.server) + askAnAdmin
	}
	return r, why
}

func (r report) byMicrosoft() bool { return r.server == "" || r.server == MicrosoftServer }

// insideTenant reports mail between two people of one Microsoft 365 tenant,
// which is neither signed nor checked. Exchange removes the mark from mail that
// comes from outside; behind any other server, anyone can write it. A connector
// can be set to mark all that it relays, so a failed check overrules the mark.
func (o Options) insideTenant(m *message.Mail, trusted report) bool {
	marks := m.Header["X-Ms-Exchange-Organization-Authas"]
	return trusted.byMicrosoft() && len(marks) == 1 && keyword(marks[0]) == "internal" && o.ownsDomain(m.From) &&
		!slices.ContainsFunc(trusted.checks, func(c check) bool { return !slices.Contains([]string{"none", "pass", "bestguesspass"}, c.outcome) })
}

// unproven says why the report does not tie a mail to a domain. DMARC has the
// last word. Where the domain has no record, its own signature counts, but SPF
// does not: a provider's servers pass that for all its customers.
func (r report) unproven(domain string) string {
	passed := false
	for _, c := range r.checks {
		switch {
		case c.method != "dmarc", c.outcome == "none", c.outcome == "bestguesspass":
		case c.outcome == "fail":
			return fmt.Sprintf("it failed the DMARC check of %.100s, so the address may be forged", domain)
		case c.outcome != "pass":
			return fmt.Sprintf("the DMARC check of %.100s ended with %.40q", domain, c.outcome)
		case !sameDomain(c.domain(), domain):
			return fmt.Sprintf("the DMARC check that it passed is not that of %.100s", domain)
		default:
			passed = true
		}
	}
	if passed || r.passed("dkim", alignedWith(domain)) {
		return ""
	}
	signature := "the mail has no DKIM signature"
	for _, c := range r.checks {
		switch {
		case c.method != "dkim" || c.outcome == "none":
		case c.outcome == "pass":
			signature = fmt.Sprintf("the mail's DKIM signature is that of %.100q", c.domain())
		default:
			signature = fmt.Sprintf("the check of the mail's DKIM signature ended with %.40q", c.outcome)
		}
	}
	return fmt.Sprintf("the mail server found no DMARC record for %.100s, and %s", domain, signature)
}

func sameDomain(a, b string) bool { return asciiDomain(a) != "" && asciiDomain(a) == asciiDomain(b) }

// alignedWith accepts the domain, those under it, and those above it that can be
// registered. Unlike DMARC it refuses a sibling: under a name such as
// onmicrosoft.com, siblings are strangers.
func alignedWith(domain string) func(string) bool {
	return func(other string) bool {
		upper, lower := asciiDomain(domain), asciiDomain(other)
		if len(upper) > len(lower) {
			upper, lower = lower, upper
		}
		registered, err := publicsuffix.EffectiveTLDPlusOne(lower)
		return err == nil && len(upper) >= len(registered) && strings.HasSuffix("."+lower, "."+upper)
	}
}

// asciiDomain is empty for what is no domain.
func asciiDomain(domain string) string {
	ascii, err := idna.Lookup.ToASCII(domain)
	if err != nil {
		return ""
	}
	return ascii
}

// Proves reports whether a mail's headers alone authenticate its author.
func Proves(received *message.Mail, o Options) bool {
	m, group := AsWritten(received, o.Own)
	return unauthenticated(m, group, o) == ""
}
