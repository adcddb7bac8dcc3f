package load

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestNothingRidesOnATrustedTargetInTheShippedPolicies(t *testing.T) {
	var files []string
	for _, pattern := range []string{"templates/*/policy.yaml", "examples/policy.yaml", "examples/*/policy.yaml"} {
		found, _ := filepath.Glob("../../../" + pattern)
		if files = append(files, found...); len(found) == 0 {
			t.Fatalf("nothing is at %s", pattern)
		}
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, w := range Lint(loadText(t, string(text)), nil) {
			if slices.Contains([]string{"free_text_on_target", "delete_on_mention", "dotted_name", "sibling_target"}, w.Code) {
				t.Errorf("%s: %v", file, w)
			}
		}
	}
}
