package hook

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// maxLinks is how many symbolic links Linux follows in one path.
const maxLinks = 40

// resolve returns where an absolute path leads, even if its end, or that of a link in it, does not exist yet.
func resolve(name string) string { return filepath.ToSlash(resolveWithin(name, maxLinks)) }

func resolveWithin(name string, links int) string {
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	folder, base := filepath.Split(strings.TrimRight(filepath.ToSlash(name), "/"))
	if folder == "" || base == "" {
		return name
	}
	folder = resolveWithin(folder, links)
	name = filepath.Join(folder, base)
	target, err := os.Readlink(name)
	if err != nil || links == 0 {
		return name
	}
	if !filepath.IsAbs(target) {
		target = folder + "/" + target
	}
	return resolveWithin(target, links/2) // halved, since a loop can pass through the folder and the target alike
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// settingsFiles decide whether the hook runs, and what it allows.
var settingsFiles = []string{
	".claude/settings.json", ".claude/settings.local.json", ".codex/hooks.json", ".codex/config.toml", ".gemini/settings.json",
	".mcp.json", "policy.yaml", "countersign.yaml",
}

// settingsAt returns the settings file that is a link to this file, or "" if there is none.
func (s *survey) settingsAt(file fs.FileInfo) string {
	if s.settings == nil {
		home, _ := os.UserHomeDir() // without one, no agent has settings there
		folders := []string{home}
		for folder := s.folder; filepath.Dir(folder) != folder; folder = filepath.Dir(folder) {
			folders = append(folders, folder)
		}
		s.settings = map[string]fs.FileInfo{}
		for _, folder := range folders {
			gitHooks, _ := fs.Glob(os.DirFS(folder), ".git/hooks/*") // the pattern is well-formed
			for _, name := range append(gitHooks, settingsFiles...) {
				if info, err := os.Stat(filepath.Join(folder, name)); err == nil {
					s.settings[filepath.ToSlash(filepath.Join(folder, name))] = info
				}
			}
		}
	}
	found := ""
	for name, info := range s.settings {
		if os.SameFile(file, info) {
			found = max(found, name)
		}
	}
	return found
}
