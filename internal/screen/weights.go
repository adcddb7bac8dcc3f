package screen

import (
	"fmt"
	"iter"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// The rules find the wordings that someone thought of. The weights find others
// like them: a logistic regression over the meanings in a passage, and the
// pairs of them that stand close together. Meanings are the same in every
// language, so an example in one teaches all five.

// weighed are the signals that the weights can raise, in the order of their columns.
var weighed = [...]string{BankDetailChange, OffPlatformPaymentRequest, ShipBeforePayment}

const (
	passage    = 60 * wordWidth // about the length of the mails that the weights were fitted to
	pairReach  = 8 * wordWidth
	confidence = 0.6
)

// A feature is two meanings, the lower first. One meaning alone is paired with
// alone, and alone with itself is the bias.
type feature [2]uint8

const alone = maxMeanings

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

// features yields each feature of a passage once.
func features(hits []hit) iter.Seq[feature] {
	return func(yield func(feature) bool) {
		var all meanings
		var near [maxMeanings]meanings
		for i, h := range hits {
			all = all.with(h.means)
			for _, next := range hits[i+1:] {
				if next.start-h.end > pairReach {
					break
				}
				for a := range h.means.each {
					near[a] = near[a].with(next.means)
				}
				for b := range next.means.each {
					near[b] = near[b].with(h.means)
				}
			}
		}
		more := yield(feature{alone, alone})
		for a := range all.each {
			more = more && yield(feature{a, alone})
			for b := range near[a].each {
				more = more && (b < a || yield(feature{a, b}))
			}
		}
	}
}

// chances returns the probability of each signal in one passage.
func (w weights) chances(hits []hit) (p scores) {
	for f := range features(hits) {
		for i, weight := range w[f] {
			p[i] += weight
		}
	}
	total := 1.0
	for i := range p {
		p[i] = math.Exp(p[i])
		total += p[i]
	}
	for i := range p {
		p[i] /= total
	}
	return p
}

// raise yields the signal of each passage that the weights are confident of.
// Passages overlap by half, so that a long mail's meanings do not add up.
func (w weights) raise(hits []hit) iter.Seq[string] {
	return func(yield func(string) bool) {
		for len(hits) > 0 {
			half, end := 0, 0
			for ; end < len(hits) && hits[end].start-hits[0].start < passage; end++ {
				if hits[end].start-hits[0].start < passage/2 {
					half++
				}
			}
			for i, p := range w.chances(hits[:end]) {
				if p > confidence && !yield(weighed[i]) {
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

// readWeights reads lines of two meanings, where "-" is none, and a number for each signal.
func readWeights(text string, names map[string]meanings) (weights, error) {
	w := weights{}
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		if len(words) != len(feature{})+len(weighed) {
			return nil, fmt.Errorf("cannot read %q", line)
		}
		f := feature{alone, alone}
		for i, name := range words[:len(f)] {
			if name != "-" && !names[name].any() {
				return nil, fmt.Errorf("no vocabulary has the meaning %q", name)
			}
			for f[i] = range names[name].each {
				break
			}
		}
		var s scores
		for i := range s {
			var err error
			if s[i], err = strconv.ParseFloat(words[len(f)+i], 64); err != nil {
				return nil, err
			}
		}
		w[feature{min(f[0], f[1]), max(f[0], f[1])}] = s
	}
	return w, nil
}
