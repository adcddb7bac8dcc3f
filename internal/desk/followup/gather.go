package followup

import (
	"maps"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
)

func noWords() policy.Typed {
	return policy.Typed{Writers: map[string][]string{}, Sentences: map[string][]string{}, Authors: map[string]string{}}
}

// gather starts from an offer, with the terms that owners wrote in later replies, such as a discount
// that the buyer asked for afterwards. Of a later reply that never left, it takes every value and their sentences too.
func (c *carry) gather(offer *earlier, later []*earlier) {
	all := *offer.Proposal
	all.Payload.Fields = cloned(all.Payload.Fields)
	typed, own := noWords(), all.Revision.Facts.Typed
	typed.Paths = slices.Clone(own.Paths)
	maps.Copy(typed.Writers, own.Writers)
	maps.Copy(typed.Sentences, own.Sentences)
	maps.Copy(typed.Authors, own.Authors)
	for _, r := range later {
		theirs := r.Revision.Facts.Typed
		var taken []string
		for _, name := range slices.Sorted(maps.Keys(r.Payload.Fields)) {
			switch written := slices.Contains(theirs.Paths, name); {
			case written && (r.unsent() || c.field(name).Tier > policy.Auto && name != complaintField):
				typed.Paths, typed.Writers[name], typed.Authors[name] = append(typed.Paths, name), theirs.Writers[name], theirs.Authors[name]
			case r.unsent():
				typed.Paths, c.open = slices.DeleteFunc(typed.Paths, func(path string) bool { return path == name }), append(c.open, name)
			default:
				continue
			}
			all.Payload.Fields[name], taken = r.Payload.Fields[name], append(taken, name)
		}
		words := withSentences("", r.Payload.BodyTemplate, func(key string) bool {
			states := slices.ContainsFunc(taken, func(name string) bool { return places(key, name) && !places(all.Payload.BodyTemplate, name) })
			writers := theirs.Sentences[key]
			if writers != nil && (states || r.unsent()) {
				typed.Sentences[key], typed.Authors[key] = writers, theirs.Authors[key]
				return true
			}
			c.overtaken = c.overtaken || writers != nil
			return states
		})
		if paragraphs := strings.Split(all.Payload.BodyTemplate, betweenParagraphs); words != "" {
			all.Payload.BodyTemplate = strings.Join(slices.Insert(paragraphs, max(len(paragraphs)-1, 1), words), betweenParagraphs)
		}
	}
	all.Revision.Facts.Typed, c.from = typed, &earlier{&all}
}

// complaintField holds the answer to a complaint, which is no term of an offer.
const complaintField = "complaint_or_claim"
