package doctor

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/publicsuffix"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/screen"
)

// A receiving server that checks senders puts its header on top of every mail from outside.
// Behind one that does not, the topmost is whatever the sender wrote. So a name
// counts as the server's only if nearly all mail, from many senders, bears it.
const (
	fewestSenders = 10
	nearlyAll     = 0.9
)

// A trust is a desk's setting for whose word on senders counts. The zero value trusts nobody.
type trust struct {
	id      string
	unnamed bool
}

func (t trust) accepts(server string) bool {
	return t.unnamed && (server == "" || server == screen.MicrosoftServer) || server != "" && screen.IsServer(t.id, server)
}

func (t trust) covers(other trust) bool {
	return other.unnamed && t.unnamed || !other.unnamed && t.accepts(other.id)
}

func (t trust) line() string {
	switch {
	case t.unnamed:
		return "trust_unnamed_results: true"
	case strings.HasPrefix(t.id, "*"):
		return "authserv_id: " + strconv.Quote(t.id)
	}
	return "authserv_id: " + t.id
}

func (t trust) name() string {
	if t.unnamed {
		return "no name or Microsoft's, as on Microsoft 365"
	}
	return "the name " + t.id
}

// An inboxSample is the headers of a desk's recent mail.
type inboxSample struct {
	own   []string // the desk's addresses
	mails []sampled
}

type sampled struct {
	*message.Mail
	// server is the name in the topmost header, if the mail is checked.
	server             string
	checked, colleague bool
}

func readInbox(headers [][]byte, own []string) inboxSample {
	in := inboxSample{own: own}
	var domains []string
	for _, text := range own {
		if address, err := message.ParseAddress(text); err == nil {
			domains = append(domains, strings.ToLower(address.Domain()))
		}
	}
	for _, raw := range headers {
		m, _ := message.Parse(raw) // it misses the body, and still gives the headers
		written, _ := screen.AsWritten(m, own)
		s := sampled{Mail: m, colleague: slices.Contains(domains, strings.ToLower(written.From.Domain()))}
		if s.server, s.checked = screen.TopmostServer(m); m.From.Address != "" {
			in.mails = append(in.mails, s)
		}
	}
	return in
}

func (in inboxSample) where(fits func(sampled) bool) inboxSample {
	in.mails = slices.DeleteFunc(slices.Clone(in.mails), func(m sampled) bool { return !fits(m) })
	return in
}

func (in inboxSample) colleagues() inboxSample {
	return in.where(func(m sampled) bool { return m.colleague })
}

func (in inboxSample) outside() inboxSample {
	return in.where(func(m sampled) bool { return !m.colleague })
}

func (in inboxSample) unchecked() inboxSample {
	return in.where(func(m sampled) bool { return !m.checked })
}

// witnesses returns the mail that shows what the server does. Many servers do not check
// colleagues, so theirs counts only where there is too little else, as at an HR desk.
func (in inboxSample) witnesses() inboxSample {
	outside := in.outside()
	if outside.senders() >= fewestSenders || len(outside.mails) > 0 && in.agreeOn() == (trust{}) {
		return outside
	}
	return in
}

func (in inboxSample) senders() int {
	all := map[string]bool{}
	for _, m := range in.mails {
		all[strings.ToLower(m.From.Address)] = true
	}
	return len(all)
}

// allBear reports whether t accepts the topmost header of nearly every mail, and of nearly every
// sender, so that one sender's flood decides nothing.
func (in inboxSample) allBear(t trust) bool {
	others := in.where(func(m sampled) bool { return !m.checked || !t.accepts(m.server) })
	few := func(part, whole int) bool { return float64(whole-part) >= nearlyAll*float64(whole) }
	return few(len(others.mails), len(in.mails)) && few(others.senders(), in.senders())
}

// agreeOn returns the narrowest setting that the mail all bears, or none.
func (in inboxSample) agreeOn() trust {
	candidates := map[trust]bool{}
	for _, m := range in.mails {
		switch {
		case !m.checked:
		case m.server == "" || m.server == screen.MicrosoftServer:
			candidates[trust{unnamed: true}] = true
		case screen.IsServer(screen.FastmailServers, m.server):
			candidates[trust{id: screen.FastmailServers}] = true
		default:
			candidates[trust{id: m.server}] = true
			registered, _ := publicsuffix.EffectiveTLDPlusOne(m.server)
			for host := m.server; registered != "" && len(host) > len(registered); {
				_, host, _ = strings.Cut(host, ".")
				candidates[trust{id: "*." + host}] = true
			}
		}
	}
	labels := func(t trust) int { return 2*strings.Count(t.id, ".") - strings.Count(t.id, "*") }
	for _, t := range slices.SortedFunc(maps.Keys(candidates), func(a, b trust) int { return labels(b) - labels(a) }) {
		if in.allBear(t) {
			return t
		}
	}
	return trust{}
}

// proven counts the mails whose sender the desk would take as proven under t.
func (in inboxSample) proven(t trust) int {
	o := screen.Options{AuthservID: t.id, TrustUnnamedResults: t.unnamed, Own: in.own}
	return len(in.where(func(m sampled) bool { return screen.Proves(m.Mail, o) }).mails)
}
