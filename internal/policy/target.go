package policy

import (
	"maps"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/countersign-project/countersign/internal/proposal"
)

// targetsIn returns each target that a value names, once, in the form in which
// two spellings of it are equal.
func targetsIn(v proposal.Value) []string { return slices.Sorted(maps.Keys(readTargets(v))) }

// A targetSet holds targets, each with its pieces, as in a Footprint.
type targetSet map[string][]string

func readTargets(v proposal.Value) targetSet {
	set := targetSet{}
	items := v.Items()
	if items == nil {
		items = []proposal.Value{v}
	}
	for _, item := range items {
		if target, ok := proposal.HiddenTarget(item.String()); ok {
			set.add(target)
			continue
		}
		if d, ok := item.Decimal(); ok {
			set.add(d.String())
			continue
		}
		text := strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Cf, r) {
				return -1
			}
			return r
		}, norm.NFKC.String(asText(item)))
		switch {
		case set.addAddresses(strings.ToLower(text)): // the other words are display names
		case item.Kind() == proposal.Object:
			set.add(plainly(text))
		default:
			set.addText(text)
		}
	}
	return set
}

func (s targetSet) add(target string, pieces ...string) {
	if target != "" {
		all := slices.DeleteFunc(append(s[target], pieces...), func(piece string) bool { return piece == target })
		slices.Sort(all)
		s[target] = slices.Compact(all)
	}
}

func (s targetSet) addAddresses(text string) (found bool) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;<>()", r) }) {
		at := strings.LastIndexByte(word, '@')
		if at <= 0 || at == len(word)-1 {
			continue
		}
		local, _, _ := strings.Cut(strings.TrimPrefix(strings.Trim(word[:at], `"'`), "mailto:"), "+")
		s.add(local + "@" + strings.TrimRight(word[at+1:], `."'`))
		found = true
	}
	return found
}

// addText reads a list of codes as each of them. Any other text is one target,
// whatever commas it has: a firm, a name or a postal address.
func (s targetSet) addText(text string) {
	var parts []string
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	isList := len(parts) == 1 || !slices.ContainsFunc(parts, func(part string) bool { return !isCode(part) })
	var names, pieces []string
	for _, part := range parts {
		name, spellings := spell(part)
		if isList {
			s.add(name, spellings...)
		}
		names, pieces = append(names, name), append(append(pieces, name), spellings...)
	}
	if !isList {
		s.add(strings.Join(names, " "), pieces...)
	}
}

// isCode reports whether a text is written as programs name things, not as people do.
func isCode(text string) bool {
	if _, isNumber := spacedNumber(plainly(text)); isNumber {
		return true
	}
	if strings.ContainsFunc(text, unicode.IsSpace) || strings.HasSuffix(text, ".") {
		return false
	}
	return strings.ContainsAny(text, "0123456789_/#") || strings.ContainsFunc(text, unicode.IsLower) && text == strings.ToLower(text)
}

func plainly(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }

// spell returns the one form of a target, and other forms that it may stand alone in.
func spell(text string) (target string, others []string) {
	text = plainly(text)
	if number, ok := spacedNumber(text); ok {
		return number, append(otherSpellings(text, number), text)
	}
	if strings.Contains(text, "/") && !strings.Contains(text, "://") {
		return spellPath(text)
	}
	words := strings.Fields(text)
	if first, _ := utf8.DecodeRuneInString(text); len(words) > 1 || unicode.IsLetter(first) {
		for i, word := range words { // "Inc." is "Inc"
			if rest := strings.TrimSuffix(word, "."); strings.Trim(rest, ".") != "" {
				words[i] = rest
			}
		}
	}
	return strings.Join(words, " "), []string{text}
}

// deepestRelative bounds how many folders up a relative path is taken to start.
const deepestRelative = 10

// spellPath cleans a path. An absolute one may also be written from any folder above it.
func spellPath(text string) (target string, others []string) {
	target, others = path.Clean(text), []string{text}
	for i := len(target) - 2; i >= 0 && path.IsAbs(target) && len(others) <= deepestRelative; i-- {
		if target[i] == '/' {
			others = append(others, target[i+1:])
		}
	}
	return target, others
}

var (
	ibanShape   = regexp.MustCompile(`^[a-z]{2}\d{2}[a-z\d]{11,30}$`)
	numberShape = regexp.MustCompile(`^(\+|\(\+?)?\d[\d ().\-/‐–]*\d$`)
)

// fewestSpaced is the number of digits from which people write a number in groups.
const fewestSpaced = 7

// spacedNumber returns an IBAN, or a telephone, card or account number, without its spacing.
func spacedNumber(text string) (string, bool) {
	bare := strings.Map(func(r rune) rune {
		if strings.ContainsRune(" ().-/+‐–", r) {
			return -1
		}
		return r
	}, strings.Replace(strings.TrimPrefix(text, "iban "), "(0)", "", 1))
	if ibanShape.MatchString(bare) && strings.ContainsAny(bare[len(bare)-5:], "0123456789") {
		return bare, true
	}
	host, _, _ := strings.Cut(text, "/")
	if _, err := netip.ParseAddr(host); err == nil || !numberShape.MatchString(text) || len(bare) < fewestSpaced {
		return "", false
	}
	_, isFraction := proposal.PlainDecimal(text)
	return bare, !isFraction || bare == text
}

// otherSpellings returns an IBAN as it is printed, and an international telephone
// number as it is dialled from abroad and at home, for each length of country code.
func otherSpellings(text, number string) (all []string) {
	if ibanShape.MatchString(number) {
		var groups []string
		for group := range slices.Chunk([]byte(number), 4) {
			groups = append(groups, string(group))
		}
		return []string{strings.Join(groups, " ")}
	}
	international, dialled := strings.CutPrefix(number, "00")
	if !dialled && !strings.Contains(text, "+") || len(international) < fewestSpaced+3 {
		return nil
	}
	all = []string{international, "00" + international, "+" + international}
	for code := 1; code <= 3; code++ {
		all = append(all, international[code:], "0"+international[code:])
	}
	return all
}
