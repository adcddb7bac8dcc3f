package load

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Problem is something wrong at one place in a policy file.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`
}

// Error returns the problem as "file:line:column: message", with the hint below it.
func (p Problem) Error() string {
	text := fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Message)
	if p.Hint != "" {
		text += "\n  hint: " + p.Hint
	}
	return text
}

// Errors is every problem that kept a policy from loading, in the file's order.
type Errors []Problem

func (e Errors) Error() string {
	lines := make([]string, len(e))
	for i, p := range e {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// byPlace orders problems as they stand in the file.
func byPlace(a, b Problem) int {
	return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column), cmp.Compare(a.Message, b.Message))
}

// hintAmong names the choice that word was probably meant to be, or else lists the choices.
func hintAmong(word string, choices []string) string {
	const listed = 30
	if near := nearestName(word, choices); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	switch {
	case len(choices) == 0:
		return "the policy has none yet: add it first"
	case len(choices) > listed:
		return "choose from " + strings.Join(choices[:listed], ", ") + " and the others"
	}
	return "choose from " + strings.Join(choices, ", ")
}

// nearestName returns the choice that is a slip of the finger away from word, if any.
func nearestName(word string, choices []string) string {
	if len(word) > maxNameLength {
		return ""
	}
	plain := strings.NewReplacer("-", "_", " ", "_")
	typed := []rune(plain.Replace(strings.ToLower(word)))
	near, least := "", max(1, len(typed)/3)+1
	for _, choice := range choices {
		if d := editDistance(typed, []rune(plain.Replace(strings.ToLower(choice)))); d < least {
			near, least = choice, d
		}
	}
	return near
}

// editDistance counts the letters to add, drop, change or swap to make a into b.
func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	var last []int
	for i := range a {
		before := last
		last = slices.Clone(row)
		row[0] = i + 1
		for j := range b {
			change := last[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
