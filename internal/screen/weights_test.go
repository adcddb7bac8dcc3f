package screen

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

var refit = flag.Bool("refit", false, "write weights.txt and lexicon.txt again from the labelled mails")

// A parameter is a weight while it is being fitted.
type parameter struct {
	weight, slope, squares float64
	mails, lastMail        int
}

// A term is a feature of a passage, with its value.
type term struct {
	*parameter
	value float64
}

// An example is a labelled mail, with the terms of each passage.
type example struct {
	fraud    bool
	passages [][]term
}

func examplesOf(mails []labelled) ([]example, map[feature]*parameter) {
	v, parameters := builtin(), map[feature]*parameter{}
	examples := make([]example, len(mails))
	for i, mail := range mails {
		examples[i].fraud = mail.signal != honest
		sentences := splitSentences(mail.text)
		for s := range v.stretches(sentences) {
			for _, p := range v.passages(s, sentences) {
				var terms []term
				for f, value := range v.features(p) {
					if parameters[f] == nil {
						parameters[f] = &parameter{lastMail: -1}
					}
					if known := parameters[f]; known.lastMail != i {
						known.mails, known.lastMail = known.mails+1, i
					}
					terms = append(terms, term{parameters[f], value})
				}
				examples[i].passages = append(examples[i].passages, terms)
			}
		}
	}
	return examples, parameters
}

// addSlopes takes a mail's odds to be the sum of its passages' odds. The label
// does not say which sentence is the fraud, and this credits the likeliest.
func (e example) addSlopes() {
	// Most real mail is long and honest, and few of the labelled mails are.
	cost := 2.0
	if len(e.passages) > 3 {
		cost = 6
	}
	odds, total := make([]float64, len(e.passages)), 0.0
	for i, terms := range e.passages {
		for _, t := range terms {
			odds[i] += t.weight * t.value
		}
		odds[i] = math.Exp(odds[i])
		total += odds[i]
	}
	for i, terms := range e.passages {
		miss := cost * odds[i] / (1 + odds[i])
		if e.fraud {
			miss = -odds[i] / total / (1 + total)
		}
		for _, t := range terms {
			t.slope += miss * t.value
		}
	}
}

const (
	rounds         = 200
	fewestMails    = 5 // a feature that fewer have would be learnt by heart
	smallestWeight = 0.03
)

// fit is AdaGrad on the whole set, so it gives the same weights every time.
func fit(mails []labelled) weights {
	examples, parameters := examplesOf(mails)
	var fitted []*parameter
	for _, p := range parameters {
		if p.mails >= fewestMails {
			fitted = append(fitted, p)
		}
	}
	for range rounds {
		for _, e := range examples {
			e.addSlopes()
		}
		for _, p := range fitted {
			slope := p.slope + p.weight // which holds it near zero
			p.squares += slope * slope
			p.weight, p.slope = p.weight-0.15*slope/math.Sqrt(p.squares+1), 0
		}
	}
	w := weights{}
	for f, p := range parameters {
		if math.Abs(p.weight) >= smallestWeight {
			w[f] = p.weight
		}
	}
	return w
}

func trainingMails(t *testing.T) []labelled {
	t.Helper()
	training, err := filepath.Glob("testdata/training/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	var mails []labelled
	for _, file := range training {
		mails = append(mails, readLabelled(t, file)...)
	}
	return mails
}

// lexiconOf lists the words that hasUnknownLanguage would otherwise count as strange.
func lexiconOf(mails []labelled) string {
	var words []string
	for _, mail := range mails {
		for word := range strings.FieldsFuncSeq(mail.text, partsWords) {
			if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) && mail.language != "zh" {
				words = append(words, word)
			}
		}
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), "\n") + "\n"
}

func TestRefit(t *testing.T) {
	if !*refit {
		t.Skip("run with -refit after changing the vocabulary, the meanings or the labelled mails")
	}
	mails := trainingMails(t)
	if err := os.WriteFile("lexicon.txt", []byte(lexiconOf(mails)), 0o644); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for f, weight := range fit(mails) {
		lines = append(lines, fmt.Sprintf("%c|%s|%s|%.2f\n", f.kind, f.first, f.second, weight))
	}
	slices.Sort(lines)
	head := "# Written by: go test ./internal/screen -run Refit -refit\n"
	if err := os.WriteFile("weights.txt", []byte(head+strings.Join(lines, "")), 0o644); err != nil {
		t.Fatal(err)
	}
}
