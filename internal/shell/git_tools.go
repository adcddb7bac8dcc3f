package shell

import (
	"regexp"
	"slices"
	"strings"
)

// gitTools are the verbs that change a repository only by adding to it, or that only list, with their harmless options.
var gitTools = map[string]usage{
	"add":           {"AuvnN", "all update verbose dry-run intent-to-add"},
	"commit":        {"aqsvm=F=", "all quiet signoff verbose allow-empty dry-run message= file= fixup= trailer="},
	"branch":        {"", ""},
	"checkout":      {"qb=", "quiet"},
	"switch":        {"qc=", "quiet create="},
	"mv":            {"vk", "verbose"},
	"restore":       {"S", "staged"},
	"stash list":    {"", "oneline"},
	"worktree list": {"v", "porcelain"},
	"reflog":        {"n=", "oneline date="},
	"config":        {"", "get"},
	"describe":      {"", "tags always dirty long abbrev"},
	"shortlog":      {"sne", "summary numbered email all no-merges since= until="},
	"rev-list":      {"n=", "count left-right all no-merges max-count= since="},
	"merge-base":    {"", "is-ancestor"},
	"ls-tree":       {"rdtl", "name-only"},
	"show-ref":      {"", "heads tags"},
	"check-ignore":  {"vq", "verbose"},
}

// plainRevision leaves out what checkout may take for files, such as "." and ":/".
var plainRevision = regexp.MustCompile(`^\w[\w./~^-]*$`)

func (c command) gitUse() (use, bool) {
	c, folder, pages := c.gitStart()
	if len(c) < 2 {
		return use{}, false
	}
	verb, args := c[1].text, c[2:]
	if len(args) > 0 && args[0].text == "list" && (verb == "stash" || verb == "worktree") {
		verb, args = verb+" list", args[1:]
	}
	usage, isTool := gitTools[verb]
	a, known := usage.read(args)
	if !isTool || !known || strings.Contains(c[1].text, " ") {
		return use{}, false
	}
	git := &Git{}
	var touches []Touch
	operands := command(a.operands).texts()
	plain := a.beforeDashes < 0 && !slices.ContainsFunc(a.operands, word.isGlob)
	switch verb {
	case "add", "commit":
		git.Verb, git.Operands, touches = verb, operands, touching(a.operands, naming)
		git.TrackedOnly = verb == "commit" || a.has("-u", "--update")
		if len(operands) == 0 && a.has("-A", "-a", "--all", "-u", "--update") {
			git.Operands = []string{":/"}
		}
		for _, file := range a.values("-F", "--file") {
			touches = append(touches, touching([]word{{text: file}}, reading)...)
		}
		// With no message git starts an editor. "amend:" and "reword:" prepare a rewrite.
		known = verb == "add" || a.has("-m", "--message", "-F", "--file", "--fixup", "--dry-run") && !strings.Contains(strings.Join(a.values("--fixup"), ""), ":")
	case "branch":
		known = plain && (len(operands) == 1 || len(operands) == 2)
	case "checkout", "switch":
		known = plain && (len(operands) == 1 || len(operands) == 0 && a.has("-b", "-c", "--create"))
		if len(operands) == 1 {
			git.Verb, git.Operands = "switch", operands
			known = known && plainRevision.MatchString(operands[0])
		}
	case "mv":
		touches, known = moves(a.operands, moving)
	case "restore":
		touches, known = touching(a.operands, naming), a.has("-S", "--staged")
	case "reflog": // an operand may be expire or delete
		git.Pages, known = pages, len(operands) == 0 || operands[0] == "show"
	case "config": // other settings can hold a token
		known = len(operands) == 1 && (operands[0] == "user.name" || operands[0] == "user.email")
	default:
		git.Pages, touches = pages && (verb == "shortlog" || verb == "stash list"), touching(a.operands, naming)
	}
	for i, t := range touches {
		touches[i].Path = Touch{Folder: folder, Path: t.Path}.Joined()
	}
	return use{tool: "git " + verb, touches: append(touches, Touch{Path: folder, Git: git})}, known
}
