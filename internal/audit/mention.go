package audit

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
)

// Mention finds one person's address in stored content, in any letter case and
// with any plus-tag, but not as a part of somebody else's.
type Mention struct {
	domain  []byte
	pattern *regexp.Regexp
}

// MentionOf returns the Mention of a bare address.
func MentionOf(address string) Mention {
	at := strings.LastIndexByte(address, '@')
	local, domain := address[:max(at, 0)], strings.ToLower(address[max(at, 0):])
	if untagged, _, _ := strings.Cut(local, "+"); untagged != "" {
		local = untagged
	}
	const before, after = `(?i)(^|[^\pL\pN._+'-])[._+'-]*`, `[.-]*($|[^\pL\pN.-])`
	return Mention{[]byte(domain), regexp.MustCompile(before + regexp.QuoteMeta(local) + `(\+[^@\s]*)?` + regexp.QuoteMeta(domain) + after)}
}

// In reports whether the address stands in a text.
func (m Mention) In(text []byte) bool {
	return bytes.Contains(bytes.ToLower(text), m.domain) && m.pattern.Match(text)
}

// InJSON reports whether the address stands in any string of a document, however that is escaped.
func (m Mention) InJSON(document []byte) bool {
	if !bytes.Contains(document, []byte(`\u`)) && !bytes.Contains(bytes.ToLower(document), m.domain) {
		return false
	}
	tokens := json.NewDecoder(bytes.NewReader(document))
	tokens.UseNumber()
	for {
		token, err := tokens.Token()
		if err != nil {
			return m.In(document)
		}
		if text, isText := token.(string); isText && m.In([]byte(text)) {
			return true
		}
	}
}
