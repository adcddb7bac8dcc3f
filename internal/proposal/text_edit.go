package proposal

import (
	"regexp"
	"strings"
)

// TextEdit is a pair of arguments that says to replace one text with another.
type TextEdit struct {
	OldName, NewName string
	Old, New         string
}

var oldTextName = regexp.MustCompile(`^old([_-]?(?i:text|string|str|content|source|code))?$`)

// EditIn finds the one edit among an object's members, by names such as oldText and
// newText, or old_string and new_string. The members are as Value.Tree returns them.
func EditIn(members map[string]any) (edit TextEdit, found bool) {
	for name, member := range members {
		rest, begins := strings.CutPrefix(name, "old")
		if !begins || !oldTextName.MatchString(name) {
			continue
		}
		before, isText := member.(string)
		after, hasNew := members["new"+rest].(string)
		if !isText || !hasNew {
			continue
		} else if found {
			return TextEdit{}, false
		}
		edit, found = TextEdit{name, "new" + rest, before, after}, true
	}
	return edit, found
}

// Edits reads a list of edits, and reports false if v is anything else.
func (v Value) Edits() (edits []TextEdit, ok bool) {
	items, ok := v.Tree().([]any)
	for _, item := range items {
		members, _ := item.(map[string]any)
		edit, is := EditIn(members)
		if !is {
			return nil, false
		}
		edits = append(edits, edit)
	}
	return edits, ok
}
