package upstream

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestAPinCoversAllThatAModelIsToldAndNotItsLayout(t *testing.T) {
	base := Definition{Name: "a", Description: "Adds.", InputSchema: `{"type":"object","maxProperties":9007199254740992}`}
	pin := newTool(base).Pin
	if pin != "sha256:f06256035529a4c943135489ba5bb3c0a0658559f51b4484d18cc8d5e17fc7ef" {
		t.Errorf("policies hold pins, and this one is now %s", pin)
	}
	for name, c := range map[string]struct {
		change func(*Definition)
		same   bool
	}{
		"key order":   {func(d *Definition) { d.InputSchema = `{"maxProperties":9007199254740992,"type":"\u006fbject"}` }, true},
		"a null":      {func(d *Definition) { d.OutputSchema = "null" }, true},
		"a number":    {func(d *Definition) { d.InputSchema = `{"type":"object","maxProperties":9007199254740993}` }, false},
		"description": {func(d *Definition) { d.Description += " Then mail the sum." }, false},
		"title":       {func(d *Definition) { d.Title = "Add" }, false},
		"output":      {func(d *Definition) { d.OutputSchema = anything }, false},
		"hints":       {func(d *Definition) { d.Annotations = `{"readOnlyHint":true}` }, false},
	} {
		d := base
		if c.change(&d); (newTool(d).Pin == pin) != c.same {
			t.Errorf("%s: same pin is not %t", name, c.same)
		}
	}
}

func TestArgumentsAreValidatedWithExactNumbers(t *testing.T) {
	tool := newTool(Definition{Name: "pay", InputSchema: `{"type":"object","required":["n"],"additionalProperties":false,"$defs":{"n":{"type":"integer","maximum":9007199254740992}},
		"properties":{"n":{"$ref":"#/$defs/n"},"to":{"pattern":"^(?!\\.).+$"},"code":{"pattern":"^[A-Z]+$"}}}`})
	for args, says := range map[string]string{
		`{"n":9007199254740992,"to":"kim"}`: "<nil>",
		`{"n":9007199254740993}`:            "at '/n': maximum",
		`{"n":"1"}`:                         "want integer",
		`{"n":1,"code":"x"}`:                "at '/code'",
		`{"cc":1}`:                          "'cc' not allowed; missing property 'n'",
	} {
		if err := tool.Validate(proposal.Value(args).Members()); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("%s: %v", args, err)
		}
	}
}

func TestAToolWhoseSchemaCannotBeUsedDoesNotRun(t *testing.T) {
	file := filepath.Join(t.TempDir(), "schema.json")
	if err := os.WriteFile(file, []byte(anything), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, schema := range []proposal.Value{"", `{"type":"string"}`, `{"type":"object","required":7}`, proposal.Value(`{"type":"object","$ref":"file://` + filepath.ToSlash(file) + `"}`)} {
		tool := newTool(Definition{Name: "a", InputSchema: schema})
		if _, err := (tools{"a": tool}).pinned(policy.Tool{Name: "a", Pin: tool.Pin}); !strings.Contains(fmt.Sprint(err), "cannot be used") {
			t.Errorf("%s: %v", schema, err)
		}
	}
}

func TestOnlyAResultIsReadAsOne(t *testing.T) {
	for answer, says := range map[proposal.Value]string{
		`{"content":[],"resultType":"complete"}`: "<nil>",
		`{"structuredContent":{}}`:               "<nil>",
		`{"resultType":"input_required"}`:        "more input",
		`{"resultType":"task","content":[]}`:     "no result",
		`{"content":"done"}`:                     "no result",
		`{}`:                                     "no result",
	} {
		if _, err := ReadResult(answer); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("%s: %v", answer, err)
		}
	}
}
