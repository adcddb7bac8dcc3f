package shell

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
)

// Allowance is what a shell command may do with no person.
type Allowance struct {
	// Commands holds the words that a command may start with, such as {"git", "status"}.
	Commands [][]string
	// Tools holds names from Tools. Each passes only with arguments that are known to be harmless.
	Tools []string
	// Tasks are those that a tool such as make may run.
	Tasks Names
	// Variables may be set. Each is a name, or NAME=value.
	Variables Names
	// AssumeFolder takes a command whose folder is hidden to run in the agent's own, unless it changes files or searches all of it.
	AssumeFolder bool
	Paths
}

// In returns the allowance for a call that starts in folder.
func (a Allowance) In(folder string) Allowance {
	a.Folder = folder
	return a
}

// Judgement is what an Allowance makes of a text.
type Judgement struct {
	// Doubts finish the sentence "The command …". With none, the text is allowed.
	Doubts []string
	// Targets name what a no to the text is about: each command that is not
	// allowed, whatever its options, and each file that is changed. The allowed
	// commands beside them are left out, so that a no to "ls; rm x" does not
	// stop ls. There is always at least one.
	Targets []string
}

// Judge reads a text, and finds all that the allowance does not cover.
// What a hook saw, if one did, adds doubts but changes no target.
func (a Allowance) Judge(text string, seen proposal.Seen) Judgement {
	var j Judgement
	s, err := Parse(text)
	if err != nil {
		j.Doubts = []string{"cannot be read: " + clip(err.Error())}
	} else {
		a.judgeCommands(s, &j)
		a.judgeRedirections(s, &j)
		a.judgeVariables(s, &j)
		j.Doubts = append(j.Doubts, s.doubts...)
	}
	if words := strings.Join(strings.Fields(text), " "); len(j.Doubts) == 0 {
		j.Targets = append(j.Targets, "allowed "+words)
	} else if len(j.Targets) == 0 {
		j.Targets = []string{"text " + words}
	}
	if len(j.Doubts) == 0 && !seen.Looked {
		j.Doubts = a.unseenReads(s)
	}
	if len(j.Doubts) == 0 && seen.Hidden {
		j.Doubts = s.HiddenRisks(a.AssumeFolder)
	}
	slices.Sort(j.Targets)
	j.Doubts, j.Targets = slices.Compact(j.Doubts), slices.Compact(j.Targets)
	return j
}

func (a Allowance) judgeCommands(s *Script, j *Judgement) {
	folder := "" // where cd has led, if each one ran; good enough for targets, and never used to allow
	target := func(w word) string {
		if IsAbsolute(w.text) {
			return a.Target(w.text)
		}
		return a.Target(path.Join(folder, w.text))
	}
	if s.timed && !slices.Contains(a.Tools, "time") {
		j.Doubts = append(j.Doubts, "has time run another command")
	}
	for _, c := range s.commands {
		why := a.refusesCommand(c)
		if why != "" {
			j.Doubts = append(j.Doubts, why)
			var operands []string
			for _, w := range c.plain().operands() {
				operands = append(operands, target(w))
			}
			slices.Sort(operands)
			j.Targets = append(j.Targets, "run "+strings.ToLower(c.program())+" "+strings.Join(slices.Compact(operands), " "))
		}
		if c.wraps && !slices.Contains(a.Tools, c.use.tool) {
			j.Doubts = append(j.Doubts, "has "+c.program()+" run another command")
		}
		if why != "" || slices.ContainsFunc(c.touches, func(t Touch) bool { return t.Writes }) {
			for _, w := range c.changed() {
				if !w.computed && w.text != "{}" {
					j.Targets = append(j.Targets, strings.TrimSuffix(target(w), "/*"))
				}
			}
		}
		if words := c.command; words[0].text == "cd" && len(words) == 2 && len(folder)+len(words[1].text) < maxFolder {
			folder = target(words[1])
		}
	}
}

// maxFolder keeps a long chain of cd from making every target as long as the text.
const maxFolder = 1024

func (a Allowance) judgeRedirections(s *Script, j *Judgement) {
	for _, t := range s.redirections {
		why := a.refusesTouch(t)
		switch {
		case t.Writes && a.Access != Write:
			j.Doubts = append(j.Doubts, "writes to "+quote(t.Path))
		case t.Writes && why != "":
			j.Doubts = append(j.Doubts, "writes to "+quote(t.Path)+", which "+why)
		case why != "":
			j.Doubts = append(j.Doubts, "reads "+quote(t.Path)+", which "+why)
		}
		if t.Writes {
			j.Targets = append(j.Targets, a.Target(t.Joined()))
		}
	}
}

func (a Allowance) lists(c command) bool {
	words := c.plain().texts()
	return !c[0].glob && slices.ContainsFunc(a.Commands, func(start []string) bool {
		return len(start) <= len(words) && slices.Equal(start, words[:len(start)])
	})
}

// refusesWords says why neither Commands nor Tools covers a call, or "" if one does.
func (a Allowance) refusesWords(c call) string {
	listed := a.lists(c.command) || slices.ContainsFunc(c.within, a.lists)
	if listed && c.understood {
		return ""
	}
	runs := "runs " + quote(strings.Join(c.texts(), " "))
	if slices.Contains(a.Tools, c.use.tool) {
		if at := slices.IndexFunc(c.use.tasks, func(task string) bool { return !a.Tasks.hasTask(task) }); at >= 0 {
			return runs + ", whose task " + quote(c.use.tasks[at]) + " the policy does not list"
		}
		return a.refusesVariables(c.use.variables)
	}
	if listed || slices.Contains(a.Tools, c.resembles()) {
		return runs + ", whose arguments are not known to be harmless"
	}
	return runs + ", which the policy does not list"
}

func (a Allowance) refusesCommand(c call) string {
	if why := a.refusesWords(c); why != "" {
		return why
	}
	if c.program() != "cd" && !slices.Contains(pathless, c.program()) {
		for _, folder := range c.folders {
			if why := a.Refuses(folder); why != "" {
				return "runs in " + quote(a.Target(folder)) + ", which " + why
			}
		}
	}
	for _, t := range inEach(c.folders, c.touches) {
		if why := a.refusesTouch(t); why != "" {
			return "names " + quote(t.Path) + ", which " + why
		}
	}
	return ""
}

// unseenReads judges what a script reads by names alone, for a call that came through no hook.
func (a Allowance) unseenReads(s *Script) (doubts []string) {
	for _, t := range s.Touches() {
		switch {
		case t.Git != nil && t.Git.Verb == "switch":
			doubts = append(doubts, "changes files that it does not name, and no hook has looked at them")
		case !t.Reads || t.Guessed, !a.confines() && !t.Glob: // a pattern can match a file that is named like an option
		case t.Glob || t.Search != nil || t.Git != nil:
			doubts = append(doubts, "reads files that it does not name, and no hook has looked at them")
		case !a.harmless(t.Joined(), false):
			doubts = append(doubts, "reads "+quote(t.Path)+", which "+notHarmless)
		}
	}
	return doubts
}

func quote(text string) string { return strconv.Quote(clip(text)) }

func clip(text string) string {
	const most = 80
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
