package audit

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"
)

// Mention finds one person's address in stored content, however it is written
// and with any plus-tag, but not as a part of somebody else's.
type Mention struct {
	local   string
	domains []string // in Unicode and in Punycode
}

// MentionOf returns the Mention of a bare address.
func MentionOf(address string) Mention {
	address = fold(address)
	at := strings.LastIndexByte(address, '@')
	local, domain := address[:max(at, 0)], address[at+1:]
	if untagged, _, _ := strings.Cut(local, "+"); untagged != "" {
		local = untagged
	}
	// A domain that cannot be converted comes back as it was.
	ascii, _ := idna.Punycode.ToASCII(domain)
	letters, _ := idna.Punycode.ToUnicode(domain)
	return Mention{local, slices.Compact([]string{ascii, letters})}
}

// In reports whether the address stands in a text.
func (m Mention) In(text []byte) bool {
	return mayHoldAt(text) && slices.ContainsFunc(readings(string(text)), m.inPlain)
}

// InJSON reports whether the address stands in any string of a document, or in
// the bytes that one holds as base64.
func (m Mention) InJSON(document []byte) bool {
	for {
		_, rest, found := bytes.Cut(document, []byte(`"`))
		if !found {
			return false
		}
		end := 0 // a whole log passes through here, and a decoder's tokens are slow
		for ; end < len(rest) && rest[end] != '"'; end++ {
			if rest[end] == '\\' {
				end++
			}
		}
		if m.inString(rest[:min(end, len(rest))]) {
			return true
		}
		document = rest[min(end+1, len(rest)):]
	}
}

// inString searches what stands between a pair of quotes in JSON.
func (m Mention) inString(text []byte) bool {
	var unquoted string
	if bytes.IndexByte(text, '\\') >= 0 && json.Unmarshal(slices.Concat([]byte(`"`), text, []byte(`"`)), &unquoted) == nil {
		text = []byte(unquoted)
	}
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	return err == nil && m.In(data) || m.In(text)
}

// maxLocal bounds the part before the @, plus-tag included.
const maxLocal = 256

func (m Mention) inPlain(text string) bool {
	for from := 0; ; {
		at := strings.IndexByte(text[from:], '@')
		if at < 0 {
			return false
		}
		at, from = from+at, from+at+1
		if slices.ContainsFunc(m.domains, func(domain string) bool { return startsWithDomain(text[from:], domain) }) &&
			m.endsWithLocal(text[max(at-maxLocal, 0):at]) {
			return true
		}
	}
}

func startsWithDomain(text, domain string) bool {
	after, found := strings.CutPrefix(text, domain)
	if !found {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(domain)
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(after, "-"))
	if !strings.HasPrefix(after, "--") && continues(last, next) {
		return false
	}
	// What follows a point or a dash is a sentence or a file's extension, unless a top-level domain is in it.
	labels := strings.Split(moreLabels.FindString(after[:min(len(after), maxDomain)]), ".")
	return !slices.ContainsFunc(labels[1:], isTopLevel)
}

const maxDomain = 4 * 253 // in UTF-8

var (
	moreLabels = regexp.MustCompile(`^(?:-[\pL\pN-]*)?(?:\.[\pL\pN][\pL\pM\pN-]*)*`)
	// privateDomains are top-level, and in no registry.
	privateDomains = strings.Fields("example test invalid localhost local localdomain internal intranet private corp home lan")
)

// isTopLevel looks at a label's first word, since Chinese may follow with no space.
func isTopLevel(label string) bool {
	first, _ := utf8.DecodeRuneInString(label)
	if end := strings.IndexFunc(label, func(r rune) bool { return !continues(first, r) && !unicode.IsMark(r) }); end > 0 && !strings.HasPrefix(label, "xn--") {
		label = label[:end]
	}
	_, known := publicsuffix.PublicSuffix("x." + punycode(label))
	_, under := publicsuffix.PublicSuffix("x.com." + punycode(label)) // some countries register only there
	return known || under || slices.Contains(privateDomains, label)
}

func punycode(label string) string {
	const longest = 4 * 63
	ascii, _ := idna.Punycode.ToASCII(label[:min(len(label), longest)])
	return ascii
}

func (m Mention) endsWithLocal(text string) bool {
	first, _ := utf8.DecodeRuneInString(m.local)
	for {
		if before, found := strings.CutSuffix(text, m.local); found {
			word := strings.TrimRight(before, "._+'-")
			previous, _ := utf8.DecodeLastRuneInString(word)
			if marks := before[len(word):]; strings.Contains(marks, "..") || strings.Contains(marks, "--") || !continues(first, previous) {
				return true
			}
		}
		plus := strings.LastIndexByte(text, '+')
		if plus < 0 || strings.ContainsFunc(text[plus:], func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`@,;:<>()[]"&`, r) }) {
			return false
		}
		text = text[:plus]
	}
}

// continues reports whether a neighbour makes an address that has that character
// at its edge a longer one. Where the script changes, a word ends: Chinese, Thai,
// Korean and Arabic put no space there.
func continues(edge, neighbour rune) bool {
	if !unicode.IsLetter(neighbour) {
		return unicode.IsDigit(neighbour)
	}
	if !unicode.IsLetter(edge) || edge < utf8.RuneSelf {
		return unicode.Is(unicode.Latin, neighbour)
	}
	for _, script := range unicode.Scripts {
		if unicode.Is(script, edge) {
			return unicode.Is(script, neighbour)
		}
	}
	return false
}
