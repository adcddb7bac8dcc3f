package hook

import (
	"cmp"
	"context"
	"path"
	"runtime"
	"strings"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/shell"
)

// look finds the files that a call reaches. Whether they may be reached is for the policy to say.
func (a Agent) look(ctx context.Context, c call) *client.Seen {
	s := newSurvey(c.folder)
	touches, known := c.touches()
	s.Looked, s.Hidden, s.Session = known, a.hides && c.tool == "Bash", c.session
	if a.runsOtherShell(c.tool, runtime.GOOS) {
		s.doubt("is run by PowerShell or cmd, whose commands the gate cannot read")
	}
	for _, t := range touches {
		s.follow(ctx, t)
	}
	s.checkPolicyText(c.text("file_path"), []byte(c.text("content")))
	return &s.Seen
}

// runsOtherShell reports whether a tool's command is read by something else than bash or its kin.
// On Windows, only Claude Code's Bash is.
func (a Agent) runsOtherShell(tool, system string) bool {
	return tool == "PowerShell" || system == "windows" && (tool == "run_shell_command" || tool == "Bash" && a.hides)
}

// touches returns the paths in a call, and false if the tool is not known.
func (c call) touches() (touches []shell.Touch, known bool) {
	each := func(paths []string, how shell.Touch) []shell.Touch {
		for _, name := range paths {
			how.Path = strings.TrimSpace(name) // as file tools do
			touches = append(touches, how)
		}
		return touches
	}
	folder := cmp.Or(c.text("dir_path"), ".")
	if c.tool == "Glob" || c.tool == "Grep" {
		folder = cmp.Or(c.text("path"), ".")
	}
	switch c.tool {
	case "Bash", "Monitor", "run_shell_command":
		script, err := shell.Parse(c.text("command"))
		if err != nil {
			return nil, false
		}
		for _, t := range script.Touches() {
			t.Folder = shell.Touch{Folder: folder, Path: t.Folder}.Joined()
			touches = append(touches, t)
		}
		return append(touches, shell.Touch{Path: folder}), true
	case "Read", "read_file", "view_image":
		return each(c.texts("file_path", "absolute_path", "path"), shell.Touch{Reads: true}), true
	case "Write", "Edit", "MultiEdit", "NotebookEdit", "write_file", "replace":
		return each(c.texts("file_path", "notebook_path"), shell.Touch{Writes: true}), true
	case "apply_patch":
		touches, _ = shell.PatchTouches(c.text("command")) // the server reads the patch too
		return touches, true
	case "Glob", "glob", "list_directory":
		start, _ := splitGlob(c.text("pattern"))
		return each([]string{start}, shell.Touch{Folder: folder}), true
	case "Grep":
		return each([]string{folder}, shell.Touch{Reads: true, Search: shell.NewSearch(c.texts("pattern"), c.texts("glob"), true)}), true
	case "grep_search", "search_file_content":
		// Gemini CLI's names for these depend on its release, and one that it ignores must narrow nothing.
		ignores := c.member("no_ignore") == "" && shell.NewSearch(nil, c.texts("include", "include_pattern"), true).Ignores
		return each(append(c.texts("path"), folder), shell.Touch{Reads: true, Search: shell.NewSearch(c.texts("pattern"), nil, ignores)}), true
	case "read_many_files":
		for _, glob := range c.texts("include", "paths") {
			start, wild := splitGlob(glob)
			how := shell.Touch{Reads: true, Search: &shell.Search{}} // it reads a folder whole
			if wild {
				how.Search = shell.NewSearch(nil, []string{glob}, false)
			}
			how.Search.Follows = true
			each([]string{start}, how)
		}
		return touches, true
	}
	return nil, false
}

// splitGlob returns the folder under which all of a pattern's matches lie, or the path if it is no pattern.
func splitGlob(glob string) (start string, wild bool) {
	at := strings.IndexAny(glob, "*?[{(!")
	if at < 0 {
		return cmp.Or(glob, "."), false
	}
	start, _ = path.Split(glob[:at])
	return cmp.Or(start, "."), true
}

func (c call) member(name string) proposal.Value { return proposal.Value(c.input).Members()[name] }

func (c call) text(name string) string { return strings.Join(c.texts(name), " ") }

// texts returns the texts under these names, each alone or in a list.
func (c call) texts(names ...string) (texts []string) {
	for _, name := range names {
		value := c.member(name)
		for _, v := range append(value.Items(), value) {
			if v.Kind() == proposal.String {
				texts = append(texts, v.String())
			}
		}
	}
	return texts
}
