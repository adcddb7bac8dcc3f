package proposal

import (
	"regexp"
	"strings"
)

// A mark stands for a value that the agent keeps to itself. It holds two keyed
// digests: of the value with its spacing and letter case ignored, and of the exact value.
var mark = regexp.MustCompile(`\[hidden:([0-9a-f]{32})([0-9a-f]{6})[0-9a-f]{26}\]`)

// Hides reports whether a mark stands anywhere in v.
func (v Value) Hides() bool {
	if strings.Contains(string(v), `\u00`) { // an escape could spell part of a mark
		v = Value(Encode(v.Tree()))
	}
	return mark.MatchString(string(v))
}

// Hides reports whether a mark stands anywhere in the payload.
func (p Payload) Hides() bool { return Value(Freeze(p)).Hides() }

// Mask returns text as a person reads it. Enough of each mark is left to tell two hidden values apart.
func Mask(text string) string {
	return mark.ReplaceAllString(text, "•••••• (hidden value $2)")
}

// HiddenTarget returns what all spellings of a hidden value share, if text is one mark and nothing else.
func HiddenTarget(text string) (string, bool) {
	if found := mark.FindStringSubmatch(text); found != nil && found[0] == text {
		return "hidden " + found[1], true
	}
	return "", false
}
