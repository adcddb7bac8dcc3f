package screen

import (
	"cmp"
	"slices"
	"strings"
)

// A Finding is a signal and the sentence that raised it, text[Start:End]. It
// covers several sentences where the wording runs across them.
type Finding struct {
	Signal     string
	Start, End int
}

// Find returns the hard stops in text or, if it has none, what is suspected,
// in the order of the text. Findings of one signal do not overlap.
func Find(text string) []Finding {
	v := builtin()
	sentences := splitSentences(text)
	var stops, suspicions []Finding
	for s := range v.stretches(sentences) {
		for signal, rules := range v.hardStops {
			stops = append(stops, s.findings(signal, rules, sentences)...)
		}
		if stops != nil {
			continue
		}
		suspicions = append(suspicions, s.findings(SuspectedFraud, v.suspected, sentences)...)
		for _, p := range v.passages(s, sentences) {
			if in := sentences[p.sentence]; v.weights.score(v.features(p)) > threshold {
				suspicions = append(suspicions, Finding{SuspectedFraud, in.start, in.end})
			}
		}
	}
	if stops != nil {
		return narrowest(stops)
	}
	return narrowest(append(suspicions, v.foreignBankDetails(text, sentences)...))
}

// findings gives the sentences in which any of the rules holds.
func (s *stretch) findings(signal string, rules []rule, sentences []sentence) []Finding {
	var found []Finding
	for _, r := range rules {
		for _, c := range s.chains(r) {
			if c.holds {
				found = append(found, Finding{signal, sentences[c.first].start, sentences[c.last].end})
			}
		}
	}
	return slices.Compact(found)
}

// narrowest keeps, of a signal's findings that overlap, the one that ends first and is shortest.
func narrowest(all []Finding) []Finding {
	slices.SortFunc(all, func(a, b Finding) int { return cmp.Or(a.End-b.End, b.Start-a.Start) })
	var kept []Finding
	covered := map[string]int{}
	for _, f := range all {
		if f.Start >= covered[f.Signal] {
			kept, covered[f.Signal] = append(kept, f), f.End
		}
	}
	slices.SortFunc(kept, func(a, b Finding) int { return cmp.Or(a.Start-b.Start, strings.Compare(a.Signal, b.Signal)) })
	return kept
}
