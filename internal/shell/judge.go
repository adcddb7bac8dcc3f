package shell

import (
	"path"
	"slices"
	"strconv"
	"strings"
)

// Allowance is what a shell command may do with no person.
type Allowance struct {
	// Commands holds the words that a command may start with, such as {"git", "status"}.
	Commands [][]string
	Paths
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
func (a Allowance) Judge(text string) Judgement {
	var j Judgement
	if s, err := Parse(text); err != nil {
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
		if c[0].text == "cd" && len(c) == 2 && len(folder)+len(c[1].text) < maxFolder {
			folder = target(c[1])
		}
	}
}

// maxFolder keeps a long chain of cd from making every target as long as the text.
const maxFolder = 256

func (a Allowance) judgeRedirections(s *Script, j *Judgement) {
	for _, w := range s.writes {
		j.Doubts, j.Targets = append(j.Doubts, "writes to "+quote(w.text)), append(j.Targets, a.Target(w.text))
	}
	for _, w := range s.reads {
		if why := a.refusesWord(w); why != "" {
			j.Doubts = append(j.Doubts, "reads "+quote(w.text)+", which "+why)
		}
	}
}

func (a Allowance) refusesCommand(c command) string {
	words := c.plain().texts()
	listed := slices.ContainsFunc(a.Commands, func(start []string) bool {
		return len(start) <= len(words) && slices.Equal(start, words[:len(start)])
	})
	switch whole := strings.Join(c.texts(), " "); {
	case !listed || c[0].glob:
		return "runs " + quote(whole) + ", which the policy does not list"
	case c.oversteps():
		return "runs " + quote(whole) + ", whose arguments may make it do more than read here"
	}
	for _, w := range c.mayBePaths() {
		if why := a.refusesWord(w); why != "" {
			return "names " + quote(w.text) + ", which " + why
		}
	}
	return ""
}

func quote(text string) string { return strconv.Quote(clip(text)) }

func clip(text string) string {
	const most = 80
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}
