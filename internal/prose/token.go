package prose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/countersign-project/countersign/internal/text"
)

// A class is what a token is made of.
type class uint8

const (
	latinWord class = iota
	otherWord       // in a script that no vocabulary uses
	hanWord         // one character: Chinese words are matched as phrases
	digits
	symbol
	address // a link or a mail address
	value   // a declared field's value, which is not read
	pause   // a comma, bracket or dash
	stop    // the end of a sentence
)

// A token's offsets are in the folded text.
type token struct {
	start, end int32
	word       int32 // its number in the lexicon, or 0; for a value, its place in declared
	class      class
	keyed      keyed
}

// A page is a text, folded and cut into tokens.
type page struct {
	text     string
	folded   string
	from     []int32
	declared []Span
	tokens   []token

	listed    int // the number of the last item of a numbered list
	plainUpTo int // no address starts before this offset
}

func read(written string, declared []Span) *page {
	p := &page{text: written, declared: slices.Clone(declared)}
	slices.SortFunc(p.declared, func(a, b Span) int { return cmp.Compare(a.Start, b.Start) })
	p.folded, p.from = text.FoldWithOffsets(written)
	p.tokens = make([]token, 0, len(p.folded)/4+4)
	at := 0
	for i, span := range p.declared {
		start, end := p.foldedOffset(span.Start), p.foldedOffset(span.End)
		if start < at || end < start || span.Start < 0 || span.End > len(written) {
			continue // the text under a span that makes no sense is read like any other
		}
		p.cut(at, start)
		p.tokens = append(p.tokens, token{start: int32(start), end: int32(end), word: int32(i), class: value})
		if last, _ := utf8.DecodeLastRuneInString(p.folded[start:end]); strings.ContainsRune("?!。", last) || last == '.' && p.capitalAfter(end) {
			p.add(stop, end, end)
		}
		at = end
	}
	p.cut(at, len(p.folded))
	return p
}

func (p *page) add(c class, start, end int) {
	p.tokens = append(p.tokens, token{start: int32(start), end: int32(end), class: c})
}

// cut adds the tokens of folded[i:limit].
func (p *page) cut(i, limit int) {
	s := p.folded[:limit]
	for i < limit {
		if s[i] == ' ' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		end := i + size
		switch text.ClassOf(r) {
		case text.Han:
			p.add(hanWord, i, end)
		case text.Letters, text.Digits:
			end = p.cutWord(s, i)
		default:
			p.cutMark(s, r, i, end)
		}
		i = end
	}
}

// cutWord adds the address, number or word at i, and returns its end.
func (p *page) cutWord(s string, i int) int {
	short := i
	for short < len(s) && isLetter(s[short]) {
		short++
	}
	if short < len(s) && s[short] == ' ' { // nearly every word
		p.add(latinWord, i, short)
		return short
	}
	if end := p.addressEnd(s, i); end > i {
		p.add(address, i, end)
		return end
	}
	end := i
	if isDigit(s[i]) {
		for end < len(s) && (isDigit(s[end]) || strings.IndexByte(".,:'", s[end]) >= 0 && end+1 < len(s) && isDigit(s[end+1])) {
			end++
		}
		if p.numbersAList(s, i, end) {
			return end + 1
		}
		p.add(digits, i, end)
		return end
	}
	_, length := text.FirstToken(s[i:])
	c, end := latinWord, i+length
	if end > short {
		c = otherWord
	}
	p.add(c, i, end)
	return end
}

// numbersAList reports whether s[i:end] is the next of "1.", "2." at the start of lines.
func (p *page) numbersAList(s string, i, end int) bool {
	if end != i+1 || !slices.ContainsFunc([]string{". ", ") ", "、"}, func(m string) bool { return strings.HasPrefix(s[end:], m) }) {
		return false
	}
	n := int(s[i] - '0')
	if n != 1 && n != p.listed+1 || !startsLine(s, i) {
		return false
	}
	p.listed = n
	return true
}

func startsLine(s string, i int) bool {
	before := strings.TrimRight(s[:i], " \t")
	return before == "" || before[len(before)-1] == '\n'
}

