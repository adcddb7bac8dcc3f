package shell

import (
	"slices"
	"strings"
)

// read sorts a tool's arguments, and notes the paths in its options. With
// leading, it stops at the first operand. It reports false on an option that is not known.
func (t *tool) read(args []word, leading bool, u *use) (operands []word, known bool) {
	for i := 0; i < len(args); i++ {
		w := args[i]
		switch {
		case w.text == "--": // tools hand what follows to a test program, whose options are listed with theirs
			continue
		case !w.isOption() && leading:
			return args[i:], true
		case !w.isOption():
			operands = append(operands, w)
			continue
		}
		takes, value, joined, known := t.option(w.text)
		if !known || w.glob && !joined {
			return nil, false
		}
		if !joined && takes != "" && takes != "=?" {
			if i++; i == len(args) || args[i].glob || args[i].isOption() && !strings.HasPrefix(takes, "=-") {
				return nil, false
			}
			value = args[i].text
		}
		if !u.takes(takes, value) {
			return nil, false
		}
	}
	return operands, !slices.ContainsFunc(operands, func(w word) bool { return strings.HasPrefix(w.text, "@") }) // a file of more options
}

// option finds a word among the tool's options, whole or as a run of letters such as -xvs or -j4.
func (t *tool) option(text string) (takes, value string, joined, known bool) {
	name, value, joined := strings.Cut(text, "=")
	if takes, known = t.options[name]; known {
		return takes, value, joined, true
	}
	for option := range t.options {
		if start, open := strings.CutSuffix(option, "*"); open && strings.HasPrefix(text, start) {
			return "", "", false, true
		}
	}
	if t.whole {
		return "", "", false, false
	}
	for i := 1; i < len(text); i++ {
		takes, known = t.options["-"+text[i:i+1]]
		if rest := text[i+1:]; !known || takes != "" || rest == "" || isNumber(rest) {
			return takes, rest, rest != "", known
		}
	}
	return "", "", false, false
}

// takes checks an option's value against what tools.txt says of it.
func (u *use) takes(takes, value string) bool {
	switch takes {
	case "":
		return value == "" || value == "true" || value == "false" || isNumber(value)
	case "=", "=?":
		return true
	case "=<":
		u.touches = append(u.touches, Touch{Path: value})
		return !strings.Contains(value, "=") // ruff takes a setting in place of a file
	case "=>":
		u.touches = append(u.touches, touching([]word{{text: value}}, generating)...)
		return true
	}
	return slices.ContainsFunc(strings.Split(takes[1:], "|"), func(choice string) bool {
		start, open := strings.CutSuffix(choice, "*")
		return strings.ReplaceAll(value, " ", "_") == choice || open && strings.HasPrefix(value, start) && !strings.Contains(value, "/")
	})
}
