package store

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/countersign-project/countersign/internal/approval"
)

const (
	maxSearchWords = 8
	maxSearchWord  = 200
)

// Searchable returns text in the form that a search compares: lower case, with no accents.
func Searchable(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
}

// shownNumber matches a number as a page shows it, such as 1,185 or 1,185.00.
var shownNumber = regexp.MustCompile(`^(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d+))?$`)

// search asks for every word of a query, less the punctuation around it. An amount
// is also found where it is stored with no separators, or in hundredths.
func (c *conditions) search(query string) {
	words := strings.Fields(Searchable(query))
	for _, word := range words[:min(len(words), maxSearchWords)] {
		if word = strings.Trim(word, `"'“”„‘’«»()<>,;:.!?$€£`); word == "" {
			continue
		}
		word = word[:min(len(word), maxSearchWord)]
		ways := []string{c.contains("search", word), c.inMail(word)}
		if m := shownNumber.FindStringSubmatch(word); m != nil {
			whole, fraction := strings.ReplaceAll(m[1], ",", ""), m[2]
			spellings := []string{whole, whole + "00"}
			if strings.Trim(fraction, "0") != "" {
				spellings = []string{whole + "." + fraction, strings.TrimLeft(whole+fraction, "0")}
			}
			for _, spelling := range spellings {
				ways = append(ways, c.contains("search", " "+spelling+" "))
			}
			ways = append(ways, c.inMail(" "+spellings[0]+" "))
		}
		c.terms = append(c.terms, "("+strings.Join(ways, " OR ")+")")
	}
}

// maxSearchText bounds the part of a proposal that a search looks through.
const maxSearchText = 2000

// SearchText returns the words by which a search finds a proposal.
func SearchText(p *approval.Proposal) string {
	var b strings.Builder
	add := func(text string) {
		if room := maxSearchText - b.Len(); room > 0 && text != "" {
			b.WriteString(text[:min(len(text), room, maxSearchText/2)] + " ")
		}
	}
	for _, text := range []string{p.ID, p.Action, p.Agent, p.Requester(), p.Scope(), p.Payload.To, p.Payload.Subject} {
		add(text)
	}
	if e := p.Revision.Envelope; e != nil {
		add(e.ToName)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Payload.Fields)) {
		add(p.Payload.Fields[name].Value.String())
	}
	add(p.Revision.Decision.Text)
	return Searchable(b.String())
}
