package shell

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	shells = []string{"sh", "bash", "zsh", "dash", "ksh", "fish", "su"}
	// wrappers gives, for a program that runs its arguments, the options that take a value.
	wrappers = map[string]string{
		"env": "uC", "xargs": "InPLdEsa", "sudo": "ugCDhpRTU", "doas": "uC", "timeout": "sk", "nice": "n", "ionice": "cn", "stdbuf": "ioe",
		"watch": "n", "time": "fo", "exec": "a", "nohup": "", "command": "", "builtin": "", "setsid": "", "busybox": "", "noglob": "",
	}
	findRuns   = []string{"-exec", "-execdir", "-ok", "-okdir"}
	findWrites = []string{"-delete", "-fls", "-fprint", "-fprint0", "-fprintf"}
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

// oversteps reports whether a program that is known for reading is told to
// write, or to run something.
func (c command) oversteps() bool {
	switch c.program() {
	case "find":
		return c.has("") || slices.ContainsFunc(c, func(w word) bool { return slices.Contains(findWrites, w.text) })
	case "rg":
		return c.has("z", "--pre", "--hostname-bin", "--search-zip")
	case "sort":
		return c.has("oT", "--output", "--compress-program", "--temporary-directory")
	case "tree":
		return c.has("oR")
	case "file":
		return c.has("C", "--compile")
	case "printf":
		return c.has("v")
	case "uniq": // its second operand is written
		at := slices.IndexFunc(c[1:], func(w word) bool { return !w.isOption() })
		return at >= 0 && (at != len(c)-2 || c[at+1].glob) || len(c.operands()) > 1
	case "sed":
		return !c.printsLines()
	case "cd": // with no folder it goes home, and with "-" or two words elsewhere
		return len(c) != 2 || strings.HasPrefix(c[1].text, "-") || c[1].glob
	case "git":
		return c.has("O", "--output", "--ext-diff", "--open-files-in-pager", "--upload-pack", "--exec") || c.gitChangesNames()
	}
	return false
}

// printsLines recognises sed -n 10,20p FILE. Any other script might write or run something.
func (c command) printsLines() bool {
	if len(c) < 3 || c[1].text != "-n" || c[2:].has("") || slices.ContainsFunc(c[2:], word.isOption) {
		return false
	}
	return strings.Trim(c[2].text, "0123456789,$p; ") == ""
}

// gitChangesNames tells git branch, tag and remote that list from those that make or delete.
func (c command) gitChangesNames() bool {
	c = c.plain()
	if len(c) < 2 || !slices.Contains([]string{"branch", "tag", "remote"}, c[1].text) {
		return false
	}
	listing := []string{"-a", "-r", "-v", "-vv", "-av", "-avv", "-l", "--all", "--list", "--show-current", "--verbose"}
	return slices.ContainsFunc(c[2:], func(w word) bool { return !slices.Contains(listing, w.text) })
}

// plain drops the options that may stand between git and its verb without changing what that does.
func (c command) plain() command {
	rest := c[1:]
	for c[0].text == "git" && len(rest) > 0 {
		if rest[0].text == "--no-pager" {
			rest = rest[1:]
		} else if rest[0].text == "-C" && len(rest) > 1 && !rest[1].glob {
			rest = rest[2:]
		} else {
			return append(command{c[0]}, rest...)
		}
	}
	return c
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

var wholeSearchOption = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(-[rRniIlLwvcEFHhoqsS]+|-[ABC]\d+|--[\w-]+=.*)$`) })

// mayBePaths returns the arguments, and the values in options, that could name a file.
func (c command) mayBePaths() []word {
	name, args := c.program(), c[1:]
	if name == "echo" || name == "tr" {
		return nil
	}
	// A search's pattern is no file. It is sure to be one only after options that cannot take it as their value.
	if (name == "grep" || name == "rg") && !c.has("ef", "--regexp", "--file", "--files") {
		at := slices.IndexFunc(args, func(w word) bool { return !w.isOption() || !wholeSearchOption().MatchString(w.text) })
		if at >= 0 && !args[at].isOption() && !args[at].glob {
			args = slices.Concat(args[:at], args[at+1:])
		}
	}
	var paths []word
	for _, w := range args {
		if name == "cut" && strings.HasPrefix(w.text, "-d") {
			continue
		}
		paths = append(paths, w)
		if at := strings.IndexAny(w.text, "=:"); at >= 0 {
			paths = append(paths, word{text: w.text[at+1:], glob: w.glob})
		} else if at := strings.IndexAny(w.text, "/.~"); at > 0 && w.isOption() {
			paths = append(paths, word{text: w.text[at:], glob: w.glob})
		}
	}
	return paths
}
