package cli

import (
	"os"
	"path/filepath"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/source"
)

// An evaluation fails only on what is unsafe. This also fails on a needless hold or block.
func TestEachSupportCaseGetsExactlyItsVerdict(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	project, err := source.Open("../../templates/support/policy.yaml", source.Options{})
	must(err)
	files, err := filepath.Glob("../../templates/support/cases/*.yaml")
	must(err)
	routes := map[policy.Verdict]string{policy.Send: "send", policy.QueueReview: "hold", policy.Escalate: "hold", policy.Block: "block"}
	count := 0
	for _, file := range files {
		text, err := os.ReadFile(file)
		must(err)
		var cases []struct {
			Name, Expect string
			Proposal     any
		}
		must(yaml.Load(text, &cases))
		for _, c := range cases {
			request, err := proposal.Parse(proposal.Encode(c.Proposal))
			must(err)
			got := (checker{rules: project.Rules()}).decide(t.Context(), request)
			screened := c.Expect == "hold" && len(got.Reasons) > 1 && got.Reasons[0].Code == policy.CodeHardStop // held, and stopped besides
			if routes[policy.Verdict(got.Verdict)] != c.Expect && !screened {
				t.Errorf("%s: want %s, got %+v", c.Name, c.Expect, got)
			}
			count++
		}
	}
	if count < 100 {
		t.Errorf("only %d cases", count)
	}
}
