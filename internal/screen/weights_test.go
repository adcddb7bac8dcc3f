package screen

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

var refit = flag.Bool("refit", false, "write weights.txt again from the labelled mails")

// fit is gradient descent on the whole set, so it gives the same weights every time.
func fit(t *testing.T) weights {
	type example struct {
		hits     []hit
		features []feature
		signal   int
	}
	var examples []example
	for _, mail := range append(readLabelled(t, "testdata/tuning.txt"), readLabelled(t, "testdata/training.txt")...) {
		for found := range builtin().find(mail.text) {
			examples = append(examples, example{found.hits, slices.Collect(features(found.hits)), slices.Index(weighed[:], mail.signal)})
		}
	}
	// A pair is rarer than a meaning, and is held nearer to zero.
	const rounds, rate, momentum, shrinkOne, shrinkPair = 300, 0.001, 0.9, 0.3, 1.5
	w, speed := weights{}, weights{}
	for range rounds {
		slope := weights{}
		for _, e := range examples {
			miss := w.chances(e.hits)
			if e.signal >= 0 {
				miss[e.signal]--
			}
			for _, f := range e.features {
				s := slope[f]
				for i := range s {
					s[i] += miss[i]
				}
				slope[f] = s
			}
		}
		for f, s := range slope {
			shrink, now, v := shrinkPair, w[f], speed[f]
			if f[1] == alone {
				shrink = shrinkOne
			}
			for i := range s {
				v[i] = momentum*v[i] - rate*(s[i]+shrink*now[i])
				now[i] += v[i]
			}
			w[f], speed[f] = now, v
		}
	}
	return w
}

func TestRefit(t *testing.T) {
	if !*refit {
		t.Skip("run with -refit after changing the vocabulary or the labelled mails")
	}
	names := map[uint8]string{alone: "-"}
	for name, means := range builtin().names {
		for i := range means.each {
			names[i] = name
		}
	}
	var lines []string
	for f, s := range fit(t) {
		if max(math.Abs(s[0]), math.Abs(s[1]), math.Abs(s[2])) >= 0.05 {
			lines = append(lines, fmt.Sprintf("%s %s %.2f %.2f %.2f\n", max(names[f[0]], names[f[1]]), min(names[f[0]], names[f[1]]), s[0], s[1], s[2]))
		}
	}
	slices.Sort(lines)
	head := "# Written by: go test ./internal/screen -run Refit -refit\n# meaning meaning " + strings.Join(weighed[:], " ") + "\n"
	if err := os.WriteFile("weights.txt", []byte(head+strings.Join(lines, "")), 0o644); err != nil {
		t.Fatal(err)
	}
}
