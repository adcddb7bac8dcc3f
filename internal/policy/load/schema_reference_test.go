package load

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

// referenceExamples returns docs/policy.md, and each of its examples as a whole policy.
func referenceExamples(t *testing.T) (page string, examples []string) {
	text, err := os.ReadFile("../../../docs/policy.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		if !strings.HasPrefix(m[1], "version:") {
			m[1] = twoOwners + m[1]
		}
		examples = append(examples, m[1])
	}
	return string(text), examples
}

func TestTheReferenceHasEveryKeyAndItsExamplesLoad(t *testing.T) {
	page, examples := referenceExamples(t)
	for kind, keys := range languageKeys {
		for _, key := range keys {
			if !strings.Contains(page, "`"+key+"`") {
				t.Errorf("%s of %s is not in the reference", key, kind)
			}
		}
	}
	for _, example := range examples {
		loadText(t, example)
	}
}

func TestTheReferencesRulesMeanWhatTheySay(t *testing.T) {
	_, examples := referenceExamples(t)
	at := slices.IndexFunc(examples, func(text string) bool { return strings.Contains(text, "replace_parts") })
	records := record.Set{
		"customers": recordtest.Literal("customer | email", "c1 | Maya@buyer.example"),
		"parts":     recordtest.Literal("part | price", "lid | 20.10", "jar | 29.90", "box | 30"),
		"orders": recordtest.LiteralJSON(`{
			"new": {"customer": "c1", "parts": ["lid", "jar", "box"], "delivered_at": "2027-01-20T00:00:00Z"},
			"old": {"customer": "c1", "parts": ["lid"], "delivered_at": "2026-12-20T00:00:00Z"}}`),
	}
	replace := func(user, order, parts string) string {
		return `{"action":"replace_parts","args":{"order":"` + order + `","parts":` + parts + `},"intent":{"user":"` + user + `"}}`
	}
	expectMeanings(t, loadText(t, examples[at]), records, policy.Facts{Now: time.Date(2027, 2, 1, 0, 0, 0, 0, time.UTC)}, []meaning{
		{replace("maya@buyer.example", "new", `["lid","jar"]`), "send"},
		{replace("maya@buyer.example", "new", `["lid","box"]`), "queue_review lead"},
		{replace("maya@buyer.example", "old", `["lid"]`), "queue_review lead"},
		{replace("maya@buyer.example", "old", `["jar"]`), "block"},
		{replace("wen@buyer.example", "new", `["lid"]`), "block"},
		{replace("", "new", `["lid"]`), "escalate lead"},
	})
}
