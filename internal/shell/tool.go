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

// defaultTask is what a program such as make runs when it is given no task.
const defaultTask = "default"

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
	return u
}

// readsEnvironment finds the parts of a jq filter that reach beyond its input.
var readsEnvironment = regexp.MustCompile(`(^|[^.\w])(env|ENV|import|include|modulemeta)\b|\.\.env`)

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
	case "tasks":
		return known && u.readTasks(t, operands)
	}
	how, isPaths := operandsAre[t.kind]
	u.touches = append(u.touches, touching(operands, how)...)
	return known && isPaths
}

// plainTask leaves out what a runner would expand or divide, such as sbt's "test;publish".
var plainTask = regexp.MustCompile(`^[\w:.-]+$`)

func (u *use) readTasks(t *tool, operands []word) bool {
	for _, w := range operands {
		switch task := w.text; {
		case w.glob:
			return false
		case strings.Contains(task, "="): // make hands the value to a shell
			if _, value, _ := strings.Cut(task, "="); strings.ContainsAny(value, " \t\n$`;&|<>()'\"\\") {
				return false
			}
			u.variables = append(u.variables, task)
		case !plainTask.MatchString(task):
			return false
		case isNumber(task): // as in -j 4
		case t.name == "gradle": // a task may follow its project's path
			u.tasks = append(u.tasks, task[strings.LastIndex(task, ":")+1:])
		default:
			u.tasks = append(u.tasks, task)
		}
	}
	if len(u.tasks) == 0 {
		u.tasks = []string{defaultTask}
	}
	return true
}

// managersOwn are commands of package managers that a project may have as tasks too. Without "run" they are the manager's.
var managersOwn = strings.Fields("ci install i add update up upgrade remove publish pack link audit version init create setup deploy prune rebuild docs")

// readScript reads "[options] [run] TASK [arguments]". The arguments go to a program that
// the project names, so they must be known to one of the usual ones.
func (u *use) readScript(t *tool, args []word) bool {
	rest, known := t.read(args, true, u)
	if t.name == "yarn" && len(rest) > 2 && rest[0].text == "workspace" && !rest[1].glob && !rest[1].isOption() {
		rest = rest[2:]
	}
	switch {
	case !known || len(rest) == 0 || slices.Contains(managersOwn, rest[0].text):
		return false
	case rest[0].text == "run" || rest[0].text == "run-script":
		if rest, known = t.read(rest[1:], true, u); !known || len(rest) == 0 {
			return false
		}
	case len(rest) == len(args) && (t.name == "yarn" || t.name == "pnpm"):
		if inner, _ := command(rest).tool(); inner != nil && inner.node {
			u.inner = rest
			return true
		}
	}
	if u.tasks = []string{rest[0].text}; rest[0].text == "t" {
		u.tasks[0] = "test"
	}
	before := len(u.touches)
	operands, known := toolbox()["@script"].read(rest[1:], false, u)
	if !known {
		u.touches = u.touches[:before]
		operands, known = t.read(rest[1:], false, u)
	}
	u.touches = append(u.touches, touching(operands, Touch{Writes: !strings.HasPrefix(u.tasks[0], "test"), Guessed: true})...)
	return known && plainTask.MatchString(rest[0].text)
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
	return !u.inner.known() && !strings.Contains(rest[0].text, "/") && (inner == nil || inner.node || t.kind == "imports")
}
