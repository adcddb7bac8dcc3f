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
func (d *decider) checkProducts(draft *draftReply) {
	if draft.text == "" && draft.subject == "" && len(draft.lines) == 0 {
		return
	}
	draft.products = keySet{}
	draft.naming = naming{words: draft.ownWords(), named: map[passage][]string{}}
	draft.naming.sentences = sentencesIn(draft.naming.words)
	whole, subject := passage{end: len(draft.text)}, passage{}
	for _, p := range draft.pieces {
		if p.value == nil || !p.value.is.Verified {
			continue
		}
		sentence := whole
		if around := overlapping(draft.naming.sentences, p.start, p.end); len(around) > 0 {
			sentence = passage{start: around[0].Start, end: around[len(around)-1].End}
		}
		template := passage{start: p.of.start, end: p.of.end}
		if p.line != nil && p.line.value(p.name) == p.value {
			d.checkProduct(draft, p.value, sentence, template)
		} else {
			d.checkProduct(draft, p.value, sentence, template, whole, subject)
		}
	}
	for s := range draft.parts {
		if s.known {
			draft.proven = append(draft.proven, s.line.SKU)
		}
		for i := range s.values {
			v := &s.values[i]
			if v.is.Verified && !v.placed && s.line == nil {
				d.checkProduct(draft, v, whole, subject)
			}
			if v.is.Verified {
				draft.proven = append(draft.proven, v.is.Key)
			}
			if v.is.Verified && slices.Contains(d.p.wording.products, v.Source) {
				draft.products.add(v.is.Key)
			}
		}
	}
	slices.Sort(draft.proven)
	draft.proven = slices.Compact(draft.proven)
}

func (draft *draftReply) ownWords() string {
	words := []byte(draft.text)
	for _, p := range draft.pieces {
		if v := p.value; v != nil && v.is.Verified && !v.itself || v == nil && p.name == "quantity" && !p.loose {
			for i := range len(strings.TrimRight(draft.text[p.start:p.end], ".!?。")) {
				words[p.start+i] = '*'
			}
		}
	}
	return string(words)
}

// checkProduct goes by the first passage that names any product. A key of
// another source counts if that source lists the cited key too, and so is about
// the same things.
func (d *decider) checkProduct(draft *draftReply, v *value, passages ...passage) {
	if v.itself || v.answer || strings.Contains(v.By, ".") {
		return
	}
	for _, in := range passages {
		named := d.named(draft, in, v.Source)
		for i := 0; len(named) == 0 && i < len(d.p.quoted); i++ {
			other := d.p.quoted[i]
			if keys := d.named(draft, in, other); len(keys) > 0 && len(d.records.Find(other, v.is.Key).Rows) > 0 {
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

func (d *decider) named(draft *draftReply, in passage, source string) []string {
	text := draft.naming.words[in.start:in.end]
	if in.end == 0 {
		text = draft.subject
	}
	if text == "" {
		return nil
	}
	in.source = source
	keys, done := draft.naming.named[in]
	if !done {
		keys = slices.Sorted(slices.Values(d.records.Named(source, text)))
		draft.naming.named[in] = keys
	}
	return keys
}

// keysIn returns the keys of some sources that stand in a text.
func (d *decider) keysIn(text string, sources []string) []string {
	var keys []string
	for _, source := range sources {
		keys = append(keys, d.records.Named(source, text)...)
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
