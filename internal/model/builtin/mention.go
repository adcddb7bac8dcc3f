package builtin

import (
	"slices"
	"strings"
)

// A mention is a product that a sentence names in tokens[start:end].
type mention struct {
	id         int32
	start, end int
	byName     bool
}

// findCodes marks the product codes of a sentence, and notes what looks like
// a code but is none.
func (c *catalogue) findCodes(s *sentence) {
	for i := 0; i < len(s.tokens); i++ {
		if i > 0 && s.tokens[i].joined() && s.tokens[i].gap != "/" && s.tokens[i-1].shape != han && !s.tokens[i-1].is(count|article) {
			continue
		}
		id, end := c.codeAt(s.tokens, i)
		switch {
		case end > 0 && id != several:
			s.mentions = append(s.mentions, mention{id: id, start: i, end: end})
			mark(s.tokens[i:end], product)
			i = end - 1
		case end > 0:
			s.unknownCode = s.tokens[i:end]
		case c.looksLikeCode(s.tokens[i:]):
			for end = i + 2; end < len(s.tokens) && s.tokens[end].joined(); {
				end++
			}
			s.unknownCode = s.tokens[i:end]
		}
	}
}

func (c *catalogue) codeAt(tokens []token, start int) (id int32, end int) {
	key := ""
	for i := start; i < min(len(tokens), start+c.longest+1); i++ {
		t := tokens[i]
		if i > start && !t.joined() && t.gap != " " && t.gap != " - " && (t.shape != han || t.gap != "") {
			break
		}
		key += t.text
		found, ok := c.codes[key]
		if !ok {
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
			id, end = found, stop
		}
	}
	return id, end
}

// meantAsCode keeps a catalogue whose codes are 1, 2, 500 or BOX from finding
// products in quantities and ordinary words.
func meantAsCode(tokens []token, start, end int, key string) bool {
	introduced := start > 0 && tokens[start-1].is(article)
	if strings.Trim(key, "0123456789") != "" {
		everyday := !slices.ContainsFunc(tokens[start:end], func(t token) bool { return t.sense == 0 && t.shape != digits })
		return introduced || !everyday || end-start > 1 && tokens[start+1].joined() || tokens[start].capital && start > 0
	}
	if end < len(tokens) && tokens[end].is(piece|bulk|measure) || slices.ContainsFunc(tokens[start+1:end], func(t token) bool { return !t.joined() }) {
		return false
	}
	round := strings.HasSuffix(key, "00") && key[0] != '0'
	return introduced || (key[0] == '0' && len(key) > 3 || len(key) >= 5) && !round && (start == 0 || !tokens[start-1].is(label|count))
}

func (c *catalogue) looksLikeCode(tokens []token) bool {
	if len(tokens) < 2 || tokens[0].shape != letters || tokens[1].shape != digits {
		return false
	}
	first, gap := tokens[0], tokens[1].gap
	if c.prefixes[first.text] && (tokens[1].joined() || first.sense == 0 && gap == " " && c.postings[first.stem] == nil) {
		return true
	}
	return first.capital && first.sense == 0 && len(first.text) > 1 && len(first.text) < 6 && gap == "-"
}

// findNames marks the products that a sentence names in words. Words that fit
// several products are marked as goods, and words that contradict each other,
// such as a material that the product is not made in, stay not understood.
func (c *catalogue) findNames(s *sentence, coded []int32, nounFirst bool) {
	const longestName = 16
	tokens := s.tokens
	for i := 0; i < len(tokens); {
		end := i
		for end < len(tokens) && end-i < longestName && c.inName(tokens, end) && (end == i || len(strings.Trim(tokens[end].gap, " \n-'()/\"")) == 0) {
			end++
		}
		if end > i {
			c.resolve(s, i, end, coded, nounFirst)
		}
		i = max(end, i+1)
	}
	slices.SortFunc(s.mentions, func(a, b mention) int { return a.start - b.start })
}

func (c *catalogue) inName(tokens []token, i int) bool {
	t := tokens[i]
	if t.is(product | amount) {
		return false
	}
	if t.shape == han {
		return pairs(tokens, i) && c.postings[t.text+tokens[i+1].text] != nil || pairs(tokens, i-1) && c.postings[tokens[i-1].text+t.text] != nil
	}
	return c.postings[t.stem] != nil || slices.Contains(fillers, t.text)
}

// resolve tries a run of catalogue words whole, and then without the everyday
// words and bare numbers at its ends: "please check gate valve 500".
func (c *catalogue) resolve(s *sentence, start, end int, coded []int32, nounFirst bool) {
	tokens := s.tokens
	size := func(i int) bool {
		number := tokens[i].shape == digits && (i > 0 && tokens[i-1].text == "dn" || i+1 < len(tokens) && tokens[i+1].is(measure))
		return number || tokens[i].text == "dn" || tokens[i].is(measure) && i > 0 && tokens[i-1].shape == digits
	}
	loose := func(i int) bool { return !size(i) && (tokens[i].sense != 0 || tokens[i].shape == digits) }
	for start < end && !size(start) && (tokens[start].shape == digits || slices.Contains(fillers, tokens[start].text)) {
		start++
	}
	for end > start && !size(end-1) && slices.Contains(fillers, tokens[end-1].text) {
		end--
	}
	for from := start; from < end; from++ {
		for to := end; to > from; to-- {
			if c.name(s, from, to, coded, nounFirst) {
				return
			}
			if !loose(to - 1) {
				break
			}
		}
		if !loose(from) {
			return
		}
	}
}

func (c *catalogue) name(s *sentence, start, end int, coded []int32, nounFirst bool) bool {
	run := s.tokens[start:end]
	given := slices.DeleteFunc(terms(run), func(term string) bool { return c.postings[term] == nil })
	whole, exact := c.names[strings.Join(given, " ")]
	exact = exact && whole != several
	telling := slices.ContainsFunc(run, func(t token) bool { return t.sense == 0 && t.shape != digits })
	if !telling && (!exact || len(given) < 2) {
		return false
	}
	found := c.having(given, coded)
	switch {
	case len(found) == 0:
		return false
	case slices.Contains(coded, found[0]):
		mark(run, product) // it describes a product whose code is given
		return true
	case exact:
		found[0] = whole
	case len(found) > 1 || !c.describes(found[0], given, nounFirst):
		mark(run, goods)
		return true
	}
	s.mentions = append(s.mentions, mention{id: found[0], start: start, end: end, byName: true})
	mark(run, product)
	return true
}
