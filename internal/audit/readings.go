package audit

import (
	"bytes"
	"encoding/json"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// maxLayers is how many escapes inside escapes are undone, as in a link inside a
// link inside a page.
const maxLayers = 6

var (
	// escape matches percent-encoding, an HTML reference, a JSON escape, or a soft line break of a mail.
	escape = regexp.MustCompile(`(?:%[[:xdigit:]]{2})+|&#[0-9]+;?|&#[xX][[:xdigit:]]+;?|&[[:alnum:]]+;|(?:\\u[[:xdigit:]]{4})+|\\\\|=\r\n`)
	// formValue matches a value of a query that holds an encoded @.
	formValue = regexp.MustCompile(`[[:alnum:]%+._-]*%(?:25)*40`)
	// dashedValue matches a link as Proofpoint rewrites it, with - for % and _ for /.
	dashedValue = regexp.MustCompile(`[[:alnum:]@._-]*-(?:25)*40[[:alnum:]@._-]*`)
	dashEscape  = regexp.MustCompile(`-([[:xdigit:]]{2})`)
	// lineEscapes are also how a path or a Windows user name can start.
	lineEscapes = strings.NewReplacer(`\n`, " ", `\r`, " ", `\t`, " ")
)

// mayHoldAt reports whether any reading of a text can have an @.
func mayHoldAt(text []byte) bool {
	return bytes.ContainsAny(text, `@%&\`) || bytes.Contains(text, []byte("＠")) || bytes.Contains(text, []byte("﹫")) ||
		bytes.Contains(text, []byte("-40")) || bytes.Contains(text, []byte("-2540"))
}

// readings returns what a text says once its escapes are undone, folded. The
// escaped form is none of them, since in "&#115;pat@" an address only seems to
// start. There are two where a + or a \n may or may not stand for a space.
// A rewritten link adds its own.
func readings(text string) []string {
	all := spacedReadings(text)
	if !strings.Contains(all[0], "-40") && !strings.Contains(all[0], "-2540") {
		return all
	}
	for _, link := range dashedValue.FindAllString(all[0], -1) {
		if !strings.Contains(link, "@") {
			all = append(all, spacedReadings(dashEscape.ReplaceAllString(strings.ReplaceAll(link, "_", "/"), "%$1"))...)
		}
	}
	return all
}

func spacedReadings(text string) []string {
	spaced := text
	if strings.Contains(text, "+") && strings.Contains(text, "%") {
		spaced = formValue.ReplaceAllStringFunc(text, func(value string) string { return strings.ReplaceAll(value, "+", " ") })
	}
	plain := unescape(text)
	if spaced == text {
		spaced = plain
	} else {
		spaced = unescape(spaced)
	}
	all := slices.Compact([]string{plain, lineEscapes.Replace(spaced)})
	for i := range all {
		all[i] = fold(all[i])
	}
	return all
}

func unescape(text string) string {
	for range maxLayers {
		if !strings.ContainsAny(text, `%&\`) && !strings.Contains(text, "=\r\n") {
			break
		}
		next := escape.ReplaceAllStringFunc(text, unescapeOne)
		if next == text {
			break
		}
		text = next
	}
	return text
}

func unescapeOne(escaped string) (text string) {
	switch escaped[0] {
	case '%':
		text, _ = url.PathUnescape(escaped) // the pattern has checked it
	case '&':
		text = html.UnescapeString(escaped)
	case '\\':
		_ = json.Unmarshal([]byte(`"`+escaped+`"`), &text) // and this
	}
	return text
}

// fold takes out letter case, full-width forms and characters that do not show.
func fold(text string) string {
	return cases.Fold().String(norm.NFKC.String(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)))
}
