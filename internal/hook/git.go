package hook

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/shell"
)

// A repository is a git work tree. Nil stands for none.
type repository struct {
	top     string
	tracked map[string]bool
	hooks   *string // core.hooksPath, once it has been asked for
}

// repositoryOf returns the nearest work tree around a folder.
func (s *survey) repositoryOf(folder string) *repository {
	r, known := s.repositories[folder]
	if known {
		return r
	}
	if _, err := os.Stat(folder + "/.git"); err == nil {
		r = &repository{top: folder}
	} else if above := path.Dir(folder); above != folder {
		r = s.repositoryOf(above)
	}
	s.repositories[folder] = r
	return r
}

// maxGitOutput is the most that the hook reads of git's answer.
const maxGitOutput = 16 << 20

// git runs a command that only reads, without the monitor or the fetch that a repository can ask for.
func git(ctx context.Context, folder string, args ...string) (string, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cmd := exec.CommandContext(ctx, "git", append([]string{"-c", "core.fsmonitor=false", "--no-pager"}, args...)...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1")
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return "", err
	}
	out, err := io.ReadAll(io.LimitReader(pipe, maxGitOutput))
	if len(out) == maxGitOutput {
		stop()
		err = errors.New("git's answer is too long")
	}
	return string(out), errors.Join(err, cmd.Wait())
}

func names(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == 0 })
}

// tracks is false if git cannot tell.
func (r *repository) tracks(ctx context.Context, file string) bool {
	if r == nil {
		return false
	}
	if r.tracked == nil {
		r.tracked = map[string]bool{}
		list, _ := git(ctx, r.top, "ls-files", "-z")
		for _, name := range names(list) {
			r.tracked[path.Join(r.top, name)] = true
		}
	}
	return r.tracked[file]
}

// ignoredFolders returns those under root of which git ignores everything, or none if it cannot tell.
func (r *repository) ignoredFolders(ctx context.Context, root string) map[string]bool {
	if r == nil {
		return nil
	}
	for folder := root; folder != path.Dir(folder); folder = path.Dir(folder) {
		if unignores(folder) {
			return nil
		}
	}
	return ignoredUnder(ctx, root)
}

// ignored returns the untracked files and the whole folders that git ignores, or none if it cannot tell.
func (r *repository) ignored(ctx context.Context) map[string]bool {
	if r == nil {
		return nil
	}
	return ignoredUnder(ctx, r.top)
}

func ignoredUnder(ctx context.Context, root string) map[string]bool {
	ignored := map[string]bool{}
	list, _ := git(ctx, root, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	for _, name := range names(list) {
		ignored[path.Join(root, name)] = true
	}
	return ignored
}

var (
	// runsAProgram matches the settings with which a command that reads runs something.
	runsAProgram = regexp.MustCompile(`(?m)^(core\.(fsmonitor|pager)|pager\..*|diff\.external|diff\..*\.(command|textconv)|filter\..*|gpg\..*program)=.*`)
	runsNothing  = regexp.MustCompile(`=(true|false|git-lfs [\w %-]*)$`)
	// signedInURL matches an address with a password or a token in it.
	signedInURL = regexp.MustCompile(`https?://[^\s/]+@|://[^\s/:]+:[^\s/]+@`)
)

// followGit checks the repository that a git command works on, and the changes that it would show.
func (s *survey) followGit(ctx context.Context, folder string, placed bool, t shell.Touch) {
	if !placed {
		if t.Git.Verb == "switch" {
			s.doubt("changes files in a repository that the hook cannot see")
		}
		if t.Reads && (t.Git.Verb != "diff" || len(t.Git.Operands) > 0) {
			s.doubt("shows the history of a repository that the hook cannot see")
		}
		return
	}
	folder = resolve(folder)
	s.add(client.SeenFile{Path: folder})
	settings, _ := git(ctx, folder, "config", "--local", "--includes", "--list") // outside a repository there are none
	if slices.ContainsFunc(runsAProgram.FindAllString(settings, -1), func(line string) bool { return !runsNothing.MatchString(line) }) {
		s.doubt("uses a repository whose settings make git run a program")
		return
	}
	r := s.repositoryOf(folder)
	switch {
	case s.Hidden && !shell.IsAbsolute(t.Joined()) && r != nil && r.embedsAnother(ctx):
		s.doubt("may run in a repository that lies inside the project, whose settings are not known")
	case t.Git.Verb == "remote" && signedInURL.MatchString(settings):
		s.doubt("shows a remote's address, which holds a password or a token")
	case t.Git.Verb == "switch" && r != nil:
		s.followSwitch(ctx, r, folder, t.Git.Operands[0])
	case (t.Git.Verb == "add" || t.Git.Verb == "commit") && r != nil:
		if s.followStored(ctx, r, folder, *t.Git) != nil {
			s.doubt("stores files that the hook cannot list")
		}
	case !t.Reads, settings == "" && len(t.Git.Operands) == 0:
	case r == nil || s.followChanges(ctx, r, folder, *t.Git) != nil:
		s.doubt("shows changes that the hook cannot list")
	}
}

// embedsAnother finds the mark of a bare repository, which anyone can commit with its settings.
func (r *repository) embedsAnother(ctx context.Context) bool {
	list, _ := git(ctx, r.top, "ls-files", "--cached", "--others", "--exclude-standard", "*/HEAD")
	return list != ""
}

// followChanges asks git itself which files a diff, log or show would print, and what.
func (s *survey) followChanges(ctx context.Context, r *repository, folder string, g shell.Git) error {
	command := slices.Concat([]string{g.Verb}, g.Options, []string{"--no-ext-diff", "--no-textconv", "--no-color"})
	shown, err := git(ctx, folder, slices.Concat(command, g.Operands)...)
	if err != nil {
		return err
	}
	var files, operands []string
	for i, operand := range g.Operands {
		_, file, named := strings.Cut(operand, ":")
		switch {
		case g.Verb != "show" || slices.Contains(g.Operands[:i+1], "--"):
			operands = append(operands, operand)
		case named && strings.HasPrefix(file, "./"), named && strings.HasPrefix(file, "../"):
			files = append(files, path.Join(folder, file))
		case named:
			files = append(files, path.Join(r.top, file))
		default: // git refuses this of a blob, whose content it would print in place of names
			operands = append(operands, operand+"^{commit}")
		}
	}
	if len(files) == 0 || len(operands) > 0 {
		command = slices.DeleteFunc(command, func(option string) bool { return slices.Contains(otherListings, option) })
		list, err := git(ctx, folder, slices.Concat(command, []string{"--name-only", "--no-renames", "--no-relative", "--format=", "-z"}, operands)...)
		if err != nil {
			return err
		}
		for _, name := range names(list) {
			files = append(files, path.Join(r.top, strings.TrimLeft(name, "\n")))
		}
	}
	if holdsSecret([]byte(shown), !slices.ContainsFunc(files, func(name string) bool { return !shell.IsCode(name) })) {
		s.doubt("shows changes that seem to hold a key or a password")
	}
	for _, name := range files {
		if !s.exhausted(ctx) {
			s.add(client.SeenFile{Path: name, Reads: true, Tracked: true})
		}
	}
	return nil
}

// otherListings cannot stand beside --name-only, or would put other text among the names.
var otherListings = []string{"--name-status", "--check", "-s", "--no-patch", "--graph"}
