package shell

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// Git is what a git command does with its repository.
type Git struct {
	// Verb is diff, log or show if the command shows changes, remote if it shows addresses, add or
	// commit if it stores files, switch if it puts another commit's files in place, and otherwise empty.
	Verb string
	// Options and Operands select the changes. The options are known to be harmless.
	Options, Operands []string
	// TrackedOnly says that add or commit takes no new file from its Operands.
	TrackedOnly bool
	// Pages says that git may start a pager.
	Pages bool
}

const (
	diffOptions = `stat shortstat numstat name-only name-status summary patch no-patch cached staged check color no-color word-diff
		unified ignore-all-space ignore-space-change ignore-blank-lines merge-base no-ext-diff diff-filter= find-renames no-renames
		exit-code quiet minimal patience histogram `
	logOptions = diffOptions + `oneline graph decorate no-decorate all format pretty abbrev-commit date= since= until= after= before=
		author= grep= max-count= follow reverse merges no-merges first-parent left-right branches tags remotes topo-order skip=`
)

var gitUsages = map[string]usage{
	"status":    {"sbuno", "short branch porcelain untracked-files ignored"},
	"diff":      {"pwbMU=", diffOptions},
	"log":       {"pwin=S=G=", logOptions},
	"show":      {"pwsU=", logOptions},
	"blame":     {"wsleL=", "date="},
	"grep":      {"niIlwvcEFhHoA=B=C=e=", "line-number ignore-case count files-with-matches"},
	"branch":    {"arvl", "all remotes list show-current verbose merged no-merged contains sort= format= no-color"},
	"tag":       {"ln", "list contains sort="},
	"remote":    {"v", "verbose"},
	"ls-files":  {"cdmosz", "cached deleted modified others exclude-standard"},
	"rev-parse": {"q", "abbrev-ref short verify show-toplevel git-dir is-inside-work-tree"},
}

// gitKeepsFiles are the other verbs that leave the work tree and git's settings as they are.
var gitKeepsFiles = []string{"add", "commit", "fetch", "push", "describe", "shortlog", "rev-list", "merge-base", "ls-tree"}

// plain drops the options that may stand between git and its verb without changing what that does.
func (c command) plain() command {
	plain, _, _ := c.gitStart()
	return plain
}

func (c command) gitStart() (plain command, folder string, pages bool) {
	folder, pages = ".", true
	for rest := c[1:]; c[0].text == "git" && len(rest) > 0; {
		switch {
		case rest[0].text == "--no-pager":
			rest, pages = rest[1:], false
		case rest[0].text == "-C" && len(rest) > 1 && !rest[1].glob:
			rest, folder = rest[2:], Touch{Folder: folder, Path: rest[1].text}.Joined()
		default:
			return append(command{c[0]}, rest...), folder, pages
		}
	}
	return c, folder, pages
}

func (c command) gitReach() ([]Touch, bool) {
	c, folder, pages := c.gitStart()
	if len(c) < 2 {
		return nil, false
	}
	verb := c[1].text
	git := &Git{Pages: pages && !slices.Contains([]string{"status", "remote", "ls-files", "rev-parse", "add", "fetch", "push"}, verb)}
	repository := Touch{Path: folder, Git: git}
	var touches []Touch
	u, reads := gitUsages[verb]
	a, known := u.read(c[2:])
	switch {
	case !reads:
		branches := len(c) == 4 && (verb == "checkout" && c[2].text == "-b" || verb == "switch" && c[2].text == "-c")
		touches, known = c[1:].guessedReach(), branches || slices.Contains(gitKeepsFiles, verb) && !slices.ContainsFunc(c, namesAProgram)
		repository.Writes = true
	case verb == "branch" || verb == "tag" || verb == "remote": // with an operand they make or delete
		known = known && (len(a.operands) == 0 || a.has("--list", "--merged", "--no-merged", "--contains") || verb == "tag" && a.has("-l"))
		if verb == "remote" {
			git.Verb = verb
		}
	case verb == "blame":
		touches, known = touching(a.operands, reading), known && len(a.operands) == 1
	case verb == "grep":
		patterns, files, plain := a.patterns()
		if len(files) == 0 {
			files = []word{{text: "."}}
		}
		// Before "--" an operand may be a revision.
		known = known && plain && a.beforeDashes <= len(a.operands)-len(files)
		for _, w := range files {
			touch, understood := searchOfPathspec(patterns, w)
			touches, known = append(touches, touch), known && understood && (touch.Path == w.text || a.beforeDashes >= 0)
		}
	case verb == "diff" || verb == "log" || verb == "show":
		repository.Reads = git.selects(verb, a)
		known = known && !slices.ContainsFunc(c, func(w word) bool { // git takes no next word as the value of -U
			return w.glob || w.isOption() && strings.HasSuffix(w.text, "U")
		})
		fallthrough
	default:
		touches = touching(append(command{c[0]}, a.operands...).mayBePaths(), naming)
	}
	for i, t := range touches {
		touches[i].Path = Touch{Folder: folder, Path: t.Path}.Joined()
	}
	return append(touches, repository), known
}

// searchOfPathspec returns what git grep reads for a path, or for a pattern, which git itself matches at any depth.
func searchOfPathspec(patterns []string, w word) (t Touch, understood bool) {
	at := strings.IndexAny(w.text, "*?[")
	if at < 0 {
		return Touch{Path: w.text, Reads: true, Search: NewSearch(patterns, nil, true)}, !strings.Contains(w.text, ":")
	}
	start, _ := path.Split(w.text[:at])
	search := NewSearch(patterns, []string{w.text}, true)
	search.Ignores = true
	return Touch{Path: cmp.Or(start, "."), Reads: true, Search: search}, !w.glob && !strings.ContainsAny(w.text, `:{\`) && !strings.Contains(w.text, "..")
}

// selects notes which changes the command shows, and reports whether it shows what is in any file.
func (g *Git) selects(verb string, a arguments) bool {
	patch := a.has("-p", "--patch", "-U", "--unified", "--word-diff", "--check", "-S", "-G")
	brief := verb == "log" || a.has("--stat", "--shortstat", "--numstat", "--name-only", "--name-status", "--summary", "-s", "--no-patch")
	if brief && !patch && (verb != "show" || !slices.ContainsFunc(a.operands, mayBeABlob)) {
		return false
	}
	g.Verb, g.Options = verb, a.spelt
	for i, w := range a.operands {
		if i == a.beforeDashes {
			g.Operands = append(g.Operands, "--")
		}
		g.Operands = append(g.Operands, w.text)
	}
	return true
}

// namesAProgram finds the options with which fetch and push run one. Git lets them be cut short.
func namesAProgram(w word) bool {
	name, _, _ := strings.Cut(w.text, "=")
	return len(name) > len("--") && slices.ContainsFunc([]string{"--upload-pack", "--receive-pack", "--exec"}, func(option string) bool {
		return strings.HasPrefix(option, name)
	})
}

// mayBeABlob is false of HEAD and its ancestors, which are commits.
func mayBeABlob(w word) bool { return strings.TrimRight(w.text, "~^0123456789") != "HEAD" }
