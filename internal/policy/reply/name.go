package reply

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	// nameWord is Anna, O'Neill, McLeod, Jean-Luc or the initial J.
	nameWord = regexp.MustCompile(`^(?:\p{Lu}\.|(?:\p{L}{1,2}['’-])?\p{Lu}[\p{Ll}\pM]+(?:[-'’]?\p{Lu}[\p{Ll}\pM]+|-\p{Ll}+)?)$`)
	hanName  = regexp.MustCompile(`^\p{Han}{2,4}$`)

	nameParticles = strings.Fields("al bin binti da das de del della den der di do dos du el la le ten ter van von y zu")
)

// IsPlainName reports whether a text has the shape of a person's name, and so
// holds no figure, link, sign or sentence. A buyer is greeted by nothing else.
func IsPlainName(name string) bool {
	const mostWords, mostLetters = 4, 40
	if hanName.MatchString(name) {
		return true
	}
	words := strings.Split(name, " ")
	names := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(nameParticles, word) })
	return len(names) > 0 && len(names) <= mostWords && utf8.RuneCountInString(name) <= mostLetters && !strings.HasSuffix(name, ".") &&
		!slices.ContainsFunc(names, func(word string) bool { return !nameWord.MatchString(word) })
}
