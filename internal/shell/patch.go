package shell

import (
	"slices"
	"strings"
)

// PatchTouches returns the files in a patch of Codex's, and what it does beside editing and moving them.
// Codex trims a line before it looks for a heading, so a line of context that reads like one counts as one.
func PatchTouches(patch string) (touches []Touch, doubts []string) {
	for line := range strings.Lines(patch) {
		heading, isHeading := strings.CutPrefix(strings.TrimSpace(line), "***")
		verb, name, _ := strings.Cut(strings.TrimSpace(heading), ":")
		t := Touch{Path: strings.TrimSpace(name), Writes: true}
		switch {
		case !isHeading, slices.Contains([]string{"Begin Patch", "End Patch", "End of File"}, verb):
		case verb == "Add File", verb == "Update File":
			t.Replaces = verb == "Add File"
			touches = append(touches, t)
		case verb == "Delete File":
			touches, doubts = append(touches, t), append(doubts, "deletes "+quote(t.Path))
		case verb == "Move to" && len(touches) > 0:
			touches[len(touches)-1].Reads, t.Replaces = true, true // under its new name it could be read
			touches = append(touches, t)
		case line[0] != ' ' || strings.Contains(heading, ":"):
			doubts = append(doubts, "has the heading "+quote(strings.TrimSpace(line))+", which is not known")
		}
	}
	if len(touches) == 0 {
		doubts = append(doubts, "names no file")
	}
	return touches, doubts
}

// JudgePatch finds all in a patch that the paths do not cover. Its targets are its files.
func (p Paths) JudgePatch(patch string, looked bool) Judgement {
	touches, doubts := PatchTouches(patch)
	j := Judgement{Doubts: doubts}
	for _, t := range touches {
		j.Targets = append(j.Targets, p.Target(t.Path))
		if why := p.refusesTouch(t); why != "" {
			j.Doubts = append(j.Doubts, "changes "+quote(t.Path)+", which "+why)
		} else if t.Reads && !looked && p.confines() && !p.harmless(t.Path, false) {
			j.Doubts = append(j.Doubts, "moves "+quote(t.Path)+", which "+notHarmless)
		}
	}
	if len(touches) == 0 {
		j.Targets = []string{"text " + patch}
	}
	slices.Sort(j.Targets)
	j.Targets = slices.Compact(j.Targets)
	return j
}
