package shell

import (
	"regexp"
	"slices"
	"strings"
)

// defaultTask is what a program such as make runs when it is given no task.
const defaultTask = "default"

// plainTask leaves out what a runner would expand or divide, such as sbt's "test;publish".
var plainTask = regexp.MustCompile(`^[\w:.-]+$`)

func (u *use) readTasks(t *tool, operands []word) bool {
	for _, w := range operands {
		switch task := w.text; {
		case w.glob:
			return false
		case strings.Contains(task, "="):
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
	case t.name == "yarn" || t.name == "pnpm":
		program := command(rest)
		if rest[0].text == "exec" && len(rest) > 1 {
			program = rest[1:]
		}
		if inner, _ := program.tool(); inner != nil && inner.node {
			u.inner = program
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
