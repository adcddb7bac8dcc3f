// Package templates holds the projects that "countersign init" writes.
package templates

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// FS holds one folder for each template.
//
//go:embed rfq hr support
var FS embed.FS

const gitignore = "# The database, the signing key and mail stay out of version control.\n.countersign/\n/inbox/\n.env\n"

// Names lists the templates.
func Names() []string { return []string{"rfq", "hr", "support"} }

// Files returns the files of a template, by their paths with slashes.
func Files(name string) (map[string][]byte, error) {
	if !slices.Contains(Names(), name) {
		return nil, fmt.Errorf("there is no template %q: choose from %s", name, strings.Join(Names(), ", "))
	}
	files := map[string][]byte{}
	return files, fs.WalkDir(FS, name, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(path, name+"/")], err = FS.ReadFile(path)
		}
		return err
	})
}

// Write copies a template into dir, as WriteFiles does.
func Write(name, dir string) error {
	files, err := Files(name)
	if err != nil {
		return err
	}
	return WriteFiles(files, dir)
}

// WriteFiles writes a project into dir, which it creates if need be, and adds a
// .gitignore if dir has none. If one of the files is there already, it writes
// nothing and returns an error that is fs.ErrExist.
func WriteFiles(files map[string][]byte, dir string) error {
	paths := slices.Sorted(maps.Keys(files))
	for _, file := range paths {
		for name := file; ; name = path.Dir(name) {
			at := filepath.Join(dir, filepath.FromSlash(name))
			if info, err := os.Stat(at); err == nil && (name == file || !info.IsDir()) {
				return fmt.Errorf("%s: %w", at, fs.ErrExist)
			}
			if name == "." {
				break
			}
		}
	}
	for _, file := range paths {
		at := filepath.Join(dir, filepath.FromSlash(file))
		if err := os.MkdirAll(filepath.Dir(at), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(at, files[file], 0o666); err != nil {
			return err
		}
	}
	ignore := filepath.Join(dir, ".gitignore")
	if _, err := os.Lstat(ignore); err == nil {
		return nil
	}
	return os.WriteFile(ignore, []byte(gitignore), 0o666)
}
