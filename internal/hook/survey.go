package hook

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/shell"
)

// Past any of these, the hook stops looking and a person is asked.
const (
	maxFiles   = 3000 // that a call may show or change
	maxEntries = 100_000
	maxBytes   = 256 << 20
	maxDoubts  = 5
)

// A survey follows the paths of one call on the disk.
type survey struct {
	client.Seen
	folder         string // the agent's
	entries, bytes int
	noted          map[client.SeenFile]bool
	repositories   map[string]*repository // by any folder in them
	settings       map[string]fs.FileInfo // by path, once a call writes
}

func newSurvey(folder string) *survey {
	return &survey{folder: folder, noted: map[client.SeenFile]bool{}, repositories: map[string]*repository{}}
}

func (s *survey) doubt(why string) {
	if len(s.Doubts) < maxDoubts && !slices.Contains(s.Doubts, why) {
		s.Doubts = append(s.Doubts, why)
	}
}

// exhausted reports whether the survey must stop, and leaves a doubt if so.
func (s *survey) exhausted(ctx context.Context) bool {
	if len(s.Files) < maxFiles && s.entries < maxEntries && s.bytes < maxBytes && ctx.Err() == nil {
		return false
	}
	s.doubt("reaches more files than the hook can check")
	return true
}

func (s *survey) follow(ctx context.Context, t shell.Touch) {
	if s.entries++; s.exhausted(ctx) {
		return
	}
	name := shell.Touch{Folder: s.folder, Path: t.Joined()}.Joined()
	if rest, home := strings.CutPrefix(name, "~/"); home {
		folder, _ := os.UserHomeDir() // without one, the path starts at the root and is outside the project
		name = folder + "/" + rest
	}
	placed := filepath.IsAbs(name) && (filepath.IsAbs(t.Joined()) || isFolder(s.folder))
	switch {
	case t.Git != nil:
		s.followGit(ctx, name, placed, t)
	case t.Fetches != "":
		if placed {
			s.checkInstalled(resolve(name), t.Fetches)
		}
	case !placed && (t.Search != nil || t.Glob && t.Reads):
		s.doubt("searches a folder that the hook cannot see")
	case !placed:
		s.add(client.SeenFile{Path: name, Reads: t.Reads && !t.Guessed, Writes: t.Writes})
	case t.Glob:
		s.expand(ctx, name, t)
	default:
		s.reach(ctx, name, t)
	}
}

// expand follows the names that a shell puts in a pattern's place.
func (s *survey) expand(ctx context.Context, pattern string, t shell.Touch) {
	folder := strings.TrimSuffix(pattern, t.Path)
	matches, err := filepath.Glob(pattern)
	if err != nil || strings.ContainsAny(folder, `*?[\`) || strings.ContainsAny(t.Path, `[\`) || strings.Contains(t.Path, "**") || strings.Contains(pattern, "..") {
		s.doubt("has the pattern " + strconv.Quote(t.Path) + ", which shells expand in different ways")
		return
	}
	if len(matches) == 0 {
		matches = []string{pattern}
	}
	for _, match := range matches {
		if strings.HasPrefix(strings.TrimPrefix(match, filepath.Clean(folder)+"/"), "-") {
			s.doubt("has the pattern " + strconv.Quote(t.Path) + ", which matches a file that is named like an option")
		}
		s.reach(ctx, match, t)
	}
}

func (s *survey) reach(ctx context.Context, name string, t shell.Touch) {
	resolved := resolve(name)
	info, err := os.Stat(resolved)
	if t.Writes {
		s.checkChange(ctx, resolved, info, t)
	}
	switch {
	case s.exhausted(ctx):
	case err != nil && t.Search != nil: // to git grep it may be a revision
		s.doubt("searches " + strconv.Quote(t.Path) + ", which the hook cannot find")
	case err != nil:
		s.add(client.SeenFile{Path: resolved, Reads: t.Reads && !t.Guessed, Writes: t.Writes})
	case info.IsDir():
		s.add(client.SeenFile{Path: resolved, Writes: t.Writes})
		if !t.Guessed && (t.Search != nil || t.Writes) {
			s.walk(ctx, resolved, t)
		}
	default:
		t.Search = nil // a file that is named is judged whatever is looked for
		s.file(ctx, resolved, info, t)
	}
}

func (s *survey) walk(ctx context.Context, root string, t shell.Touch) {
	search := shell.Search{Follows: true}
	if t.Search != nil {
		search = *t.Search
	}
	var ignored map[string]bool
	if search.Ignores {
		ignored = s.repositoryOf(root).ignoredFolders(ctx, root)
	}
	_ = filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error { // an error becomes a doubt
		name = filepath.ToSlash(name)
		switch s.entries++; {
		case s.exhausted(ctx):
			return filepath.SkipAll
		case err != nil:
			s.doubt("reaches " + strconv.Quote(name) + ", which the hook cannot read")
		case entry.IsDir() && name != root && search.Ignores && (ignored[name] || entry.Name() == ".git" && !search.EntersGit):
			return filepath.SkipDir
		case entry.IsDir():
			if search.Ignores && unignores(name) {
				ignored = nil
			}
		case entry.Type()&fs.ModeSymlink != 0 && !search.Follows:
		case entry.Type()&fs.ModeSymlink != 0:
			s.reach(ctx, name, shell.Touch{Reads: t.Reads, Writes: t.Writes})
			if isFolder(name) {
				s.doubt("follows the link " + strconv.Quote(name) + " to another folder")
			}
		case search.Endings == nil || slices.Contains(search.Endings, strings.ToLower(path.Ext(name))):
			if info, err := entry.Info(); err == nil {
				s.file(ctx, name, info, t)
			}
		}
		return nil
	})
}

// unignores reports whether a folder has a file with which ripgrep searches what git ignores.
func unignores(folder string) bool {
	return slices.ContainsFunc([]string{".ignore", ".rgignore"}, func(name string) bool {
		rules, _ := os.ReadFile(filepath.Join(folder, name)) // most folders have none
		return slices.Contains(rules, '!')
	})
}

func (s *survey) file(ctx context.Context, name string, info fs.FileInfo, t shell.Touch) {
	file := client.SeenFile{Path: name, Reads: t.Reads, Writes: t.Writes}
	if t.Writes {
		s.checkPolicyFile(name, info)
		if settings := s.settingsAt(info); settings != "" {
			s.add(client.SeenFile{Path: settings, Writes: true})
		}
	}
	if t.Reads {
		content, ok := s.content(name, info)
		if ok && t.Search != nil && !mayMatch(content, t.Search.Words) {
			return
		}
		file.Tracked = s.repositoryOf(path.Dir(name)).tracks(ctx, name)
		if holdsSecret(content, file.Tracked && shell.IsCode(name)) {
			s.doubt("reads " + strconv.Quote(name) + ", which seems to hold a key or a password")
		}
	}
	s.add(file)
}

func (s *survey) content(name string, info fs.FileInfo) ([]byte, bool) {
	if info.Mode().IsRegular() && info.Size() < int64(maxBytes-s.bytes) {
		if content, err := os.ReadFile(name); err == nil {
			s.bytes += len(content)
			return content, true
		}
	}
	s.doubt("reads " + strconv.Quote(name) + ", which the hook cannot check")
	return nil, false
}

func (s *survey) add(file client.SeenFile) {
	if !s.noted[file] {
		s.noted[file], s.Files = true, append(s.Files, file)
	}
}
