package shell

import (
	"slices"
	"strings"
)

// HiddenRisks finds what would do harm in another folder or shell, or if the agent typed into it.
// With assumeFolder it leaves out tools, git and the reading of what is named.
func (s *Script) HiddenRisks(assumeFolder bool) (doubts []string) {
	if s.bashOnly {
		doubts = append(doubts, "has quoting that PowerShell reads differently, and the agent does not say which shell it uses")
	}
	for _, c := range s.commands {
		if !assumeFolder && slices.ContainsFunc(c.touches, func(t Touch) bool { return t.Git != nil && t.Git.Pages }) {
			doubts = append(doubts, "may open git's pager, from which the agent could run anything unseen")
		}
		if c.known() || assumeFolder && c.use.tool != "" {
			continue
		}
		if c.use.tool == "" && len(c.operands()) == 0 {
			doubts = append(doubts, "starts "+quote(c.program())+" with nothing to do, so it may take commands that the agent types unseen")
		}
		if slices.ContainsFunc(c.folders, func(folder string) bool { return !IsAbsolute(folder) }) {
			doubts = append(doubts, "runs "+quote(c.program())+" in a folder that the agent does not disclose")
		}
	}
	for _, t := range s.Touches() {
		matters := t.Reads || t.Writes || t.Glob || t.Git != nil && t.Git.Verb != "" && t.Git.Verb != "remote"
		if assumeFolder {
			matters = t.changesUnseen() || t.readsAnyName()
		}
		if matters && !IsAbsolute(t.Joined()) {
			doubts = append(doubts, "uses "+quote(t.Path)+" in a folder that the agent does not disclose")
		}
	}
	return doubts
}

func (t Touch) changesUnseen() bool { return t.Writes && t.Git == nil && (!t.Guessed || t.Replaces) }

// readsAnyName reports whether it shows whatever the folder that it starts in may hold.
func (t Touch) readsAnyName() bool {
	first, _, _ := strings.Cut(Clean(t.Joined()), "/")
	return t.Reads && !t.Guessed && (t.Search != nil && strings.Trim(first, ".") == "" || t.Glob && strings.ContainsAny(first, "*?["))
}

// DependsOnWhatIsHidden reports whether a command, if it can be read at all, has any hidden risk.
func DependsOnWhatIsHidden(text string) bool {
	s, err := Parse(text)
	return err == nil && len(s.HiddenRisks(false)) > 0
}

// NamesItsFolder reports whether all of a command runs in folders that it gives in full, with no hidden risk.
func NamesItsFolder(text string) bool {
	s, err := Parse(text)
	return err == nil && len(s.HiddenRisks(false)) == 0 && !slices.ContainsFunc(s.commands, func(c call) bool {
		return c.program() != "cd" && slices.ContainsFunc(c.folders, func(folder string) bool { return !IsAbsolute(folder) })
	})
}
