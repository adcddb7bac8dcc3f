package screen

import (
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The weights are a logistic regression that scores one passage at a time, for
// wordings that no rule foresees. A score can raise a suspicion, or turn a hard
// stop into one, and never blocks.
type weights map[feature]float64

// threshold is the log-odds above which a passage is suspected. Lowering it
// finds more fraud and sends more honest mail to a person.
const threshold = -1.05

// A feature is a kind and up to two names. Meanings are the same in every
// language, so an example in one teaches all five.
type feature struct {
	kind          byte
	first, second string
}

const (
	bias        = 'b'
	characters  = 'c' // a run of gramLength characters
	oneMeaning  = 'm'
	twoMeanings = 'p'
	nearMeaning = 'n' // a meaning of a sentence nearby
)

const gramLength = 4

// features yields each with its value. A kind's values shrink as its features
// grow in number, so that a long sentence does not outscore a short one. The
// larger a kind's scale, the more freely its weights are fitted.
func (v *vocabulary) features(p passage) iter.Seq2[feature, float64] {
	own, nearby := v.named(p.means), v.named(p.nearby)
	share := func(scale float64, among int) float64 { return scale / math.Sqrt(float64(among+4)) }
	ofGram, ofOne, ofTwo, ofNear := share(1.5, len(p.words)), share(3, len(own)), share(4, len(own)*len(own)/2), share(2, len(nearby))
	return func(yield func(feature, float64) bool) {
		more := yield(feature{kind: bias}, 10)
		for gram := range grams(p.words) {
			more = more && yield(feature{characters, gram, ""}, ofGram)
		}
		for i, first := range own {
			more = more && yield(feature{oneMeaning, first, ""}, ofOne)
			for _, second := range own[i+1:] {
				more = more && yield(feature{twoMeanings, first, second}, ofTwo)
			}
		}
		for _, name := range nearby {
			more = more && yield(feature{nearMeaning, name, ""}, ofNear)
		}
	}
}

func (v *vocabulary) named(m meanings) []string {
	var names []string
	for bit := range m.each {
		names = append(names, v.labels[bit])
	}
	return names
}

func grams(words string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for start, end, n := 0, 0, 1; end < len(words); n++ {
			_, size := utf8.DecodeRuneInString(words[end:])
			if end += size; n < gramLength {
				continue
			}
			if !yield(words[start:end]) {
				return
			}
			_, size = utf8.DecodeRuneInString(words[start:])
			start += size
		}
	}
}

func (w weights) score(features iter.Seq2[feature, float64]) (logOdds float64) {
	for f, value := range features {
		logOdds += w[f] * value
	}
	return logOdds
}

// readWeights reads lines of a kind, two names and a weight, parted by "|".
func readWeights(text string) (weights, error) {
	w := weights{}
	for line := range strings.Lines(text) {
		if line[0] == '#' {
			continue
		}
		parts := strings.Split(strings.TrimSpace(line), "|")
		weight, err := strconv.ParseFloat(parts[len(parts)-1], 64)
		if err != nil || len(parts) != 4 || len(parts[0]) != 1 {
			return nil, fmt.Errorf("weights.txt: cannot read %q", line)
		}
		w[feature{line[0], parts[1], parts[2]}] = weight
	}
	return w, nil
}
