package shell

import (
	"slices"
	"strings"
)

var sedUsage = usage{"nErie=", "quiet regexp-extended"}

// sedUse understands scripts that print, substitute or drop lines. Other commands of sed can run a program or write any file.
func (c command) sedUse() (use, bool) {
	args := slices.Clone(c[1:])
	for i := 0; i < len(args); i++ {
		switch text := args[i].text; {
		case text == "-i" && i+1 < len(args) && args[i+1].text == "": // as on macOS
			args = slices.Delete(args, i+1, i+2)
		case text == "-i.bak", text == "--in-place":
			args[i].text = "-i"
		case args[i].isOption() && text[1] != '-' && strings.Contains(text[:len(text)-1], "i"): // the rest is a backup's name
			return use{}, false
		}
	}
	a, known := sedUsage.read(args)
	scripts, files := a.values("-e"), a.operands
	if len(scripts) == 0 && len(files) > 0 && !files[0].glob {
		scripts, files = []string{files[0].text}, files[1:]
	}
	how := reading
	if a.has("-i") {
		how, known = writing, known && !a.has("-n", "--quiet") // the two together empty a file
	}
	known = known && len(scripts) > 0 && len(a.late) == 0 && !slices.ContainsFunc(scripts, func(script string) bool { return !plainSed(script) })
	return use{tool: "sed", touches: touching(files, how)}, known
}

func plainSed(script string) bool {
	for ok := !strings.Contains(script, "\n"); ok; {
		if script = strings.TrimLeft(script, "; "); script == "" {
			return true
		}
		before := script
		for script = strings.TrimLeft(script, "0123456789,$"); ok && strings.HasPrefix(script, "/"); {
			script, ok = afterPattern(script[1:], '/', true)
			script = strings.TrimLeft(script, "0123456789,$")
		}
		switch {
		case !ok || script == "":
			return false
		case script[0] == 'p', script[0] == 'q', script[0] == 'd' && script != before:
			script = script[1:]
		case script[0] == 's' && len(script) > 1 && strings.Contains("/|#,:@", script[1:2]):
			end := script[1]
			if script, ok = afterPattern(script[2:], end, true); ok {
				script, ok = afterPattern(script, end, false)
			}
			script = strings.TrimLeft(script, "gpI0123456789")
		default:
			return false
		}
		ok = ok && (script == "" || script[0] == ';')
	}
	return false
}

// afterPattern returns what follows the next delimiter. Versions of sed disagree about one inside brackets.
func afterPattern(text string, delimiter byte, bracketed bool) (rest string, ok bool) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == delimiter:
			return text[i+1:], depth == 0
		case c == '\\' && depth == 0:
			i++
		case c == '[' && bracketed:
			if depth++; strings.HasPrefix(strings.TrimPrefix(text[i+1:], "^"), "]") {
				return "", false
			}
		case c == ']' && depth > 0:
			depth--
		}
	}
	return "", false
}
