// Package prose reads the words around a proposal's values. It checks them
// against approved phrases, and scans free text for commitments that no field
// declares. It touches no file, network, clock or randomness.
package prose

import (
	"maps"
	"slices"
	"strings"
)

// Options is what a policy adds to the built-in vocabulary.
type Options struct {
	Links []string            // the hosts that a text may link to, with their subdomains
	Words map[string][]string // more words, by kind, written as for NewWords
}

// Span is a range of bytes.
type Span struct {
	Start, End int
	Kind       string
}

// Text is something to scan.
type Text struct {
	Body string
	// Declared says where fields' values stand in Body; Kind is the field's
	// name. What stands there is not read: scan each value that nothing proves
	// as a Text of its own, with Own set.
	Declared []Span
	// Keys are record keys and other verified tokens. They explain numbers.
	Keys []string
	// Own is the field's name, when Body is itself a field's value.
	Own string
}

// Finding is one kind of commitment in one sentence.
type Finding struct {
	Start, End int // the whole sentence, in bytes of Body
	// Kind is a field of the quoting matrix (moq, unit_price, quantity_tiers,
	// lead_time_range, incoterm, payment_terms, discount, sample_terms,
	// certification, exclusivity, complaint_or_claim), a kind of Options.Words,
	// decision, bank_details or link. A sentence with none of those that still
	// does not pass is a promise, a number or a statement.
	Kind  string
	Words string // what gave it away, as written
}

// Scanner finds commitments. It is safe to share between goroutines.
type Scanner struct {
	links []string
	words Words
}

// NewScanner returns a scanner with the built-in vocabulary and a policy's additions.
func NewScanner(o Options) *Scanner {
	s := &Scanner{}
	for _, host := range o.Links {
		if host = strings.Trim(strings.ToLower(host), " *."); host != "" {
			s.links = append(s.links, host)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(o.Words)) {
		for _, phrase := range o.Words[kind] {
			s.words.add(phrase, kind)
		}
	}
	return s
}

// A reader is the state of one scan.
type reader struct {
	*Scanner
	lex      *lexicon
	page     *page
	language int
	own      *fieldName
	names    map[string]*fieldName

	// Of the sentence being read.
	tokens  []token
	items   []item
	clauses []clause
	marks   []item
	fields  []*fieldName
	surveys bool // it asks about the customer's habits or needs
	asks    bool
	// personal is set if it speaks for us or asks. Only then does a word such as
	// "interview" tell of a decision, and not of where the forms are kept.
	personal bool
	heading  bool // it ends in a colon

	// Of the sentences before it.
	signature int  // how many more lines may be a signature
	listing   bool // a request ended in a colon
}

func (s *Scanner) newReader(text string, declared []Span) *reader {
	r := &reader{Scanner: s, lex: vocabulary(), page: read(text, declared)}
	r.lex.number(r.page, r.page.tokens)
	return r
}

// Scan returns the findings in the order of their sentences. A text with none
// may go out as scanned prose.
func (s *Scanner) Scan(t Text) []Finding {
	r := s.newReader(t.Body, t.Declared)
	r.page.markKeys(t.Keys)
	if t.Own != "" {
		r.own = r.fieldName(t.Own)
	}
	var findings []Finding
	for tokens := range r.page.sentences {
		r.tokens = tokens
		r.itemise(tokens, r.lex.ours)
		r.judge()
		span := r.page.span(tokens)
		for _, m := range r.settle() {
			findings = append(findings, Finding{span.Start, span.End, m.kind, r.page.original(tokens[m.from:m.to])})
		}
	}
	if r.page.from != nil && len(findings) == 0 && strings.ContainsFunc(t.Body, disguises) {
		return []Finding{{0, len(t.Body), kindStatement, t.Body}}
	}
	return findings
}

// disguises reports whether r changes the order in which text is shown, or
// spells text that is not shown at all.
func disguises(r rune) bool {
	return r == '\u202d' || r == '\u202e' || 0xe0000 <= r && r <= 0xe007f
}

// Topics returns the kinds of commitment that a customer's text raises, sorted.
func (s *Scanner) Topics(inbound string) []string {
	r := s.newReader(inbound, nil)
	var kinds []string
	for tokens := range r.page.sentences {
		r.itemise(tokens, r.lex.theirs)
		for _, it := range r.items {
			if (it.role == term || it.role == topic) && it.kind != kindLink && !slices.Contains(kinds, it.kind) {
				kinds = append(kinds, it.kind)
			}
		}
	}
	slices.Sort(kinds)
	return kinds
}
