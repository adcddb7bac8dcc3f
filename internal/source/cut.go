package source

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
)

// endsItself reports whether a file of that name can be read only when it is whole.
func endsItself(path string) bool {
	return slices.Contains([]string{".json", ".xlsx", ".xlsm"}, strings.ToLower(filepath.Ext(path)))
}

// looksCut compares a file with its last whole version, and says as a clause
// why it may have lost its end. It returns "" if nothing suggests that.
// A cut passes if it loses no more lines than the save added at the end, and
// falls at a line's end or in a file that never had a final line ending.
func looksCut(whole, saved []byte, isPolicy bool) string {
	was, wasEnded := linesOf(whole)
	now, ended := linesOf(saved)
	if isPolicy {
		const endMark = "..." // YAML's own, for the end of a document
		if len(now) > 0 && now[len(now)-1] == endMark {
			return ""
		} else if len(was) > 0 && was[len(was)-1] == endMark {
			return "its closing line of three dots is gone"
		}
		for len(was) > 0 && strings.HasPrefix(was[len(was)-1], "#") {
			was = was[:len(was)-1]
		}
		was, now = uncommented(was), uncommented(now)
	}
	if len(was) == 0 {
		return ""
	}
	if !ended && len(now) > 0 {
		last, oldLast := now[len(now)-1], was[len(was)-1]
		closed := isPolicy && strings.ContainsAny(last[len(last)-1:], "]}")
		if last != oldLast && !closed && (wasEnded || len(last) < len(oldLast)) {
			return "its last line has changed and has no line ending"
		}
	}
	if lostItsEnd(was, now, isPolicy) {
		return "the lines that it ended with are gone"
	}
	return ""
}

// linesOf returns the lines that are not blank, trimmed, and whether the last has its ending.
func linesOf(data []byte) (lines []string, ended bool) {
	if text, err := decode(data); err == nil {
		data = text
	}
	for line := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines, bytes.ContainsAny(data[len(bytes.TrimRight(data, " \t\r\n")):], "\r\n")
}

// uncommented makes a line that was commented out count as still being there.
func uncommented(lines []string) (bare []string) {
	for _, line := range lines {
		if line = strings.TrimLeft(line, "# \t"); line != "" {
			bare = append(bare, line)
		}
	}
	return bare
}

// lostItsEnd reports whether more lines are gone from the end than have taken their place.
func lostItsEnd(was, now []string, isPolicy bool) bool {
	times := countOf(was)
	for i := 1; i <= min(len(was), len(now)) && was[len(was)-i] == now[len(now)-i]; i++ {
		if times[was[len(was)-i]] == 1 {
			return false // both end alike, and in a way that stands nowhere else
		}
	}
	gone, fresh := unmatchedAtEnd(was, countOf(now)), unmatchedAtEnd(now, times)
	anotherTable := !isPolicy && fresh == len(now) && fresh > 1
	return gone > fresh && !anotherTable
}

func countOf(lines []string) map[string]int {
	times := make(map[string]int, len(lines))
	for _, line := range lines {
		times[line]++
	}
	return times
}

// unmatchedAtEnd pairs lines with others from the top, using others up, and
// counts those after the last that found its pair.
func unmatchedAtEnd(lines []string, others map[string]int) (n int) {
	for _, line := range lines {
		if n++; others[line] > 0 {
			others[line]--
			n = 0
		}
	}
	return n
}
