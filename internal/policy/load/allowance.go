package load

import (
	"path"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/shell"
)

// allowance reads the keys that make a value a shell command or a path. It returns nil for a field that has none of them.
func (l *loader) allowance(s section) *shell.Allowance {
	if !s.has("commands") && !s.unsure {
		s.refuse("it has no commands", "add commands: [], or a list of them", "tools", "tasks", "variables", "assume_folder")
	}
	if !slices.ContainsFunc([]string{"commands", "inside", "except", "readable", "protected", "access"}, s.has) {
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
	if s.has("protected") {
		a.Protected = append(shell.Names{}, l.fileNames(s, "protected")...)
	}
	if a.Access = shell.Access(s.oneOf("access", "read", "write", "patch")); a.Access != "" {
		s.require("inside", "access needs the project's folder, as in inside: /home/kim/shop")
	}
	if a.Access == shell.Patch {
		s.refuse("it is a patch", "use access: write for a command", "commands")
	}
	l.tools(a, s)
	return a
}

func (l *loader) tools(a *shell.Allowance, s section) {
	if s.has("tools") {
		known := shell.Tools()
		for _, n := range l.items(s.values["tools"]) {
			if !slices.Contains(known, n.Value) {
				l.fail(n, "put a program of your own under commands", "%.80q is not a tool whose arguments are known", n.Value)
			}
			a.Tools = append(a.Tools, n.Value)
		}
	}
	a.Tasks, a.Variables, a.AssumeFolder = l.fileNames(s, "tasks"), l.fileNames(s, "variables"), s.flag("assume_folder", false)
}

func (l *loader) fileNames(s section, key string) []string {
	names := s.list(key)
	for _, name := range names {
		if _, err := path.Match(name, ""); err != nil || strings.Contains(name, "/") {
			l.fail(s.values[key], "write a name with no slash, as in .env or \"*.pem\"", "%.80q is not a name", name)
		}
	}
	return names
}
