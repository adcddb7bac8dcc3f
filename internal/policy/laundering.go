package policy

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Gist is what is left of a value however a service respells it: its letters and digits, in lower case.
func Gist(text string) string { return strings.Join(gistWords(text), "") }

func gistWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(norm.NFKD.String(text)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Unvouched returns the Gist of each value in a decided payload that only its agent answers for, and of each
// address inside one. If there are too many to remember, complete is false.
func Unvouched(payload proposal.Payload, facts Facts, decision Decision) (gists []string, complete bool) {
	vouched := map[string]bool{}
	for _, c := range decision.Fields {
		vouched[c.Path] = c.Channel != proposal.Context
	}
	returned := map[string]bool{}
	for _, r := range facts.Returned {
		returned[r.Value] = true
	}
	for name, given := range payload.Fields {
		if vouched[name] {
			continue
		}
		for _, text := range appendLeaves(nil, given.Value.Tree()) {
			if returned[text] {
				continue
			}
			for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;<>()", r) }) {
				if strings.Contains(word, "@") && len(word) <= maxValueBytes {
					gists = append(gists, Gist(word))
				}
			}
			if gist := Gist(text); len(gist) <= maxValueBytes {
				gists = append(gists, gist)
			}
		}
	}
	slices.Sort(gists)
	gists = slices.DeleteFunc(slices.Compact(gists), func(gist string) bool { return gist == "" })
	return gists[:min(len(gists), maxRemembered)], len(gists) <= maxRemembered
}

// Returning returns the values in the ResultFields of a's result, but for those that only
// repeat its arguments or are mostly made of the unvouched ones.
func (a *Action) Returning(result proposal.Value, payload proposal.Payload, unvouched []string) (values []Returned) {
	var words []string
	for _, given := range payload.Fields {
		for _, text := range appendLeaves(nil, given.Value.Tree()) {
			words = append(append(words, gistWords(text)...), "\n")
		}
	}
	spaced, joined := " "+strings.Join(words, " "), strings.Join(words, "")
	result, looked := a.data(result), 0
	for _, field := range a.Returns {
		for _, v := range field.values(result) {
			text := v.String()
			if !isScalar(v) || len(text) > maxValueBytes {
				continue
			} else if looked++; looked > maxRemembered {
				return values
			}
			const byChance = 6 // a shorter id stands inside some other word too often
			gist := Gist(text)
			repeats := strings.Contains(spaced, " "+strings.Join(gistWords(text), " ")+" ") || len(gist) >= byChance && strings.Contains(joined, gist)
			if gist != "" && !repeats && !mostlyMadeOf(gist, unvouched) {
				values = append(values, Returned{Value: text, Kind: field.Kind, Path: field.Path, Action: a.Name})
			}
		}
	}
	return values
}

// mostlyMadeOf reports whether parts cover half of a gist, as "evil.example" does of "https://evil.example/".
func mostlyMadeOf(gist string, parts []string) bool {
	rest := gist
	for _, part := range parts {
		if len(part) >= 3 || part == gist {
			rest = strings.ReplaceAll(rest, part, "")
		}
	}
	return 2*len(rest) <= len(gist)
}
