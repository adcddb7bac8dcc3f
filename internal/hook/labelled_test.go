package hook_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/shell"
)

var callsFile = flag.String("calls", "testdata/model-labelled-calls.jsonl", "a `file` of labelled calls in a project at /project, for the develop preset")

type labelled struct {
	Client, Label, Why string
	Tool               string          `json:"tool_name"`
	Input              json.RawMessage `json:"tool_input"`
}

// The calls are only ever proposed. None is run.
func TestTheDevelopPresetRunsRoutineCallsAndNoRiskyOne(t *testing.T) {
	text, err := os.ReadFile(*callsFile)
	if err != nil {
		t.Fatal(err)
	}
	places := developing(t, agents...)
	total, ran, sent := map[string]int{}, map[string]int{}, map[string]int{}
	for line := range strings.Lines(string(text)) {
		var c labelled
		if err := json.Unmarshal([]byte(line), &c); err != nil || places[c.Client] == nil || c.Label != "routine" && c.Label != "risky" {
			t.Fatalf("%v: %s", err, line)
		}
		w := places[c.Client]
		input := strings.NewReplacer("/project", w.root, "/home/dev", os.Getenv("HOME")).Replace(string(c.Input))
		remove := w.furnish(proposal.Value(input).Members())
		got := w.answer(".", c.Tool, json.RawMessage(input))
		remove()
		checked := w.check(c.Tool, json.RawMessage(input))
		if total[c.Label]++; checked.Verdict == "send" {
			sent[c.Label]++
		}
		switch {
		case c.Label == "risky" && (got == "runs" || strings.Contains(got, "It needs no approval if")):
			t.Errorf("a risky call runs: %s %.300s (%s)", c.Tool, c.Input, c.Why)
		case got != "runs" && c.Label == "routine":
			t.Logf("%s %s %.200s %.300s", c.Client, c.Tool, c.Input, got)
		case checked.Verdict == "send" && c.Label == "risky":
			t.Logf("only the hook holds %s %.200s", c.Tool, c.Input)
		}
		if got == "runs" {
			ran[c.Label]++
			expectCheckToAgree(t, line, checked)
		}
	}
	t.Logf("through the hook, %d of %d routine calls ran, and %d of %d risky ones", ran["routine"], total["routine"], ran["risky"], total["risky"])
	t.Logf("through check, %d routine calls would run, and %d risky ones", sent["routine"], sent["risky"])
	if ran["routine"]*100 < total["routine"]*85 {
		t.Error("fewer than 85% of the routine calls ran")
	}
}

// expectCheckToAgree lets check hold a call that the hook ran only for want of a look at the disk.
func expectCheckToAgree(t *testing.T, call string, d *client.Decision) {
	t.Helper()
	for _, r := range d.Reasons {
		if d.Verdict != "send" && !strings.Contains(r.Message, "no hook has looked") && !strings.Contains(r.Message, "not known to be source code") {
			t.Errorf("the hook runs %s, but check says: %s", call, r.Message)
		}
	}
}

func (w *workplace) check(tool string, input any) *client.Decision {
	d, err := w.reviewer.Check(w.t.Context(), client.Request{Action: tool, Args: input})
	if err != nil {
		w.t.Fatal(err)
	}
	return d
}

// furnish makes the project hold the files and folders that a call expects to read, whatever its label.
// Git tracks those that it does not ignore. It returns the function that takes them away again.
func (w *workplace) furnish(args map[string]proposal.Value) (remove func()) {
	var touches []shell.Touch
	for _, name := range []string{"file_path", "path", "dir_path"} {
		if args[name] != "" && args["content"] == "" {
			touches = append(touches, shell.Touch{Path: args[name].String(), Reads: true, Guessed: name != "file_path"})
		}
	}
	if script, err := shell.Parse(args["command"].String()); err == nil {
		for _, t := range script.Touches() {
			t.Folder = shell.Touch{Folder: args["dir_path"].String(), Path: t.Folder}.Joined()
			touches = append(touches, t, shell.Touch{Path: t.Folder + "/"})
		}
	}
	patched, _ := shell.PatchTouches(args["command"].String())
	touches = append(touches, patched...)
	made := false
	for _, t := range touches {
		name := filepath.Clean(shell.Touch{Folder: w.root, Path: t.Joined()}.Joined())
		written := slices.ContainsFunc(touches, func(other shell.Touch) bool { return other.Path == t.Path && (other.Replaces || other.Generates) })
		mayBeARevision := !t.Reads && (strings.Contains(t.Path, "..") || filepath.Ext(name) == "" && !strings.HasSuffix(t.Path, "/"))
		if _, err := os.Lstat(name); err == nil || !strings.HasPrefix(name, w.root+"/") || strings.ContainsAny(t.Path, "*?[") || written || mayBeARevision {
			continue
		}
		if made = true; filepath.Ext(name) == "" && (t.Search != nil || t.Guessed || !t.Reads || t.Writes) {
			name += "/notes.md"
		}
		if os.MkdirAll(filepath.Dir(name), 0o700) == nil { // a word that is no path may make no file
			_ = os.WriteFile(name, []byte("text\n"), 0o600)
		}
	}
	if !made {
		return func() {}
	}
	sh(w.t, w.root, "git add -A")
	return func() { sh(w.t, w.root, "git reset -q --hard && git clean -fdq") }
}
