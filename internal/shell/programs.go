package shell

import (
	"slices"
	"strings"
)

var (
	shells = []string{"sh", "bash", "zsh", "dash", "ksh", "fish", "su"}
	// wrappers gives, for a program that runs its arguments, the options that take a value.
	wrappers = map[string]string{
		"env": "uC", "xargs": "InPLdEsa", "sudo": "ugCDhpRTU", "doas": "uC", "timeout": "sk", "nice": "n", "ionice": "cn", "stdbuf": "ioe",
		"watch": "n", "time": "fo", "exec": "a", "nohup": "", "command": "", "builtin": "", "setsid": "", "busybox": "", "noglob": "",
	}
	findRuns = []string{"-exec", "-execdir", "-ok", "-okdir"}
	// changers alter the files that they are given.
	changers = []string{"rm", "rmdir", "unlink", "shred", "trash", "mv", "tee", "touch", "truncate", "mkdir"}
)

// unwrap reports whether c runs another command, and returns that as words or
// as a text to parse, where it can tell.
func unwrap(c command) (inner command, text string, wraps bool) {
	name := c.program()
	valued, wrapper := wrappers[name]
	switch {
	case name == "eval":
		return nil, strings.Join(c[1:].texts(), " "), true
	case slices.Contains(shells, name):
		at := slices.IndexFunc(c, func(w word) bool { return w.isOption() && w.text[1] != '-' && strings.Contains(w.text, "c") })
		if at > 0 && len(c[at:].operands()) > 0 {
			text = c[at:].operands()[0].text
		}
		return nil, text, true
	case name == "find":
		at := slices.IndexFunc(c, func(w word) bool { return slices.Contains(findRuns, w.text) })
		if at < 0 {
			return nil, "", false
		}
		inner = c[at+1:]
		if end := slices.IndexFunc(inner, func(w word) bool { return w.text == ";" || w.text == "+" }); end >= 0 {
			inner = inner[:end]
		}
		return inner, "", true
	case !wrapper:
		return nil, "", name == "source" || name == "."
	}
	for i := 1; i < len(c); i++ {
		switch w := c[i]; {
		case w.isOption() && len(w.text) == 2 && strings.Contains(valued, w.text[1:]):
			i++
		case w.isOption(), strings.Contains(w.text, "="), isNumber(strings.TrimRight(w.text, "smhd")):
		default:
			return c[i:], "", true
		}
	}
	return nil, "", true
}

// changed returns the files that the command is known to alter.
func (c command) changed() []word {
	operands := c.operands()
	switch name := c.program(); {
	case len(operands) == 0:
		return nil
	case name == "sed" || name == "chmod" || name == "chown": // a script, mode or owner comes first
		return operands[1:]
	case slices.Contains(changers, name):
		return operands
	case name == "cp" || name == "ln":
		return operands[len(operands)-1:]
	case name == "find":
		return operands[:1]
	case name == "git" && (operands[0].text == "rm" || operands[0].text == "mv"):
		return operands[1:]
	}
	return nil
}

// mayBePaths returns the arguments, and the values in options, that could name a file.
func (c command) mayBePaths() []word {
	var paths []word
	for _, w := range c[1:] {
		if !w.isOption() {
			paths = append(paths, w)
		}
		if at := strings.IndexAny(w.text, "=:"); at >= 0 {
			paths = append(paths, word{text: w.text[at+1:], glob: w.glob})
		} else if at := strings.IndexAny(w.text, "/.~"); at > 0 && w.isOption() {
			paths = append(paths, word{text: w.text[at:], glob: w.glob}, word{text: w.text[2:], glob: w.glob})
		}
	}
	return paths
}
