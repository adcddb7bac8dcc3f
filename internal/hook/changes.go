package hook

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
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
	case t.Generates:
		s.checkUntracked(ctx, name)
	}
}

// checkUntracked asks about the files at or under a tool's output that nothing could make again.
// Those that git ignores, saved output and compiled programs are taken for the tool's own.
func (s *survey) checkUntracked(ctx context.Context, output string) {
	ignored := s.repositoryOf(output).ignored(ctx)
	for name := output; name != path.Dir(name); name = path.Dir(name) {
		if ignored[name] {
			return
		}
	}
	_ = filepath.WalkDir(output, func(name string, entry fs.DirEntry, err error) error { // an error becomes a doubt
		name = filepath.ToSlash(name)
		switch s.entries++; {
		case s.exhausted(ctx):
			return filepath.SkipAll
		case err == nil && ignored[name] && entry.IsDir():
			return filepath.SkipDir
		case err == nil && (ignored[name] || !entry.Type().IsRegular() || isOutput(name) || isEmptyOrCompiled(name)):
			return nil
		}
		s.doubt("puts its output over " + strconv.Quote(name) + ", which git could not restore and does not ignore")
		return filepath.SkipAll
	})
}

// compiledMarks begin ELF, Mach-O, Windows, WebAssembly and Java programs.
var compiledMarks = []string{"\x7fELF", "\xcf\xfa\xed\xfe", "MZ\x90\x00", "\x00asm", "\xca\xfe\xba\xbe"}

func isEmptyOrCompiled(name string) bool {
	start, err := readStart(name, 4)
	return err == nil && (len(start) == 0 || slices.Contains(compiledMarks, string(start)))
}

func readStart(name string, size int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, size))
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
