package builtin

import (
	"slices"
	"strings"
)

// A mention is where a sentence names a product, in tokens[start:end].
type mention struct {
	ids        []int32 // that it may mean; none for a code that is like no product's
	start, end int
	by         naming
	terms      []string // of a description
	sure       bool     // it names exactly one product
}

type naming int

const (
	byCode naming = iota
	byMistypedCode
	byDescription
)

// A mail's unknown codes past this many are not compared with the catalogue's.
const maxMistyped = 20

// Something shorter is near too many codes to be taken for a mistyped one.
const shortestCode = 4

// findCodes marks the product codes of a sentence. What looks like a code and
// is none stands for the nearest ones, until maxMistyped have been compared.
func (c *catalogue) findCodes(s *sentence, compared *int) {
	tokens := s.tokens
	for i := 0; i < len(tokens); i++ {
		if i > 0 && tokens[i].joined() && tokens[i].gap != "/" && tokens[i-1].shape != han && !tokens[i-1].is(count|article) {
			continue
		}
		ids, end := c.codeAt(tokens, i)
		m := mention{ids: ids, start: i, end: end, sure: len(ids) == 1}
		if end == 0 {
			m = c.unknownCodeAt(tokens, i, compared)
		}
		if m.end > 0 {
			s.mentions = append(s.mentions, m)
			mark(tokens[i:m.end], product)
			i = m.end - 1
		}
	}
}

// unknownCodeAt returns the zero mention if tokens[start] begins nothing like a
// code. The start of some codes becomes a term of their descriptions.
func (c *catalogue) unknownCodeAt(tokens []token, start int, compared *int) mention {
	first, m, key := tokens[start], mention{start: start, end: start + 1, by: byMistypedCode}, tokens[start].text
	for ; m.end < min(len(tokens), start+2*c.longest) && tokens[m.end].joined() && tokens[m.end].gap != "/"; m.end++ {
		key += tokens[m.end].text
	}
	numeric := first.shape == digits && m.end == start+1 && c.numericLengths[len(key)] && meantAsCode(tokens, start, m.end, key)
	switch {
	case strings.HasSuffix(first.gap, ", #"): // in a table's column for something else
		return mention{}
	case numeric:
	case first.shape != letters || m.end == start+1:
		return mention{}
	case c.postings[familyTerm(key)] != nil:
		for i := start; i < m.end; i++ {
			tokens[i].synonym, tokens[i].sense = familyTerm(key), 0
		}
		return mention{}
	case !hasDigit(key) || c.postings[first.stem] != nil && !c.prefixes[first.text]:
		return mention{}
	}
	if *compared < maxMistyped {
		*compared++
		m.ids = c.nearestCodes(key)
	}
	for n := len(key) - 1; m.ids == nil && n >= shortestCode && 2*n >= len(key) && hasDigit(key[:n]); n-- {
		m.ids = c.codes[key[:n]] // a code with more after it
	}
	if m.ids == nil && !numeric && !c.looksLikeCode(tokens, start) {
		return mention{}
	}
	return m
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func (c *catalogue) codeAt(tokens []token, start int) (ids []int32, end int) {
	key := ""
	for i := start; i < min(len(tokens), start+c.longest+1); i++ {
		t := tokens[i]
		if i > start && !t.joined() && t.gap != " " && t.gap != " - " && (t.shape != han || t.gap != "") {
			break
		}
		key += t.text
		found := c.withCode(key)
		if found == nil {
			continue
		}
		stop := i + 1
		if stop < len(tokens) && tokens[stop].joined() && tokens[stop].gap != "/" {
			// VLV-20s is a plural and VLV-20x500 has a quantity, but VLV-20-B is another product.
			next := tokens[stop]
			if next.text == "s" && next.gap == "" && !next.capital {
				stop++
			} else if next.text != "x" || stop+1 == len(tokens) || tokens[stop+1].shape != digits {
				continue
			}
		}
		if meantAsCode(tokens, start, stop, key) {
			ids, end = found, stop
		}
	}
	return ids, end
}

// meantAsCode keeps a catalogue whose codes are 1, 2, 500 or BOX from finding
// products in quantities and ordinary words.
func meantAsCode(tokens []token, start, end int, key string) bool {
	introduced := start > 0 && tokens[start-1].is(article)
	if strings.Trim(key, "0123456789") != "" {
		everyday := !slices.ContainsFunc(tokens[start:end], func(t token) bool { return t.sense == 0 && t.shape != digits })
		return introduced || !everyday || end-start > 1 && tokens[start+1].joined() || tokens[start].capital && (start > 0 || end-start > 1)
	}
	if end < len(tokens) && tokens[end].is(piece|bulk|measure) || slices.ContainsFunc(tokens[start+1:end], func(t token) bool { return !t.joined() }) {
		return false
	}
	timesIt := start > 1 && tokens[start-1].text == "x" && tokens[start-2].shape == digits && len(key) >= shortestCode
	return introduced || timesIt || isNumericCode(tokens, start, key)
}

// isNumericCode reports whether digits are too long and too odd for a quantity, and no telephone's or order's number.
func isNumericCode(tokens []token, start int, key string) bool {
	const long = 5
	round := strings.HasSuffix(key, "00") && key[0] != '0'
	labelled := start > 0 && tokens[start-1].is(label) || strings.Contains(tokens[start].gap, "+")
	return (key[0] == '0' && len(key) >= shortestCode || len(key) >= long) && !round && !labelled
}

func (c *catalogue) looksLikeCode(tokens []token, i int) bool {
	first := tokens[i]
	if i > 0 && tokens[i-1].is(label) && !tokens[i-1].is(article) || first.is(label|measure|count) {
		return false // the number of an enquiry or an order
	}
	return c.prefixes[first.text] || i > 0 && tokens[i-1].is(article) || first.capital && first.sense == 0 && len(first.text) > 1 && len(first.text) < 6 && tokens[i+1].gap == "-"
}

// lookAlike makes equal the letters and digits that are mistaken for each other.
var lookAlike = strings.NewReplacer("o", "0", "i", "1", "l", "1")

// nearestCodes returns the products whose codes are fewest slips away from key:
// at most one, or two for a long code.
func (c *catalogue) nearestCodes(key string) (ids []int32) {
	const long, longest = 8, 40
	if len(key) < shortestCode || len(key) > longest {
		return nil
	}
	fewest := 1
	if key = lookAlike.Replace(key); len(key) >= long {
		fewest = 2
	}
	for code, products := range c.codes {
		if len(code) > len(key)+fewest || len(key) > len(code)+fewest {
			continue
		}
		switch n := slips(key, lookAlike.Replace(code), fewest); {
		case n < fewest:
			ids, fewest = slices.Clone(products), n
		case n == fewest:
			ids = append(ids, products...)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// slips counts the characters to add, drop, change or swap to turn a into b. Past most, it gives most+1.
func slips(a, b string, most int) int {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	switch {
	case a == "" || b == "":
		return min(len(a)+len(b), most+1)
	case most == 0:
		return 1
	}
	fewest := min(slips(a[1:], b[1:], most-1), slips(a[1:], b, most-1), slips(a, b[1:], most-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		fewest = min(fewest, slips(a[2:], b[2:], most-1))
	}
	return 1 + fewest
}
