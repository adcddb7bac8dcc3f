package mcpgate

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/upstream"
)

// A knownPreview is a call that shows what a tool of a public server would change.
type knownPreview struct {
	label, tool string
	args        map[string]string
	// settings are its other keys, one a line.
	settings []string
}

const (
	// As text, two files that are not UTF-8 can read the same.
	readsBytes = "read_media_file"

	noFile = `absent: [ENOENT, Parent directory does not exist]`
	// Reading a file moves its time of access.
	notAccessed = `ignore: [accessed]`
)

var (
	inRepository = map[string]string{"repo_path": "{repo_path}"}
	gitStatus    = knownPreview{"the state of the repository", "git_status", inRepository, nil}
	gitBranches  = knownPreview{"the branches, with * at the current one", "git_branch", map[string]string{"repo_path": "{repo_path}", "branch_type": "local"}, nil}
)

func pathAt(field string) map[string]string { return map[string]string{"path": "{" + field + "}"} }

// knownPreviews covers each tool that writes in @modelcontextprotocol/server-filesystem and mcp-server-git.
var knownPreviews = map[string][]knownPreview{
	"write_file":       {{"how {path} would change", readsBytes, pathAt("path"), []string{"against: content", noFile}}},
	"edit_file":        {{"how {path} would change", readsBytes, pathAt("path"), []string{"show: edits", "against: edits", noFile}}},
	"create_directory": {{"what is at {path}", "get_file_info", pathAt("path"), []string{noFile, `ignore: [accessed, modified, size]`}}},
	"move_file": {
		{"the source, {source}", "get_file_info", pathAt("source"), []string{noFile, notAccessed}},
		{"the destination, {destination}", "get_file_info", pathAt("destination"), []string{"show: overwrite", noFile, notAccessed}},
	},

	"git_commit":        {{"what would be committed", "git_diff_staged", inRepository, []string{"show: patch"}}, gitBranches},
	"git_reset":         {{"what would no longer be staged", "git_diff_staged", inRepository, []string{"show: patch"}}},
	"git_add":           {{"unstaged changes in all tracked files, though only {files} would be staged", "git_diff_unstaged", inRepository, []string{"show: patch"}}, gitStatus},
	"git_create_branch": {gitBranches},
	"git_checkout": {
		{"{branch_name} (−) beside the files as they are now (+)", "git_diff", map[string]string{"repo_path": "{repo_path}", "target": "{branch_name}"}, []string{"show: patch"}},
		gitStatus,
	},
}

var fieldInPreview = regexp.MustCompile(`\{(\w+)\}|^against: (\w+)`)

// reader returns the server's tool for the preview, if that says it only reads, and both tools have the arguments that it uses.
func (p knownPreview) reader(previewed *upstream.Tool, listed []*upstream.Tool) *upstream.Tool {
	i := slices.IndexFunc(listed, func(t *upstream.Tool) bool { return t.Name == p.tool })
	if i < 0 || listed[i].Annotations.Members()["readOnlyHint"] != "true" {
		return nil
	}
	for name := range p.args {
		if !takes(listed[i], name) {
			return nil
		}
	}
	for _, text := range slices.AppendSeq(slices.Clone(p.settings), maps.Values(p.args)) {
		if field := fieldInPreview.FindStringSubmatch(text); field != nil && !takes(previewed, field[1]+field[2]) {
			return nil
		}
	}
	return listed[i]
}

func takes(t *upstream.Tool, name string) bool {
	return t.InputSchema.Members()["properties"].Members()[name] != ""
}

// previewsOf returns those of a tool's known previews that its server can answer.
func previewsOf(t *upstream.Tool, listed []*upstream.Tool) (all []knownPreview) {
	for _, p := range knownPreviews[t.Name] {
		reader := p.reader(t, listed)
		// An older filesystem server gives the bytes of pictures and sounds alone.
		if p.tool == readsBytes && (reader == nil || !strings.Contains(string(reader.OutputSchema), `"resource"`)) {
			p.tool = "read_text_file"
			all = append(all, p, knownPreview{"the size and dates of {path}", "get_file_info", p.args, []string{noFile, notAccessed}})
		} else {
			all = append(all, p)
		}
	}
	return slices.DeleteFunc(all, func(p knownPreview) bool { return p.reader(t, listed) == nil })
}

func writePreviews(b *strings.Builder, server string, t *upstream.Tool, listed []*upstream.Tool) {
	key := "    preview:\n"
	for _, p := range previewsOf(t, listed) {
		reader := p.reader(t, listed)
		var args []string
		for _, name := range slices.Sorted(maps.Keys(p.args)) {
			args = append(args, name+": "+scalar(p.args[name]))
		}
		fmt.Fprintf(b, "%s      - label: %s\n        tool:\n          upstream: %s\n          name: %s\n          pin: %s\n        args: { %s }\n",
			key, scalar(p.label), scalar(server), p.tool, reader.Pin, strings.Join(args, ", "))
		for _, setting := range p.settings {
			b.WriteString("        " + setting + "\n")
		}
		key = ""
	}
}
