package policy

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var percentEscape = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)

// SameURI reports whether two URIs differ only in their escapes, the case of their scheme or a closing slash.
func SameURI(a, b string) bool { return a == b || slices.Equal(decodedURI(a), decodedURI(b)) }

func decodedURI(uri string) []string {
	path, query, _ := strings.Cut(plainURI(uri), "?")
	return []string{unescaped(path), unescaped(query)}
}

// plainURI undoes the escapes that do not change how a URI is cut up, and drops a closing slash.
func plainURI(uri string) string {
	path, query, hasQuery := strings.Cut(uri, "?")
	scheme := uriScheme.FindString(path)
	path = strings.ToLower(scheme) + percentEscape.ReplaceAllStringFunc(path[len(scheme):], func(escape string) string {
		if plain := unescaped(escape); !strings.Contains("%/?#{}", plain) {
			return plain
		}
		return strings.ToUpper(escape)
	})
	if !strings.HasSuffix(path, "//") {
		path = strings.TrimSuffix(path, "/")
	}
	if hasQuery {
		return path + "?" + query
	}
	return path
}

// readingsOf returns what a lenient server might take a URI for.
func readingsOf(uri string) []string {
	plain := plainURI(uri)
	bare := plain[:strings.IndexAny(plain+"?", "?#")]
	return slices.Compact([]string{plain, bare, strings.ReplaceAll(bare, "%2F", "/")})
}

// unescaped leaves a percent sign that starts no escape as it is.
func unescaped(text string) string {
	return percentEscape.ReplaceAllStringFunc(text, func(escape string) string {
		plain, _ := url.PathUnescape(escape) // the pattern admits only sound ones
		return plain
	})
}

func escaped(value string, slashes bool) string {
	kept := "-._~"
	if slashes {
		kept += "/:@!$&'()*+,;="
	}
	var b strings.Builder
	for _, c := range []byte(value) {
		if r := rune(c); r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(kept, r)) {
			b.WriteByte(c)
		} else {
			fmt.Fprintf(&b, "%%%02X", c)
		}
	}
	return b.String()
}

// mayMislead reports a value that servers resolve, trim or decode into another.
func mayMislead(value string) bool {
	resolves := func(segment string) bool { return segment == "." || segment == ".." }
	return hasControl(value) || value != strings.TrimSpace(value) || strings.Contains(value, `\`) || strings.HasSuffix(value, "/") ||
		percentEscape.MatchString(value) || slices.ContainsFunc(strings.Split(value, "/"), resolves)
}

var afterScheme = strings.NewReplacer(":///", ":/", "://", ":/")

// hasEmptySegment finds a doubled slash, which a server drops or takes for the root of its disk.
func hasEmptySegment(uri string) bool {
	return strings.Contains(afterScheme.Replace(unescaped(uri)), "//")
}

func hasControl(text string) bool {
	return !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl)
}
