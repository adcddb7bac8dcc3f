package hook

import (
	"context"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/internal/shell"
)

// checkChange finds what a write to a resolved path would destroy or set off. info is nil if nothing is there yet.
func (s *survey) checkChange(ctx context.Context, name string, info fs.FileInfo, t shell.Touch) {
	r := s.repositoryOf(path.Dir(name))
	switch {
	case r.runsAsHook(ctx, name):
		s.doubt("changes " + strconv.Quote(name) + ", which is among the repository's git hooks")
	case info == nil:
	case t.Replaces && !info.IsDir() && info.Size() > 0 && (!isOutput(name) || r.tracks(ctx, name)):
		s.doubt("replaces " + strconv.Quote(name) + ", which is there already")
	case t.Generates && s.repositoryOf(name).tracksUnder(ctx, name):
		s.doubt("puts its output over " + strconv.Quote(name) + ", which git tracks")
	}
}

// isOutput reports whether a file is named like the saved output of a command.
func isOutput(name string) bool { return slices.Contains([]string{".log", ".out"}, path.Ext(name)) }

// checkInstalled asks about a program that npx would download. As npx does, it looks in the folder and those above it.
func (s *survey) checkInstalled(folder, program string) {
	for ; ; folder = path.Dir(folder) {
		if _, err := os.Stat(path.Join(folder, "node_modules/.bin", program)); err == nil {
			return
		}
		if folder == path.Dir(folder) {
			s.doubt("would download " + strconv.Quote(program) + ", which the project has not installed")
			return
		}
	}
}

// runsAsHook reports whether a file lies in the folder that core.hooksPath names.
func (r *repository) runsAsHook(ctx context.Context, name string) bool {
	if r == nil {
		return false
	}
	if r.hooks == nil {
		set, _ := git(ctx, r.top, "config", "--type=path", "--get", "core.hooksPath") // it fails if there is none
		r.hooks = new(strings.TrimSpace(set))
	}
	folder := resolve(shell.Touch{Folder: r.top, Path: *r.hooks}.Joined())
	return *r.hooks != "" && strings.HasPrefix(strings.ToLower(name)+"/", strings.ToLower(folder)+"/")
}

// tracksUnder reports whether git tracks a file, or anything in a folder.
func (r *repository) tracksUnder(ctx context.Context, name string) bool {
	if tracked := r.tracks(ctx, name); tracked || r == nil {
		return tracked
	}
	for file := range r.tracked {
		if strings.HasPrefix(file, name+"/") && path.Base(file) != ".gitkeep" {
			return true
		}
	}
	return false
}
