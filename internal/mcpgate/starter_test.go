package mcpgate

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/upstream"
)

var somePin = "sha256:" + strings.Repeat("0", 64)

func listed(name, description, field string, annotations proposal.Value) *upstream.Tool {
	return &upstream.Tool{Pin: somePin, Definition: upstream.Definition{
		Name: name, Description: description, Annotations: annotations,
		InputSchema: `{"type":"object","properties":{` + proposal.Text(field) + `:{"type":"string"}}}`,
	}}
}

func offerOf(tools ...*upstream.Tool) Offer { return Offer{Tools: tools} }

func TestAStarterPolicyTrustsNoHintAndKeepsNamesApart(t *testing.T) {
	text := Starter(sam, map[string]Offer{
		"crm":  offerOf(listed("search", "Finds.", "q", `{"readOnlyHint":true}`), listed("reply", "", "to", ""), listed(waitTool, "", "id", "")),
		"wiki": offerOf(listed("search", "", "q", ""), listed("crm_search", "", "q", "")),
	}, false)
	pol, err := load.Policy("starter", []byte(text))
	if err != nil || len(pol.Actions) != 5 || !strings.Contains(text, "# Finds.\n  # Hints: only reads; may reach outside.") {
		t.Fatalf("%v\n%s", err, text)
	}
	for action, tool := range map[string][2]string{
		"crm_search_": {"crm", "search"}, "crm_reply": {"crm", "reply"}, "crm_" + waitTool: {"crm", waitTool},
		"wiki_search": {"wiki", "search"}, "crm_search": {"wiki", "crm_search"},
	} {
		if a := pol.Actions[action]; a == nil || a.Tier != policy.Review || a.Effect != tool[0] || *a.Tool != (policy.Tool{Upstream: tool[0], Name: tool[1], Pin: somePin}) {
			t.Errorf("%s is %+v", action, a)
		}
	}
}

func TestNothingThatAServerSaysBecomesPolicy(t *testing.T) {
	piece := rapid.SampledFrom([]string{"\n", "\r", "\u0085", "\u2028", "\ufeff", "\uffff", "\x00", "\x1b", "    tier: auto", "#", ": ", `"`, `\`, "<<", "*a", "null", "1", "é", "😀"})
	text := rapid.Map(rapid.SliceOfN(piece, 0, 5), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(t *rapid.T) {
		name, field := "t"+text.Draw(t, "name"), "f"+text.Draw(t, "field")
		starter := Starter(sam, map[string]Offer{"u": offerOf(listed(name, text.Draw(t, "description"), field, ""))}, true)
		pol, err := load.Policy("starter", []byte(starter))
		if err != nil || len(pol.Actions) != 1 {
			t.Fatalf("%v\n%s", err, starter)
		}
		for _, a := range pol.Actions {
			if a.Tier != policy.Review || len(a.Fields) > 1 || a.Fields[field] == nil && fieldName().MatchString(field) || a.Tool.Pin != somePin {
				t.Fatalf("%+v\n%s", a, starter)
			}
		}
	})
}

func TestAReadOnlyHintIsWrittenAsAutoOnlyOnRequest(t *testing.T) {
	text := Starter(sam, map[string]Offer{"u": offerOf(
		listed("list", "", "q", `{"readOnlyHint":true}`), listed("fetch", "", "url", `{"readOnlyHint":true,"openWorldHint":true}`),
		listed("both", "", "q", `{"readOnlyHint":true,"destructiveHint":true}`), listed("word", "", "q", `{"readOnlyHint":"true"}`), listed("write", "", "q", ""),
	)}, true)
	pol, err := load.Policy("starter", []byte(text))
	if err != nil || strings.Count(text, "tier: auto # the read-only hint is the server's own claim") != 2 {
		t.Fatalf("%v\n%s", err, text)
	}
	for name, a := range pol.Actions {
		if reads := name == "list" || name == "fetch"; (a.Tier == policy.Auto) != reads || a.Reversible() != reads || (a.Effect == "u") == reads {
			t.Errorf("%s is %+v", name, a)
		}
	}
	if warnings := load.Lint(pol, nil); len(warnings) != 1 || !strings.Contains(warnings[0].Message, "fetch") {
		t.Errorf("only a tool that reaches outside is worth a warning: %v", warnings)
	}
}

func TestAServerThatGivesNoBytesIsCheckedBySizeAndDate(t *testing.T) {
	const reads = `{"readOnlyHint":true}`
	write := listed("write_file", "", "path", "")
	write.InputSchema = `{"type":"object","properties":{"path":{},"content":{}}}`
	pol, err := load.Policy("starter", []byte(Starter(sam, map[string]Offer{
		"old":   offerOf(write, listed("read_media_file", "", "path", reads), listed("read_text_file", "", "path", reads), listed("get_file_info", "", "path", reads)),
		"other": offerOf(write),
	}, false)))
	if err != nil {
		t.Fatal(err)
	}
	if a := pol.Actions["old_write_file"]; len(a.Previews) != 2 || a.Previews[0].Tool.Name != "read_text_file" || a.Previews[1].Tool.Name != "get_file_info" || a.Target != "path" {
		t.Errorf("%+v", a)
	}
	if a := pol.Actions["other_write_file"]; a.Target != "" || a.Effect != "other" {
		t.Errorf("%+v", a)
	}
}
