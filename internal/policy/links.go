package policy

import (
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/prose"
)

// LinkField is the Field of a reason that a link gave.
const LinkField = "link"

// StatesLinks reports whether the policy lists its hosts, which then bind phrases and records too.
func (p *Policy) StatesLinks() bool { return p.Lines["links"] > 0 }

// LinksIn returns the links in all languages of a phrase.
func (p *Policy) LinksIn(phrase *reply.Phrase) (links []prose.Link) {
	scanner := prose.NewScanner(prose.Options{Links: p.Links})
	for _, language := range slices.Sorted(maps.Keys(phrase.Text)) {
		links = append(links, scanner.Links(phrase.Text[language], nil)...)
	}
	return links
}

// checkLinks reads the reply as it would leave, since the scanner passes over approved phrases and proven values.
func (d *decider) checkLinks(draft *draftReply) {
	if !d.p.StatesLinks() {
		return
	}
	hold := func(link prose.Link) {
		r := Reason{Code: CodeCommitment, Field: LinkField, Tier: Review, Owner: d.nearest(), Line: d.p.Lines["links"],
			Message: "The reply links to " + quoteClipped(link.Written) + ", which the policy's links do not allow."}
		if !link.Allowed && !slices.Contains(d.ifUnasked, r) && d.isNew(r) {
			d.ifUnasked = append(d.ifUnasked, r)
		}
	}
	if slices.ContainsFunc(d.out.Marks, func(m Mark) bool { return m.Field == LinkField && m.Tier > Auto }) {
		return // the scanner has brought the reply to a person for a link
	}
	for _, link := range d.p.wording.scanner.Links(draft.Body, draft.proven) {
		hold(link)
	}
	if d.facts.Mail == nil { // a desk's subject is the sender's own
		for _, link := range d.p.wording.scanner.Links(draft.subject, draft.proven) {
			hold(link)
		}
	}
}
