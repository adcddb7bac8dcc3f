package policy

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/prose"
)

// naming finds the keys that a reply's own words name.
type naming struct {
	// words is the reply's text with the records' values blanked out: the 200 of
	// "200 pcs" names no product.
	words     string
	sentences []prose.Span
	named     map[passage][]string
}

// A passage is a range of naming.words or, if that is empty, the subject, as
// read for the keys of one source.
type passage struct {
	start, end int
	source     string
}

// checkProducts takes the proof from each value whose record is that of another
// product than the one being quoted.
func (t *trial) checkProducts(d *draft) {
	if d.text == "" && d.subject == "" && len(d.lines) == 0 {
		return
	}
	d.products = keySet{}
	d.naming = naming{words: d.ownWords(), named: map[passage][]string{}}
	d.naming.sentences = sentencesIn(d.naming.words)
	whole, subject := passage{end: len(d.text)}, passage{}
	for _, p := range d.pieces {
		if p.value == nil || !p.value.is.Verified {
			continue
		}
		sentence := whole
		if around := overlapping(d.naming.sentences, p.start, p.end); len(around) > 0 {
			sentence = passage{start: around[0].Start, end: around[len(around)-1].End}
		}
		template := passage{start: p.of.start, end: p.of.end}
		if p.line != nil && p.line.value(p.name) == p.value {
			t.checkProduct(d, p.value, sentence, template)
		} else {
			t.checkProduct(d, p.value, sentence, template, whole, subject)
		}
	}
	for s := range d.parts {
		if s.known {
			d.proven = append(d.proven, s.line.SKU)
		}
		for i := range s.values {
			v := &s.values[i]
			if v.is.Verified && !v.placed && s.line == nil {
				t.checkProduct(d, v, whole, subject)
			}
			if v.is.Verified {
				d.proven = append(d.proven, v.is.Key)
			}
			if v.is.Verified && slices.Contains(t.p.wording.products, v.Source) {
				d.products.add(v.is.Key)
			}
		}
	}
	slices.Sort(d.proven)
	d.proven = slices.Compact(d.proven)
}

func (d *draft) ownWords() string {
	words := []byte(d.text)
	for _, p := range d.pieces {
		if v := p.value; v != nil && v.is.Verified && !v.itself || v == nil && p.name == "quantity" && !p.loose {
			for i := range len(strings.TrimRight(d.text[p.start:p.end], ".!?。")) {
				words[p.start+i] = '*'
			}
		}
	}
	return string(words)
}

// checkProduct goes by the first passage that names any product. A key of
// another source counts if that source lists the cited key too, and so is about
// the same things.
func (t *trial) checkProduct(d *draft, v *value, passages ...passage) {
	if v.itself || v.answer || strings.Contains(v.By, ".") {
		return
	}
	for _, in := range passages {
		named := t.named(d, in, v.Source)
		for i := 0; len(named) == 0 && i < len(t.p.quoted); i++ {
			other := t.p.quoted[i]
			if keys := t.named(d, in, other); len(keys) > 0 && len(t.records.Find(other, v.is.Key).Rows) > 0 {
				named = keys
			}
		}
		if len(named) == 0 {
			continue
		}
		if _, v.named = slices.BinarySearch(named, v.is.Key); !v.named {
			v.named = slices.ContainsFunc(named, func(key string) bool { return sameKey(key, v.is.Key) })
		}
		if !v.named {
			v.is.Verified = false
			v.doubt = "The " + v.Label + " is not proven: its record is that of " + clipped(v.is.Key) + ", but the text is about " + clipped(named[0]) + "."
		}
		return
	}
}

func (t *trial) named(d *draft, in passage, source string) []string {
	text := d.naming.words[in.start:in.end]
	if in.end == 0 {
		text = d.subject
	}
	if text == "" {
		return nil
	}
	in.source = source
	keys, done := d.naming.named[in]
	if !done {
		keys = slices.Sorted(slices.Values(t.records.Named(source, text)))
		d.naming.named[in] = keys
	}
	return keys
}

// keysIn returns the keys of some sources that stand in a text.
func (t *trial) keysIn(text string, sources []string) []string {
	var keys []string
	for _, source := range sources {
		keys = append(keys, t.records.Named(source, text)...)
	}
	return keys
}

// A keySet holds keys, letter for letter, by their length.
type keySet map[int]map[string]bool

func (s keySet) add(key string) {
	if s[len(key)] == nil {
		s[len(key)] = map[string]bool{}
	}
	s[len(key)][key] = true
}

// at returns the length of each key that text begins with.
func (s keySet) at(text string) []int {
	var lengths []int
	for n, keys := range s {
		if n <= len(text) && keys[text[:n]] {
			lengths = append(lengths, n)
		}
	}
	return lengths
}
