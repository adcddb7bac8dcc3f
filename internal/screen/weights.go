package screen

import (
	"fmt"
	"iter"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// The rules find the plainest wordings. The weights judge the rest: a logistic
// regression over a passage's meanings and words, alone and in pairs. Meanings
// are the same in every language, so an example in one teaches all five.

// weighed are the signals that the weights can raise, in the order of their columns.
var weighed = [...]string{BankDetailChange, OffPlatformPaymentRequest, ShipBeforePayment}

const (
	passage    = 60 * wordWidth // about the length of the mails that the weights were fitted to
	pairReach  = 3 * wordWidth
	margin     = 40 // bytes of words before a passage's first term and after its last
	stem       = 5  // bytes of a word that count
	confidence = 0.55
)

// A feature is two meanings, in capitals, or two stems, in the order of the
// text. One alone is paired with alone, and alone with itself is the bias.
type feature [2]string

const alone = "-"

// scores are each signal's log-odds against no signal.
type scores [len(weighed)]float64

type weights map[feature]scores

func (m meanings) each(yield func(uint8) bool) {
	for word, set := range m {
		for ; set != 0; set &= set - 1 {
			if !yield(uint8(word*64 + bits.TrailingZeros64(set))) {
				return
			}
		}
	}
}

// features returns each feature of a passage of text once.
func (v *vocabulary) features(hits []hit, text string) []feature {
	var all meanings
	var followers [maxMeanings]meanings
	for i, h := range hits {
		all = all.with(h.means)
		for _, next := range hits[i+1:] {
			if next.start-h.end > pairReach || next.sentence != h.sentence {
				break
			}
			for a := range h.means.each {
				followers[a] = followers[a].with(next.means)
			}
		}
	}
	found := []feature{{alone, alone}}
	for a := range all.each {
		found = append(found, feature{v.labels[a], alone})
		for b := range followers[a].each {
			found = append(found, feature{v.labels[a], v.labels[b]})
		}
	}
	seen, last := map[feature]bool{}, string(sentenceMark)
	for word := range strings.FieldsSeq(wordsAround(hits, text)) {
		word = strings.ToValidUTF8(word[:min(len(word), stem)], "")
		for _, f := range [...]feature{{word, alone}, {last, word}} {
			if !seen[f] {
				seen[f], found = true, append(found, f)
			}
		}
		last = word
	}
	return found
}

// wordsAround returns the text that hits lie in, and the whole words of its margins.
func wordsAround(hits []hit, text string) string {
	if len(hits) == 0 {
		return ""
	}
	text = text[max(hits[0].from-margin, 0):min(hits[len(hits)-1].to+margin, len(text))]
	return text[strings.IndexByte(text, ' ')+1 : strings.LastIndexByte(text, ' ')+1]
}

// chances turns log-odds into the probability of each signal.
func (s scores) chances() scores {
	total := 1.0
	for i := range s {
		s[i] = math.Exp(s[i])
		total += s[i]
	}
	for i := range s {
		s[i] /= total
	}
	return s
}

func (s *scores) add(o scores) {
	for i := range s {
		s[i] += o[i]
	}
}

// raise yields the signal of each passage that the weights are confident of.
// Passages overlap by half, so that a long mail's meanings do not add up.
func (v *vocabulary) raise(found findings) iter.Seq[Finding] {
	return func(yield func(Finding) bool) {
		for hits := found.hits; len(hits) > 0; {
			half, end, all := 0, 0, meanings{}
			for ; end < len(hits) && hits[end].start-hits[0].start < passage; end++ {
				all = all.with(hits[end].means)
				if hits[end].start-hits[0].start < passage/2 {
					half++
				}
			}
			var sum scores
			for _, f := range v.features(hits[:end], found.text) {
				sum.add(v.weights[f])
			}
			for i, p := range sum.chances() {
				if p > confidence && all.shares(v.needs[weighed[i]]) && !yield(Finding{SuspectedFraud, found.sentences[hits[0].sentence].start, found.sentences[hits[end-1].sentence].end}) {
					return
				}
			}
			if end == len(hits) {
				return
			}
			hits = hits[half:]
		}
	}
}

// readWeights reads lines of a feature and a number for each signal.
func readWeights(text string) (weights, error) {
	w := weights{}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		if len(words) != len(feature{})+len(weighed) {
			return nil, fmt.Errorf("cannot read %q", line)
		}
		var s scores
		for i := range s {
			var err error
			if s[i], err = strconv.ParseFloat(words[len(feature{})+i], 64); err != nil {
				return nil, err
			}
		}
		w[feature(words)] = s
	}
	return w, nil
}
