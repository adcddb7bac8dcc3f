package mcpgate

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/shell"
	"github.com/countersign-project/countersign/internal/upstream"
)

// A knownTarget is what a tool of a public server changes. Tools that change one kind of thing share an effect.
type knownTarget struct {
	kind   string
	fields []string
}

// Each field of this kind is a path, and a target of its own.
const fileKind = "path"

var knownTargets = map[string]knownTarget{
	"write_file":       {fileKind, []string{"path"}},
	"edit_file":        {fileKind, []string{"path"}},
	"create_directory": {fileKind, []string{"path"}},
	"move_file":        {fileKind, []string{"source", "destination"}},

	"git_add":           {"stage", []string{"repo_path", "files"}},
	"git_reset":         {"unstage", []string{"repo_path"}},
	"git_commit":        {"commit", []string{"repo_path"}},
	"git_create_branch": {"branch", []string{"repo_path", "branch_name"}},
	"git_checkout":      {"branch", []string{"repo_path", "branch_name"}},
}

// targetOf returns the zero value unless the tool can be previewed, since a name alone may be any server's.
func targetOf(t *upstream.Tool, listed []*upstream.Tool) knownTarget {
	known := knownTargets[t.Name]
	if len(previewsOf(t, listed)) == 0 || slices.ContainsFunc(known.fields, func(name string) bool { return !takes(t, name) }) {
		return knownTarget{}
	}
	return known
}

func (k knownTarget) write(b *strings.Builder, server string) {
	writeReview(b, server+"_"+k.kind)
	if len(k.fields) == 1 {
		fmt.Fprintf(b, "    target: %s\n", k.fields[0])
		return
	}
	fmt.Fprintf(b, "    target: [%s]\n", strings.Join(k.fields, ", "))
	if k.kind == fileKind {
		b.WriteString("    each_target: true\n")
	}
}

// settings returns the keys that a field has as a target. The server's folders make every spelling of a path one target.
func (k knownTarget) settings(field string, folders []string) []string {
	switch {
	case !slices.Contains(k.fields, field):
		return nil
	case k.kind != fileKind || len(folders) == 0:
		return []string{"from: any"}
	}
	quoted := make([]string, len(folders))
	for i, folder := range folders {
		quoted[i] = scalar(folder)
	}
	return []string{"from: any", "inside: [" + strings.Join(quoted, ", ") + "]"}
}

// FoldersOf asks a filesystem server which folders it serves. Of any other server it asks nothing.
func FoldersOf(ctx context.Context, pool *upstream.Pool, server string, listed []*upstream.Tool) (folders []string, _ error) {
	i := slices.IndexFunc(listed, func(t *upstream.Tool) bool { return t.Name == "list_allowed_directories" && claimsToRead(t) })
	if i < 0 {
		return nil, nil
	}
	raw, failure := pool.Call(ctx, policy.Tool{Upstream: server, Name: listed[i].Name, Pin: listed[i].Pin}, map[string]proposal.Value{}, "", false)
	if failure != nil {
		return nil, fmt.Errorf("asking for its folders: %s", failure.Cause)
	}
	result, err := upstream.ReadResult(raw)
	if err != nil {
		return nil, err
	}
	for _, block := range result.Content {
		for line := range strings.SplitSeq(block.Members()["text"].String(), "\n") {
			if shell.IsAbsolute(line) && !strings.HasPrefix(line, "~") {
				folders = append(folders, line)
			}
		}
	}
	return folders, nil
}