func (p *page) cutMark(s string, r rune, i, end int) {
	switch r {
	case '\n':
		if !p.wraps(s, end) {
			p.add(stop, i, i)
		}
	case '.':
		if !p.abbreviates(s, i) {
			p.add(stop, i, end)
		}
	case '!', '?', '。':
		p.add(stop, i, end)
	case ',', ';', ':', '(', ')', '[', ']', '、', '【', '】', '—', '|', '¿', '¡':
		p.add(pause, i, end)
	case '-', '–':
		if i > 0 && s[i-1] == ' ' && end < len(s) && s[end] == ' ' && !startsLine(s, i) {
			p.add(pause, i, end)
		}
	case '\'', '"', '`', '*', '_', '•', '·', '<', '>', '{', '}', '\t', '\r', utf8.RuneError:
		if r == utf8.RuneError || r == '<' && strings.HasPrefix(s[end:], "/") {
			p.add(symbol, i, end)
		}
	default:
		p.add(symbol, i, end)
	}
}

// wraps reports whether the line that starts at i carries on the one before.
func (p *page) wraps(s string, i int) bool {
	if i >= len(s) || len(p.tokens) == 0 {
		return false
	}
	if isDigit(s[i]) {
		marker := i+1 < len(s) && (s[i+1] == '.' || s[i+1] == ')')
		return !marker && p.tokens[len(p.tokens)-1].class == latinWord
	}
	return isLetter(s[i]) && !p.capital(i)
}

// germanDate matches what follows the day in "15. Mai", and the floor in "2. Etage".
var germanDate = regexp.MustCompile(`^\. (januar|februar|marz|april|mai|juni|juli|august|september|oktober|november|dezember|etage|obergeschoss)\b`)

// abbreviates reports whether the dot at i belongs to the word before it.
func (p *page) abbreviates(s string, i int) bool {
	if len(p.tokens) == 0 {
		return false
	}
	last := p.tokens[len(p.tokens)-1]
	if last.class == digits && int(last.end) == i && last.end-last.start <= 2 {
		return germanDate.MatchString(s[i:min(len(s), i+14)])
	}
	if last.class != latinWord || int(last.end) != i {
		return false
	}
	switch s[last.start:i] {
	case "mr", "mrs", "ms", "dr", "prof", "sr", "sra", "srta", "mme", "hr", "fr", "approx", "ca", "aprox", "env",
		"incl", "excl", "inkl", "zzgl", "bzw", "ggf", "nr", "ref", "min", "max", "vs", "ej", "ex":
		return true
	case "co", "ltd", "inc", "etc", "pcs", "stk", "uds", "no", "ud":
		return !p.capitalAfter(i + 1)
	case "t", "s", "d": // "don't.", "Sam's."
		if last.start > 0 && strings.IndexByte("'/", s[last.start-1]) >= 0 {
			return false
		}
	}
	return last.end-last.start == 1 && (last.start == 0 || s[last.start-1] != '/')
}

// capital reports whether the letter at a folded offset was written as a capital.
func (p *page) capital(i int) bool {
	r, _ := utf8.DecodeRuneInString(p.text[p.offset(i):])
	return unicode.IsUpper(r)
}

func (p *page) capitalAfter(i int) bool {
	return p.capital(len(p.folded) - len(strings.TrimLeft(p.folded[i:], " ")))
}

// offset turns an offset in the folded text into one in the original.
func (p *page) offset(i int) int {
	switch {
	case p.from == nil:
		return i
	case i >= len(p.from):
		return len(p.text)
	}
	return int(p.from[i])
}

func (p *page) foldedOffset(i int) int {
	if p.from == nil {
		return i
	}
	at, _ := slices.BinarySearch(p.from, int32(i))
	return at
}

// span returns where some tokens stand in the original text.
func (p *page) span(tokens []token) Span {
	start, end := int(tokens[0].start), int(tokens[len(tokens)-1].end)
	for p.from != nil && 0 < end && end < len(p.from) && p.from[end] == p.from[end-1] {
		end++ // one character can fold to several tokens
	}
	return Span{Start: p.offset(start), End: p.offset(end)}
}

func (p *page) spelling(t token) string { return p.folded[t.start:t.end] }

func (p *page) original(tokens []token) string {
	span := p.span(tokens)
	return p.text[span.Start:span.End]
}

// sentences yields the tokens of each sentence, with its closing marks.
func (p *page) sentences(yield func([]token) bool) {
	for rest := p.tokens; len(rest) > 0; {
		n := 0
		for n < len(rest) && rest[n].class != stop {
			n++
		}
		end := n
		for end < len(rest) && rest[end].class == stop && rest[end].end > rest[end].start {
			end++
		}
		if n > 0 && !yield(rest[:end]) {
			return
		}
		rest = rest[max(end, 1):]
	}
}

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return 'a' <= b && b <= 'z' }
