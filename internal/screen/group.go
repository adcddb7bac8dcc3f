package screen

import (
	"maps"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
)

// AsWritten undoes what a Google Group does to a mail, if the group is one of
// the desk's own addresses, and returns that address. A group adds a list's
// headers, and may put itself in From and Reply-To. Any other mail comes back as it is.
func AsWritten(m *message.Mail, own []string) (written *message.Mail, group message.Address) {
	address, _, _ := strings.Cut(strings.TrimPrefix(only(m, "Mailing-List"), "list "), ";")
	group = message.Address{Address: strings.ToLower(strings.TrimSpace(address))}
	if only(m, "X-Google-Group-Id") == "" || !listed(own, group) ||
		!strings.EqualFold(only(m, "List-Id"), "<"+strings.Replace(group.Address, "@", ".", 1)+">") {
		return m, message.Address{}
	}
	w := *m
	w.Header = maps.Clone(m.Header)
	for _, name := range listHeaders { // a newsletter's own header stays
		if value := strings.ToLower(only(m, name)); strings.Contains(value, group.Domain()) || strings.Contains(value, "google") {
			delete(w.Header, name)
		}
	}
	if keyword(only(m, "Precedence")) == "list" {
		delete(w.Header, "Precedence")
	}
	if author, err := message.ParseAddress(only(m, "X-Original-From")); err == nil && len(m.Authors) == 1 && same(m.From, group) {
		w.From, w.Authors = author, []message.Address{author}
	}
	if len(m.ReplyTo) == 1 && same(m.ReplyTo[0], group) {
		w.ReplyTo = nil
	}
	return &w, group
}

// unprovenByGroup says why the author of a group's mail is not proven. The group
// signs all that it passes on, forgeries too, so the topmost report shows only
// that the group sent it; SPF rules out a replay of other signed mail. What
// Google found when the mail reached the group is in a header of its own.
func (o Options) unprovenByGroup(m *message.Mail, top report, group message.Address) string {
	const header, through = "X-Original-Authentication-Results", "it came through the desk's Google Group, and "
	ours := alignedWith(group.Domain())
	if !top.passed("dkim", ours) || !top.passed("spf", ours) {
		return "it has the headers of the desk's Google Group, but did not pass both DKIM and SPF for " + group.Domain()
	}
	original, why := o.trusted(m, header)
	switch {
	case why != "":
	case len(m.Header[header]) > 1:
		why = "it has more than one " + header + " header"
	case !strings.EqualFold(only(m, "X-Original-Sender"), m.From.Address):
		why = "the group names another sender"
	default:
		if why = original.unproven(m.From.Domain()); why == "" {
			return ""
		}
	}
	return through + why
}

// only returns a header's value, unless it has several: then one may be forged.
func only(m *message.Mail, name string) string {
	if values := m.Header.Values(name); len(values) == 1 {
		return strings.TrimSpace(values[0])
	}
	return ""
}
