// Package templates holds the projects that "countersign init" writes.
package templates

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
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

// Write copies a template into dir, which it creates if need be, and adds a
// .gitignore if dir has none. If one of the template's files is there already,
// it writes nothing and returns an error that is fs.ErrExist.
func Write(name, dir string) error {
	if !slices.Contains(Names(), name) {
		return fmt.Errorf("there is no template %q: choose from %s", name, strings.Join(Names(), ", "))
	}
	files, err := fs.Sub(FS, name)
	if err != nil {
		return err
	}
	err = fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		path = filepath.Join(dir, filepath.FromSlash(path))
		if info, err := os.Stat(path); err == nil && (!entry.IsDir() || !info.IsDir()) {
			return fmt.Errorf("%s: %w", path, fs.ErrExist)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, files); err != nil {
		return err
	}
	ignore := filepath.Join(dir, ".gitignore")
	if _, err := os.Lstat(ignore); err == nil {
		return nil
	}
	return os.WriteFile(ignore, []byte(gitignore), 0o666)
}
