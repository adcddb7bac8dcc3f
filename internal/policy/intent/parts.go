package intent

import (
	"slices"
	"strings"
)

// NamesPart is Names for one of the parts of a target, which may be typed together: "acme/web" or "acme/web#12".
// Where the user typed another such path too, a part that stands apart must share a clause with its own.
func (t *Text) NamesPart(parts []string, i int, r Role) bool {
	for n := len(parts); n > 1; n-- {
		if slices.ContainsFunc(parts[:n], func(part string) bool { return part == "" || strings.ContainsAny(part, "/#") }) {
			continue // it could be cut in another place
		}
		spellings := []string{strings.Join(parts[:n], "/")}
		if n > 2 {
			spellings = append(spellings, strings.Join(parts[:n-1], "/")+"#"+parts[n-1])
		}
		for _, path := range spellings {
			if !t.Names(path, r) {
				continue
			} else if i < n {
				return true
			} else if strings.Count(t.lower, "/") > strings.Count(t.lower, lowerInPlace(path))*strings.Count(path, "/") {
				return t.namesWhere(parts[i], r, func(part stretch) bool {
					return t.namesWhere(path, r, func(s stretch) bool { return t.inOneClause(part, s) })
				})
			}
		}
	}
	return t.Names(parts[i], r)
}

func (t *Text) inOneClause(a, b stretch) bool {
	for i := min(a.last, b.last) + 1; i < max(a.first, b.first); i++ {
		if w := t.at(i); w.is(anAnd|aTurn) || w.text == "/" || t.endsSentence(i) {
			return false
		}
	}
	return true
}
