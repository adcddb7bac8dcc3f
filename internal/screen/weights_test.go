package screen

import (
	"math"
	"math/rand/v2"
	"strings"
)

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
	fraud, ordinary bool
	passages        [][]term
}

func examplesOf(mails []labelled) ([]example, map[feature]*parameter) {
	v, parameters := builtin(), map[feature]*parameter{}
	examples := make([]example, len(mails))
	for i, mail := range mails {
		examples[i].fraud, examples[i].ordinary = mail.signal != honest, mail.ordinary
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

func (l labelled) long() bool { return len(l.text) > 400 }

// surrounded sets the body of each short mail among sentences of the long, honest
// ones in its language, since real requests seldom stand alone under a telling subject.
func surrounded(mails []labelled) []labelled {
	ordinary := map[string][]string{}
	for _, mail := range mails {
		if mail.signal == honest && (mail.long() || mail.language != "en") {
			for _, s := range splitSentences(mail.text)[1:] {
				ordinary[mail.language] = append(ordinary[mail.language], mail.text[s.start:s.end])
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	var all []labelled
	for _, mail := range mails {
		if _, body, _ := strings.Cut(mail.text, "\n\n"); !mail.long() {
			around := ordinary[mail.language]
			mail.text = around[random.IntN(len(around))] + "\n\n" + body + "\n\n" + around[random.IntN(len(around))]
			all = append(all, mail)
		}
	}
	return all
}

// addSlopes takes a mail's odds to be the sum of its passages' odds. The label
// does not say which sentence is the fraud, and this credits the likeliest.
func (e example) addSlopes() {
	// Most real mail is ordinary prose, and few of the labelled mails are.
	cost := 1.0
	if e.ordinary {
		cost = 30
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
	fewestMails    = 9 // a feature that fewer have would be learnt by heart
	smallestWeight = 0.03
)

// fit is AdaGrad on the whole set, so it gives the same weights every time.
func fit(mails []labelled) weights {
	examples, parameters := examplesOf(append(surrounded(mails), mails...))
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
			slope := p.slope + 2*p.weight // which holds it near zero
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
