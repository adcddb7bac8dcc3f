package load

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/reply"
)

var (
	linkHost          = regexp.MustCompile(`^(\*\.)?[\pL\pN-]+(\.[\pL\pN-]+)*$`)
	languageCode      = regexp.MustCompile(`^[a-z]{2,3}(-[A-Za-z0-9]+)*$`)
	phrasePlaceholder = regexp.MustCompile(`\{([^{}]*)\}`)
)

// wording reads prose, links and phrases.
func (l *loader) wording(top section) {
	p := l.p
	p.Approved = top.oneOf("prose", "scanned", "approved") == "approved"
	p.Links = l.texts(top.values["links"], "links", l.host)
	if !top.has("links") {
		p.Links = ownersDomains(p)
	}
	fills := map[string]bool{"sku": true, "quantity": true, "topics": true, "lines": true, policy.BuyerName: true}
	fills[reply.Variants] = true
	for _, a := range p.Actions {
		for name := range a.Fields {
			fills[name] = true
		}
	}
	for _, e := range l.entries(top.values["phrases"], "phrases") {
		p.Phrases = append(p.Phrases, l.phrase(e, fills))
	}
}

func (l *loader) host(n *yaml.Node, what string) string {
	host := strings.ToLower(l.scalar(n, what))
	if host != "" && !linkHost.MatchString(host) {
		l.fail(n, "write the host alone, such as docs.shop.example, with no https:// or path", "%.80q in links is not a host", host)
	}
	return host
}

func ownersDomains(p *policy.Policy) []string {
	var domains []string
	for _, members := range p.Owners {
		for _, address := range members {
			domains = append(domains, address[strings.LastIndex(address, "@")+1:])
		}
	}
	slices.Sort(domains)
	return slices.Compact(domains)
}

// phrase reads one text for each language, or a single text, which is English.
func (l *loader) phrase(e yamlEntry, fills map[string]bool) *reply.Phrase {
	phrase := &reply.Phrase{Name: e.name, Line: e.key.Line, Text: map[string]string{}}
	what := "the phrase " + e.name
	texts := []yamlEntry{{"en", e.key, e.value}}
	if e.value.Kind == yaml.MappingNode && len(e.value.Content) > 0 {
		texts = l.entries(e.value, what)
	}
	for _, t := range texts {
		if !languageCode.MatchString(t.name) {
			l.fail(t.key, "use a code such as en or de, and put quotes around a phrase that starts with {", "%q in %s is not a language", t.name, what)
			continue
		}
		text := l.scalar(t.value, what)
		for _, m := range phrasePlaceholder.FindAllStringSubmatch(text, -1) {
			ofFrame := e.name == "frame" && (m[1] == "label" || m[1] == "value")
			if !fills[m[1]] && !ofFrame && len(l.problems) < maxProblems {
				l.fail(t.value, hintAmong(m[1], sortedNames(fills)), "%.80s in %s names no field", m[0], what)
			}
		}
		if text != "" {
			phrase.Text[t.name] = text
		}
	}
	return phrase
}

// desks reads what only the mail desk uses.
func (l *loader) desks(top section) {
	p := l.p
	caps := top.child("caps")
	p.Caps = policy.Caps{PerThread: caps.positive("per_thread", 3), PerHour: caps.positive("per_hour", 30)}

	phrases := []string{"greeting", "thanks", "closing"} // these are built in
	for _, phrase := range p.Phrases {
		phrases = append(phrases, phrase.Name)
	}
	var categories []string
	for _, e := range l.entries(top.values["categories"], "categories") {
		s := l.section("category", "the category "+e.name, e.key, e.value)
		categories = append(categories, e.name)
		p.Categories = append(p.Categories, &policy.Category{
			Name: e.name, Line: e.key.Line, About: s.text("about"), Approver: cmp.Or(s.owner("approver"), p.DefaultApprover),
			AutoReply: s.flag("auto_reply", false), InterimReply: s.flag("holding_reply", true), Restricted: s.flag("restricted", false),
			Rung: s.rung(), Words: s.list("words"), Phrases: s.namesAmong("phrases", "a phrase", phrases),
		})
		l.written[p.Categories[len(p.Categories)-1]] = s
	}
	for _, e := range l.entries(top.values["risk_flags"], "risk_flags") {
		s := l.section("risk_flag", "the risk flag "+e.name, e.key, e.value)
		p.RiskFlags = append(p.RiskFlags, &policy.RiskFlag{
			Name: e.name, Line: e.key.Line, About: s.text("about"), Approver: s.owner("approver"),
			Restricted: s.flag("restricted", false), Signature: s.flag("signature", true), Words: s.list("words"),
		})
	}
	l.triage(top.child("triage"))
	for _, e := range l.entries(top.values["desks"], "desks") {
		s := l.section("desk", "the desk "+e.name, e.key, e.value)
		if s.has("categories") && len(l.items(s.values["categories"])) == 0 {
			l.fail(s.values["categories"], "list some, or remove the key to take them all", "%s has no categories", s.what)
		}
		p.Desks[e.name] = &policy.Desk{
			Name: e.name, Line: e.key.Line, Rung: cmp.Or(s.rung(), p.Rung), Categories: s.namesAmong("categories", "a category", categories),
		}
	}
}

func (s section) namesAmong(key, noun string, choices []string) []string {
	return s.texts(s.values[key], "in "+key+",", func(n *yaml.Node, what string) string { return s.choice(n, what, noun, choices) })
}
