package screen

import "slices"

// A rule joins a few words, and in enough prose any few words meet by chance.
// So a rule blocks only if it holds without the words that may well mean
// something else. Unless its words form one phrase, its sentences must also come
// from or speak to someone, or be as short as a notice, and the weights must not
// take them for ordinary prose. Otherwise it is a suspicion, which a person sees.
const (
	onePhrase     = wordWidth // the most that may part the words of one phrase
	longestNotice = 150       // bytes
	ordinaryScore = -2.2      // raising it blocks less honest mail, and less fraud
)

// hardStopsIn gives what blocks, and as suspicions all that the hard stops' rules find.
func (v *vocabulary) hardStopsIn(s *stretch, sentences []sentence, scores map[int32]float64) (stops, suspicions []Finding) {
	for _, rules := range v.hardStops {
		suspicions = append(suspicions, findings(SuspectedFraud, s.holding(rules), sentences)...)
	}
	if suspicions == nil {
		return nil, nil
	}
	sure, addressed := v.sureReading(s), map[int32]bool{}
	for _, h := range sure.hits {
		addressed[h.sentence] = addressed[h.sentence] || h.means.shares(v.addressing)
	}
	byChance := func(c chain) bool {
		if c.first == c.last && c.gaps <= onePhrase {
			return false
		}
		impersonal, ordinary := true, true
		for n := c.first; n <= c.last; n++ {
			score, scored := scores[n]
			impersonal = impersonal && !addressed[n]
			ordinary = ordinary && (!scored || score < ordinaryScore)
		}
		return ordinary || impersonal && sentences[c.last].end-sentences[c.first].start > longestNotice
	}
	for signal, rules := range v.hardStops {
		stops = append(stops, findings(signal, slices.DeleteFunc(sure.holding(rules), byChance), sentences)...)
	}
	return stops, suspicions
}

// sureReading is the stretch without its vague and its stray terms.
func (v *vocabulary) sureReading(s *stretch) *stretch {
	var kept []hit
	for i, h := range s.hits {
		if near := around(s.hits, i); !h.means.with(meant(h.senses, near)).shares(v.vague) && !v.stray(h, near) {
			kept = append(kept, h)
		}
	}
	return v.derive(kept)
}

// stray reports whether h is one word of one language amid another, and so more
// likely a word that is spelled the same, as "capture" is in English and "hier"
// in German. English terms are never stray, since every language borrows them.
func (v *vocabulary) stray(h hit, around []hit) bool {
	most := 0
	for language := range v.languageCount {
		most = max(most, votes(language, around))
	}
	return h.oneWord && !slices.ContainsFunc(h.senses, func(s sense) bool {
		return s.language == v.english || 2*votes(s.language, around) >= most
	})
}
