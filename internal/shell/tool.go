package shell

import (
	"regexp"
	"slices"
	"strings"
)

// A use is a command, all of whose arguments are understood as those of a tool.
type use struct {
	tool    string // empty if it is none
	touches []Touch
	// tasks are the project's own, such as a Makefile's targets. variables are NAME=value.
	tasks, variables []string
	// inner, or else script, is the command that it runs.
	inner  command
	script string
}

// operandsAre says what the kinds of tool do with each operand.
var operandsAre = map[string]Touch{
	"names":    naming,
	"shows":    reading,
	"writes":   writing,
	"reads":    {Reads: true, Guessed: true},
	"rewrites": guessing,
}

// use reads the command as a tool's. It returns the zero value if anything in it is not known.
func (c command) use() use {
	var u use
	known := false
	switch t, args := c.tool(); {
	case slices.ContainsFunc(c, func(w word) bool { return w.computed }):
	case c.asksVersion():
		u.tool, known = versions, true
	case c[0].text == "git":
		u, known = c.gitUse()
	case c[0].text == "sed":
		u, known = c.sedUse()
	case t != nil:
		u.tool = t.name
		known = u.read(t, args)
	}
	if !known {
		return use{}
	}
	for _, variable := range u.variables {
		u.touches = append(u.touches, pathsIn(variable)...)
	}
	return u
}

// readsEnvironment finds the parts of a jq filter that reach beyond its input.
var readsEnvironment = regexp.MustCompile(`(^|[^.\w])(env|ENV|import|include|modulemeta)\b`)

func (u *use) read(t *tool, args []word) bool {
	switch t.kind {
	case "wraps", "times", "sets", "fetches", "imports", "parses":
		return u.readWrapper(t, args)
	case "script":
		return u.readScript(t, args)
	}
	operands, known := t.read(args, false, u)
	switch t.kind {
	case "none":
		return known && len(operands) == 0
	case "words":
		return known && !slices.ContainsFunc(operands, func(w word) bool { return w.glob || strings.Contains(w.text, "@") }) // a version is fetched
	case "formats": // date sets the clock to any other operand
		return known && !slices.ContainsFunc(operands, func(w word) bool { return !strings.HasPrefix(w.text, "+") })
	case "filters":
		if len(operands) == 0 || readsEnvironment.MatchString(operands[0].text) || operands[0].glob && !strings.HasPrefix(operands[0].text, ".") {
			return false
		}
		u.touches = append(u.touches, touching(operands[1:], reading)...)
		return known
	case "prints": // a second operand would be written
		u.touches = append(u.touches, touching(operands, reading)...)
		return known && len(operands) < 2 && !slices.ContainsFunc(operands, word.isGlob)
	case "tasks":
		return known && u.readTasks(t, operands)
	}
	how, isPaths := operandsAre[t.kind]
	u.touches = append(u.touches, touching(operands, how)...)
	return known && isPaths
}

// readWrapper finds the command that a wrapper runs.
func (u *use) readWrapper(t *tool, args []word) bool {
	if t.kind == "parses" {
		if len(args) != 1 || args[0].glob || args[0].isOption() {
			return false
		}
		u.script = args[0].text
		return u.script != ""
	}
	rest, known := t.read(args, true, u)
	for t.kind == "sets" && len(rest) > 0 && strings.Contains(rest[0].text, "=") && !rest[0].glob {
		u.variables, rest = append(u.variables, rest[0].text), rest[1:]
	}
	if t.kind == "times" && len(rest) > 0 {
		known, rest = known && isNumber(strings.Replace(strings.TrimRight(rest[0].text, "smhd"), ".", "", 1)), rest[1:]
	}
	if u.inner = rest; !known || len(rest) == 0 || rest[0].isOption() {
		return false
	}
	if t.kind != "fetches" && t.kind != "imports" {
		return true
	}
	// These take the name for a package's, which has nothing to do with a program of that name.
	inner, _ := u.inner.tool()
	if t.kind == "fetches" && !slices.ContainsFunc(args[:len(args)-len(rest)], func(w word) bool { return w.text == "--no-install" }) {
		u.touches = append(u.touches, Touch{Path: ".", Fetches: rest[0].text})
	}
	return !u.inner.known() && !u.inner.asksVersion() && !strings.Contains(rest[0].text, "/") && (inner == nil || inner.node || t.kind == "imports")
}
