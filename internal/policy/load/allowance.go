package load

import (
	"path"
	"strings"

	"github.com/countersign-project/countersign/internal/shell"
)

// allowance reads commands, inside, except and readable. It returns nil for a field that has none of them.
func (l *loader) allowance(s section) *shell.Allowance {
	if !s.has("commands") && !s.has("inside") && !s.has("except") && !s.has("readable") {
		return nil
	}
	a := &shell.Allowance{}
	if s.has("commands") {
		a.Commands = [][]string{}
	}
	for _, start := range s.list("commands") {
		words := strings.Fields(start)
		if len(words) == 0 || strings.ContainsAny(start, "*?;|&<>$`'\"") {
			l.fail(s.values["commands"], "write the plain words that it starts with, as in git status", "%.80q is not the start of a command", start)
		}
		a.Commands = append(a.Commands, words)
	}
	for _, folder := range s.list("inside") {
		if !shell.IsAbsolute(folder) || strings.HasPrefix(folder, "~") {
			l.fail(s.values["inside"], "write it in full, as in /home/kim/shop", "%.80q is not an absolute folder", folder)
		}
		a.Inside = append(a.Inside, shell.Clean(folder))
	}
	if s.has("inside") && len(a.Inside) == 0 {
		l.fail(s.values["inside"], "list the folders, or remove inside to allow any", "inside is empty")
	}
	a.Except, a.Readable = l.fileNames(s, "except"), l.fileNames(s, "readable")
	return a
}

func (l *loader) fileNames(s section, key string) []string {
	names := s.list(key)
	for _, name := range names {
		if _, err := path.Match(name, ""); err != nil || strings.Contains(name, "/") {
			l.fail(s.values[key], "write the name of a file or folder with no slash, as in .env or \"*.pem\"", "%.80q is not a name", name)
		}
	}
	return names
}
