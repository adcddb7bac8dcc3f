package shell

import (
	"slices"
	"strings"
)

// findSearch reads "find … -exec grep … {} +" as a search of the folders. It also returns the grep, without its {}.
func (c command) findSearch() (touches []Touch, grep command, isSearch bool) {
	at, end := slices.IndexFunc(c, func(w word) bool { return w.text == "-exec" }), len(c)-2
	if c.program() != "find" || at < 0 || at+1 >= end || c[at+1].text != "grep" || c[end].text != "{}" || c[end+1].text != "+" && c[end+1].text != ";" {
		return nil, nil, false
	}
	find, grep := c[:at], c[at+1:end]
	touches, lists := find.reach()
	a, known := grepUsage.read(grep[1:])
	patterns, _, plain := a.patterns()
	if !lists || !known || !plain || a.has("-r", "-R", "--recursive") || slices.ContainsFunc(grep, func(w word) bool { return w.text == ";" || strings.Contains(w.text, "{}") }) {
		return nil, nil, false
	}
	search := NewSearch(patterns, find.requiredOf("-name", "-iname"), false)
	search.Follows = !slices.Contains(find.requiredOf("-type"), "f")
	if len(touches) == 0 {
		touches = []Touch{{Path: "."}}
	}
	for i := range touches {
		touches[i].Reads, touches[i].Search = true, search
	}
	return touches, grep, true
}

// requiredOf returns the values of these tests of find's, if every file that it finds must pass them.
func (c command) requiredOf(tests ...string) (values []string) {
	for i, w := range c {
		if slices.Contains([]string{"-o", "-or", ",", "-not", "!"}, w.text) {
			return nil
		}
		if i > 0 && slices.Contains(tests, c[i-1].text) {
			values = append(values, w.text)
		}
	}
	return values
}
