// Package personal scores how likely an English sentence is to tell an employer
// something private, such as an illness, a debt or a colleague's misconduct.
//
// A small convolutional network reads a vector for each word, so a word that no
// training sentence used is judged by its meaning. The vectors are distilled from
// all-MiniLM-L6-v2. scripts/routine-model writes the model, and NOTICE credits its sources.
// After rebuilding it, run go test ./internal/desk -run 'Sensitive|RatesOfRestriction' -v.
package personal

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"slices"
	"sync"
)

//go:embed model.json.gz
var packed []byte

// Number stands for any run of digits.
const Number = "0"

type network struct {
	Words   []string  // sorted
	Vectors string    // for each word, one letter for each dimension
	Levels  []float32 // what each of those letters stands for
	Size    int       // the dimensions of a vector
	Filters []filter
	Bias    float32
}

// A filter responds to a word and its two neighbours.
type filter struct {
	Weights []float32
	Bias    float32
	// Peak and Mean weigh its strongest and its average response in a sentence.
	Peak, Mean float32
}

var load = sync.OnceValue(func() *network {
	n := &network{}
	file, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		err = json.NewDecoder(file).Decode(n)
	}
	if err != nil {
		panic("the embedded model is damaged: " + err.Error())
	}
	return n
})

func knows(word string) bool {
	_, ok := slices.BinarySearch(load().Words, word)
	return ok
}

// Read returns the known words that a word, in lower case and without accents,
// stands for: itself, the word that it misspells, or its two halves. Of several
// readings it takes the most private. It returns nil if there is none.
func Read(word string) []string {
	const longest, shortestHalf = 20, 3
	if knows(word) {
		return []string{word}
	}
	var best []string
	consider := func(words ...string) {
		if !slices.ContainsFunc(words, func(w string) bool { return !knows(w) }) && (best == nil || Score(words) > Score(best)) {
			best = words
		}
	}
	for i := 0; i < len(word) && len(word) <= longest; i++ {
		before, letter, after := word[:i], word[i:i+1], word[i+1:]
		consider(before + after)
		consider(before + letter + letter + after)
		if after != "" {
			consider(before + after[:1] + letter + after[1:])
		}
		if i >= shortestHalf && len(word)-i >= shortestHalf {
			consider(before, letter+after)
		}
	}
	return best
}

// Score returns the log-odds that a sentence is private. A word with no vector
// adds nothing, so the caller must decide what such a word may hide.
func Score(words []string) float64 {
	n := load()
	vectors := make([]float32, (len(words)+2)*n.Size) // with a blank at each end
	for i, word := range words {
		if at, ok := slices.BinarySearch(n.Words, word); ok {
			for d := range n.Size {
				vectors[(i+1)*n.Size+d] = n.Levels[n.Vectors[at*n.Size+d]-'a']
			}
		}
	}
	score := n.Bias
	for _, f := range n.Filters {
		var peak, sum float32
		for i := range words {
			response := f.Bias
			for d, x := range vectors[i*n.Size:][:len(f.Weights)] {
				response += f.Weights[d] * x
			}
			peak, sum = max(peak, response), sum+max(0, response)
		}
		score += f.Peak*peak + f.Mean*sum/float32(len(words)+2)
	}
	return float64(score)
}
