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
)

var refit = flag.Bool("refit", false, "write weights.txt again from the labelled mails")

// shrink is how firmly a weight is held to zero. A meaning carries over to new
// wording better than a word does, and either better than a pair.
func shrink(f feature) float64 {
	switch meaning := slices.Contains(builtin().labels, f[0]); {
	case meaning && f[1] == alone, f[0] == alone:
		return 1.2
	case meaning:
		return 8
	case f[1] == alone:
		return 1.5
	}
	return 3
}

// fit is gradient descent on the whole set, so it gives the same weights every time.
func fit(mails []labelled) weights {
	type parameter struct {
		weight, slope, speed scores
		shrink               float64
		mails                int
	}
	parameters := map[feature]*parameter{}
	examples := make([][]*parameter, len(mails))
	for i, mail := range mails {
		for found := range builtin().find(mail.text) {
			for _, f := range builtin().features(found.hits, found.text) {
				if parameters[f] == nil {
					parameters[f] = &parameter{shrink: shrink(f)}
				}
				parameters[f].mails++
				examples[i] = append(examples[i], parameters[f])
			}
		}
	}
	// What only one mail has would be learnt by heart.
	for i := range examples {
		examples[i] = slices.DeleteFunc(examples[i], func(p *parameter) bool { return p.mails < 2 })
	}
	const rounds, rate, momentum = 400, 0.0005, 0.95
	for range rounds {
		for i, example := range examples {
			var sum scores
			for _, p := range example {
				sum.add(p.weight)
			}
			miss := sum.chances()
			if signal := slices.Index(weighed[:], mails[i].signal); signal >= 0 {
				miss[signal]--
			}
			for _, p := range example {
				p.slope.add(miss)
			}
		}
		for _, p := range parameters {
			for i := range p.weight {
				p.speed[i] = momentum*p.speed[i] - rate*(p.slope[i]+p.shrink*p.weight[i])
			}
			p.weight.add(p.speed)
			p.slope = scores{}
		}
	}
	w := weights{}
	for f, p := range parameters {
		if s := p.weight; max(math.Abs(s[0]), math.Abs(s[1]), math.Abs(s[2])) >= 0.04 {
			w[f] = s
		}
	}
	return w
}

func TestRefit(t *testing.T) {
	if !*refit {
		t.Skip("run with -refit after changing the vocabulary or the labelled mails")
	}
	training, err := filepath.Glob("testdata/training/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	var mails []labelled
	for _, file := range append(training, "testdata/tuning.txt") {
		mails = append(mails, readLabelled(t, file)...)
	}
	var lines []string
	for f, s := range fit(mails) {
		lines = append(lines, fmt.Sprintf("%s %s %.2f %.2f %.2f\n", f[0], f[1], s[0], s[1], s[2]))
	}
	slices.Sort(lines)
	head := "# Written by: go test ./internal/screen -run Refit -refit\n# first second " + strings.Join(weighed[:], " ") + "\n"
	if err := os.WriteFile("weights.txt", []byte(head+strings.Join(lines, "")), 0o644); err != nil {
		t.Fatal(err)
	}
}
