package prose

import (
	"slices"
	"strings"
)

// incoterms maps each spelling to its code. A retired code stays itself: DDU
// is not DDP, and no menu of today's codes should admit it.
var incoterms = func() *Words {
	w := &Words{}
	for _, code := range strings.Fields("EXW FCA CPT CIP DAP DPU DDP FAS FOB CFR CIF DAT DDU DAF DES DEQ") {
		w.add(code, code)
		w.add(strings.Join(strings.Split(code, ""), "."), code)
	}
	for spelling, code := range map[string]string{
		"c&f": "CFR", "c+f": "CFR", "cnf": "CFR", "candf": "CFR", "cost and freight": "CFR",
		"ex works": "EXW", "exworks": "EXW", "ex factory": "EXW", "free on board": "FOB", "free carrier": "FCA",
		"delivered duty paid": "DDP", "delivered at place": "DAP",
	} {
		w.add(spelling, code)
	}
	return w
}()

// particles stand in small letters inside a place's name: "Rio de Janeiro".
var particles = strings.Fields("de del do da di la le el al es am an der den sur upon van")

// maxPlace is the most words in a place's name; a Chinese character is half a word.
const maxPlace = 5

// Incoterm splits a value such as "FOB Ningbo, net 60" into its code in
// capitals, its named place and the rest, which is prose. A mention of the
// edition ("Incoterms 2020") is dropped. ok is false if the value does not
// begin with a code.
func Incoterm(value string) (code, place, rest string, ok bool) {
	p := read(value, nil)
	n, code := incoterms.match(p, p.tokens)
	if n == 0 {
		return "", "", "", false
	}
	tokens := trimPauses(p.tokens[n:])
	n = placeLength(p, tokens)
	if n > 0 {
		place = p.original(tokens[:n])
	}
	tokens = trimPauses(tokens[n:])
	if len(tokens) > 0 && strings.HasPrefix(p.spelling(tokens[0]), "incoterm") {
		tokens = tokens[1:]
		if len(tokens) > 0 && slices.Contains([]string{"2000", "2010", "2020"}, p.spelling(tokens[0])) {
			tokens = tokens[1:]
		}
		tokens = trimPauses(tokens)
	}
	if len(tokens) > 0 {
		rest = strings.TrimSpace(value[p.span(tokens).Start:])
	}
	return code, place, rest, true
}

func trimPauses(tokens []token) []token {
	for len(tokens) > 0 && tokens[0].class >= pause {
		tokens = tokens[1:]
	}
	return tokens
}

// placeLength counts the tokens that can be a place: a few words that say
// nothing else, capitalised alike, with at most a country after a comma.
func placeLength(p *page, tokens []token) int {
	if len(tokens) == 0 {
		return 0
	}
	lex := vocabulary()
	tokens = tokens[:min(len(tokens), 4*maxPlace)]
	lex.number(p, tokens)
	r := reader{Scanner: &Scanner{}, page: p, lex: lex}
	r.itemise(tokens, lex.ours)
	n, size, commas := 0, 0, 0
	titled := p.capital(int(tokens[0].start))
	for _, it := range r.items {
		first := tokens[it.from]
		small := first.class == latinWord && !p.capital(int(first.start))
		size += r.weight(tokens, it)
		switch {
		case size > 2*maxPlace, first.class > hanWord && first.class != pause:
			return n
		case first.class == pause:
			if commas++; commas > 1 || p.spelling(first) != "," {
				return n
			}
			titled = true
		case it.role == lead, it.role == about, small && slices.Contains(particles, p.spelling(first)):
		case it.role == plain, it.role == unknown && (!titled || !small), it.to == it.from+1 && it.role < topic && titled && !small && it.role != we:
			n = it.to
		default:
			return n
		}
	}
	return n
}
