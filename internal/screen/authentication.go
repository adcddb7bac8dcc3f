package screen

import (
	"fmt"
	"strings"

	"golang.org/x/net/idna"

	"github.com/countersign-project/countersign/internal/message"
)

// unauthenticated says why the sender is not proven, and nothing if it is.
// Only the topmost Authentication-Results counts: servers add headers at the
// top, so any lower one may be the sender's own work. SPF and DKIM alone prove
// some domain, and only DMARC ties that to the one in From.
func unauthenticated(m *message.Mail, o Options) string {
	switch {
	case len(m.Authors) != 1 || len(m.Header["From"]) != 1 || m.From.Domain() == "":
		return "it does not name exactly one sender"
	case o.AuthservID == "" && !o.TrustUnnamedResults:
		return "the desk has no authserv_id, so no server's word on senders is trusted"
	case len(m.Header["Authentication-Results"]) == 0:
		return "it has no Authentication-Results header"
	}
	results, ok := readResults(m.Header.Get("Authentication-Results"))
	if !ok {
		return "its Authentication-Results header is malformed"
	}
	switch server := results[0][0]; {
	case !strings.Contains(server, "="):
		if !strings.EqualFold(server, o.AuthservID) {
			return fmt.Sprintf("its topmost Authentication-Results header is from %.100q, which is not the desk's authserv_id", server)
		}
	case !o.TrustUnnamedResults:
		return "its topmost Authentication-Results header names no server"
	}
	why := "the receiving server gave no DMARC result"
	for _, result := range results {
		method, outcome, _ := strings.Cut(result[0], "=")
		if method != "dmarc" {
			continue
		}
		if outcome != "pass" {
			return fmt.Sprintf("the receiving server's DMARC result is %.40q", outcome)
		}
		if !aligned(result[1:], m.From.Domain()) {
			return "the DMARC pass is not for the sender's domain"
		}
		why = ""
	}
	return why
}

func aligned(properties []string, domain string) bool {
	want, err := idna.Lookup.ToASCII(domain)
	for _, property := range properties {
		if checked, ok := strings.CutPrefix(property, "header.from="); ok && err == nil {
			got, err := idna.Lookup.ToASCII(checked[strings.LastIndexByte(checked, '@')+1:])
			return err == nil && got == want
		}
	}
	return false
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
