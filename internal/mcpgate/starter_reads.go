package mcpgate

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/upstream"
)

// mostNamed is how many resources of one upstream get an action each. More call for a template, which is the owner's to choose.
const mostNamed = 100

// writeReads adds the prompts and resources. They stay at review under the effect of
// their upstream's tools, since nothing says that they give out less than a tool that is held.
func writeReads(b *strings.Builder, offers map[string]Offer, uses names) {
	schemes := map[string]map[string]bool{} // the upstreams that use each
	for server, offer := range offers {
		for _, prompt := range offer.Prompts() {
			uses[prompt.Name]++
		}
		for _, r := range slices.Concat(offer.Templates, offer.Resources) {
			if schemes[schemeOf(r)] == nil {
				schemes[schemeOf(r)] = map[string]bool{}
			}
			schemes[schemeOf(r)][server] = true
		}
	}
	prefixes := names{}
	for _, server := range slices.Sorted(maps.Keys(offers)) {
		offer := offers[server]
		if offer.Fault != nil {
			leaveOut(b, offer.Fault)
		}
		for _, prompt := range offer.Prompts() {
			writePrompt(b, uses.pick(server, prompt.Name), server, prompt)
		}
		prefix := strings.ReplaceAll(prefixes.fresh(prefixFor(server)), "_", "-")
		for _, r := range needingActions(b, server, offer) {
			b.WriteString("\n")
			comment(b, r.Description)
			fmt.Fprintf(b, "  %s:\n    resource:\n      upstream: %s\n      uri: %s\n", scalar(uses.fresh(server+"_"+r.Name)), scalar(server), scalar(r.URI+r.URITemplate))
			if len(schemes[schemeOf(r)]) > 1 {
				fmt.Fprintf(b, "      prefix: %s\n", scalar(prefix))
			}
			writeReview(b, server)
			b.WriteString("    fields:\n      uri: {}\n")
		}
	}
}

func writePrompt(b *strings.Builder, action, server string, prompt *upstream.Tool) {
	if err := prompt.Usable(); err != nil {
		leaveOut(b, err)
		return
	}
	b.WriteString("\n")
	comment(b, prompt.Description)
	fmt.Fprintf(b, "  %s:\n    prompt:\n      upstream: %s\n", scalar(action), scalar(server))
	if action != prompt.Name {
		fmt.Fprintf(b, "      name: %s\n", scalar(prompt.Name))
	}
	fmt.Fprintf(b, "      pin: %s\n", prompt.Pin)
	writeReview(b, server)
	writeFields(b, prompt, knownTarget{}, nil)
}

// needingActions returns an upstream's templates and the resources that they do not cover, and notes what it leaves out.
func needingActions(b *strings.Builder, server string, offer Offer) (all []upstream.Resource) {
	var templates []*policy.URIPattern
	named := 0
	for _, r := range slices.Concat(offer.Templates, offer.Resources) {
		uri := r.URI + r.URITemplate
		switch pattern, err := policy.ParseURIPattern(uri); {
		case err != nil:
			leaveOut(b, fmt.Errorf("the resource %.200s, since %w", uri, err))
		case r.URITemplate != "":
			all, templates = append(all, r), append(templates, pattern)
		case pattern.IsTemplate(), slices.ContainsFunc(templates, func(t *policy.URIPattern) bool { return t.Fits(uri) }):
		default:
			if named++; named <= mostNamed {
				all = append(all, r)
			}
		}
	}
	if named > mostNamed {
		leaveOut(b, fmt.Errorf("%d more resources of %s. One action with a template as its uri can cover them", named-mostNamed, server))
	}
	return all
}

func schemeOf(r upstream.Resource) string {
	scheme, _, _ := strings.Cut(strings.ToLower(r.URI+r.URITemplate), ":")
	return scheme
}

var notInPrefix = regexp.MustCompile(`[^a-z\d]+`)

func prefixFor(server string) string {
	prefix := notInPrefix.ReplaceAllString(strings.ToLower(server), "_")
	if prefix == "" || prefix[0] < 'a' {
		return "u" + prefix
	}
	return prefix
}
