package shell

import (
	"path"
	"strings"
)

// Names is a list of patterns, with * and ?, that ignore letter case. One that starts with ! takes names out of the others.
type Names []string

// match returns the pattern that covers a name, or "" if none does.
func (n Names) match(name string) (found string) {
	name = strings.ToLower(strings.ToUpper(name)) // as file systems fold it: "ſ" is "s"
	for _, written := range n {
		pattern, leavesOut := strings.CutPrefix(written, "!")
		switch matched, _ := path.Match(strings.ToLower(pattern), name); { // the policy loads only well-formed patterns
		case matched && leavesOut:
			return ""
		case matched && found == "":
			found = written
		}
	}
	return found
}

// matchPart is match for any part of a path. Windows ignores the dots and spaces that end one.
func (n Names) matchPart(name string) string {
	for part := range strings.SplitSeq(name, "/") {
		if part = strings.TrimRight(part, ". "); part == "" {
			continue
		}
		if pattern := n.match(part); pattern != "" {
			return pattern
		}
	}
	return ""
}

var taskSeparators = strings.NewReplacer("-", ":", "_", ":")

// hasTask is match for a task, whose words one project joins with a colon and another with a dash.
func (n Names) hasTask(task string) bool {
	joined := make(Names, len(n))
	for i, pattern := range n {
		joined[i] = taskSeparators.Replace(pattern)
	}
	return joined.match(taskSeparators.Replace(task)) != ""
}
