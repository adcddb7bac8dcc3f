package card_test

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/card"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/preview"
)

func TestEachKindOfPreviewIsPutInWords(t *testing.T) {
	var long strings.Builder
	for i := range 30 {
		long.WriteString("line " + strconv.Itoa(i+1) + "\n")
	}
	says := func(text string) preview.Answer { return preview.Answer{Text: text} }
	const edits = "show: edits, against: v"
	cases := []struct {
		settings, value string
		answer          preview.Answer
		wants           []string
	}{
		{"against: v", strconv.Quote(strings.Replace(long.String(), "line 15", "half", 1)), says(long.String()),
			[]string{"removes 1 of 30 lines, and adds 1", "@ 11 unchanged lines", "  line 12", "- line 15", "+ half", "  line 18", "@ 12 unchanged lines"}},
		{"against: v", `"{\"a\":1}"`, says(`{"a": 1}`), []string{`- {"a":⟨1 space⟩1}`, `+ {"a":1}`}},
		{"against: v.text, label: 'page {v.id}'", `{"id": 7, "text": "b"}`, says("a"), []string{"Page “7”:", "- a", "+ b"}},
		{"against: v", `"a"`, says("a"), []string{"changes nothing"}},
		{"against: v, pick: data.rules", `[]`, says(`{"data": {"rules": ["a"]}}`), []string{"! This overwrites everything", `-   "a"`, "+ []"}},
		{"against: v, pick: data.rules", `[]`, says(`{"data": {}}`), []string{"! This preview failed", "has no data.rules"}},
		{"against: v", `"a"`, says("\x00PNG"), []string{"! This overwrites something", "not text"}},
		{"against: v", `"a"`, says(strings.Repeat("a", preview.MaxKept+1)), []string{"! This overwrites something", "256 KiB"}},
		{"against: v", `"a"`, says(strings.Repeat("a", preview.MaxAnswer+1)), []string{"! This preview failed", "16 MiB"}},
		{"against: v, absent: ENOENT", `"a"`, preview.Answer{Refusal: "EACCES: open 'ENOENT'"}, []string{"! This preview failed", "EACCES"}},
		{edits, `[{"old": "b", "new": "c"}, {"old": "c", "new": "d"}]`, says("a\nb\nz\n"), []string{"  a", "- b", "+ d"}},
		{edits, `[{"old": "b", "new": "c"}]`, says("b\r\nb\r\nz\r\n"), []string{"Windows line endings", "stands in 2 places", "- b"}},
		{edits, `[{"old": " b", "new": "c"}]`, says("\tb\n"), []string{"! The old text of edit 1 is not there", "> \tb"}},
		{edits, `[]`, preview.Answer{Text: "caf\xe9", Exact: true}, []string{"! This will damage every character", "it is not UTF-8 text."}},
		{edits, `[]`, says("caf\ufffd"), []string{"! This will damage every character", "cannot tell if those characters change"}},
		{edits, `[]`, says("a"), []string{"changes nothing"}},
		{edits, `[1]`, says("a"), []string{"cannot be worked out"}},
		{"show: count, label: orders to delete", `1`, says(`[{"id": 1}, {"id": 2}]`), []string{"Orders to delete:", "The count is 2."}},
		{"show: count, pick: n", `1`, preview.Answer{Text: "Many", Structured: `{"n": 4120}`}, []string{"The count is 4120."}},
		{"show: count", `1`, says(""), []string{"! This preview failed", "neither a list nor a whole number"}},
		{"show: overwrite, absent: 404, ignore: at", `1`, says(`{"at": 5, "size": 7}`), []string{"may overwrite it.\n  | size: 7\n"}},
		{"ignore: at", `1`, says("size: 7\nat: noon\nkind: \u202efile"), []string{"> size: 7\n  | > kind: ⟨U+202E⟩file"}},
		{"show: patch", `1`, says("Staged changes:\n"), []string{"There is no difference."}},
		{"show: patch", `1`, says("diff --git a/x b/x\nindex 1..2\n--- a/x\n+++ b/x\n@@ -1,2 +1,2 @@\n--- a\n+++ b\n index 3\ndiff --git a/y b/y\nBinary files differ"),
			[]string{"In 2 files", "@ File x\n  | @ From line 1\n  | - -- a\n  | + ++ b\n  |   index 3\n  | @ File y\n  | @ Binary files differ"}},
	}
	policy := "version: 1\nowners: { dev: dev@shop.example }\nactions:\n"
	for i, c := range cases {
		policy += "  a" + strconv.Itoa(i) + ": { tier: review, fields: { v: {} }, preview: { http: '" + strconv.Itoa(i) + "', " + c.settings + " } }\n"
	}
	rig := gatetest.New(t, map[string]string{"policy.yaml": policy}, func(o *gate.Options) {
		o.Preview = func(_ context.Context, call preview.Call) preview.Answer {
			i, _ := strconv.Atoi(call.HTTP)
			return cases[i].answer
		}
	})
	bot := rig.Agent("bot")
	for i, c := range cases {
		t.Run(c.wants[0], func(t *testing.T) {
			p := rig.Ask(bot, `{"action": "a`+strconv.Itoa(i)+`", "args": {"v": `+c.value+`}}`)
			expectInOrder(t, card.Of(p, rig.Options.Project.Rules().Policy).Text(), c.wants...)
		})
	}
}
