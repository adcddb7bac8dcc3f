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
	// allowed, whatever its options, and each file that it changes. The allowed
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
		j.Doubts = append(j.Doubts, s.doubts...)
	}
	if words := strings.Join(strings.Fields(text), " "); len(j.Doubts) == 0 {
		j.Targets = []string{"allowed " + words}
	} else if len(j.Targets) == 0 {
		j.Targets = []string{"text " + words}
	}
	if len(j.Doubts) == 0 && !seen.Looked {
		j.Doubts = a.unseenReads(s)
	}
	if len(j.Doubts) == 0 && seen.Hidden {
		j.Doubts = s.HiddenRisks()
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
	for _, c := range s.commands {
		if why := a.refusesCommand(c); why != "" {
			j.Doubts = append(j.Doubts, why)
			var operands []string
			for _, w := range c.plain().operands() {
				operands = append(operands, target(w))
			}
			slices.Sort(operands)
			j.Targets = append(j.Targets, "run "+strings.ToLower(c.program())+" "+strings.Join(slices.Compact(operands), " "))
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
		if t.Writes {
			j.Doubts, j.Targets = append(j.Doubts, "writes to "+quote(t.Path)), append(j.Targets, a.Target(t.Joined()))
		} else if why := a.refusesTouch(t); why != "" {
			j.Doubts = append(j.Doubts, "reads "+quote(t.Path)+", which "+why)
		}
	}
}

func (a Allowance) refusesCommand(c call) string {
	words := c.plain().texts()
	listed := slices.ContainsFunc(a.Commands, func(start []string) bool {
		return len(start) <= len(words) && slices.Equal(start, words[:len(start)])
	})
	touches, understood := c.reach()
	switch whole := strings.Join(c.texts(), " "); {
	case !listed || c.command[0].glob:
		return "runs " + quote(whole) + ", which the policy does not list"
	case !understood:
		return "runs " + quote(whole) + ", whose arguments are not known to be harmless"
	}
	if c.program() != "cd" && !slices.Contains(pathless, c.program()) {
		for _, folder := range c.folders {
			if why := a.Refuses(folder); why != "" {
				return "runs in " + quote(a.Target(folder)) + ", which " + why
			}
		}
	}
	for _, t := range inEach(c.folders, touches) {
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
		case !t.Reads || t.Guessed, !a.confines() && !t.Glob: // a pattern can match a file that is named like an option
		case t.Glob || t.Search != nil || t.Git != nil:
			doubts = append(doubts, "reads files that it does not name, and no hook has looked at them")
		case !a.harmless(t.Joined(), false):
			doubts = append(doubts, "reads "+quote(t.Path)+", which "+notHarmless)
		}
	}
	return doubts
}

// HiddenRisks finds what would do harm in another folder or shell, or if the agent typed into it.
func (s *Script) HiddenRisks() (doubts []string) {
	if s.bashOnly {
		doubts = append(doubts, "has quoting that PowerShell reads differently, and the agent does not say which shell it uses")
	}
	for _, c := range s.commands {
		touches, _ := c.reach()
		if slices.ContainsFunc(touches, func(t Touch) bool { return t.Git != nil && t.Git.Pages }) {
			doubts = append(doubts, "may open git's pager, from which the agent could run anything unseen")
		}
		if c.known() {
			continue
		}
		if len(c.operands()) == 0 {
			doubts = append(doubts, "starts "+quote(c.program())+" with nothing to do, so it may take commands that the agent types unseen")
		}
		if slices.ContainsFunc(c.folders, func(folder string) bool { return !IsAbsolute(folder) }) {
			doubts = append(doubts, "runs "+quote(c.program())+" in a folder that the agent does not disclose")
		}
	}
	for _, t := range s.Touches() {
		if (t.Reads || t.Writes || t.Glob) && !IsAbsolute(t.Joined()) {
			doubts = append(doubts, "uses "+quote(t.Path)+" in a folder that the agent does not disclose")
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
