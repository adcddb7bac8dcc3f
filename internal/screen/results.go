package screen

import (
	"slices"
	"strings"
)

// A report is one Authentication-Results header (RFC 8601).
type report struct {
	server string // empty if it names none
	checks []check
}

// A check is one result, such as "dkim=pass header.d=buyer.example".
type check struct {
	method, outcome string
	properties      []string
}

func readReport(header string) (r report, ok bool) {
	results, ok := readResults(header)
	for i, words := range results {
		if method, outcome, isCheck := strings.Cut(words[0], "="); isCheck {
			r.checks = append(r.checks, check{method, outcome, words[1:]})
		} else if i == 0 {
			r.server = words[0]
		}
	}
	return r, ok
}

// passed reports whether a check of that method passed for a domain that fits.
func (r report) passed(method string, fits func(domain string) bool) bool {
	return slices.ContainsFunc(r.checks, func(c check) bool { return c.method == method && c.outcome == "pass" && fits(c.domain()) })
}

// Each method names the domain that it checked in the first of these that it gives.
var domainProperties = map[string][]string{"dmarc": {"header.from="}, "dkim": {"header.d=", "header.i="}, "spf": {"smtp.mailfrom="}}

func (c check) domain() string {
	for _, name := range domainProperties[c.method] {
		for _, property := range c.properties {
			if value, ok := strings.CutPrefix(property, name); ok {
				return value[strings.LastIndexByte(value, '@')+1:]
			}
		}
	}
	return ""
}

// readResults splits a header (RFC 8601) at its semicolons into lists of words
// in lower case, none of them empty. Servers copy what the sender wrote into
// comments and quoted strings, so nothing inside those separates anything.
func readResults(header string) (results [][]string, ok bool) {
	var (
		words           []string
		word            []byte
		depth           int
		quoted, escaped bool
		gap             bool
	)
	endWord := func() {
		if len(word) > 0 {
			words, word = append(words, string(word)), word[:0]
		}
	}
	for _, c := range []byte(strings.ToLower(header) + ";") {
		switch {
		case escaped:
			escaped = false
		case c == '\\' && (quoted || depth > 0):
			escaped = true
		case c == '"' && depth == 0:
			quoted = !quoted
		case !quoted && c == '(':
			depth, gap = depth+1, true
		case !quoted && c == ')':
			if depth--; depth < 0 {
				return nil, false
			}
		case depth > 0:
		case !quoted && c == ';':
			if endWord(); len(words) > 0 {
				results, words = append(results, words), nil
			}
		case !quoted && c <= ' ':
			gap = true
		default:
			if gap && c != '=' && len(word) > 0 && word[len(word)-1] != '=' {
				endWord()
			}
			word, gap = append(word, c), false
		}
	}
	return results, depth == 0 && !quoted && len(results) > 0
}
