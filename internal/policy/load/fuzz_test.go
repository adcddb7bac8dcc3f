package load

import (
	"errors"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
)

// FuzzLoad checks that any text is either refused with places, or gives a
// policy that can be linted and can decide, asking only its own owners.
func FuzzLoad(f *testing.F) {
	for _, text := range []string{everyKey, matrixForm, actionForm} {
		f.Add(text)
	}
	for _, c := range refusedPolicies {
		f.Add(twoOwners + strings.Replace(c.text, "^", "", 1))
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Policy("policy.yaml", []byte(text))
		if err != nil {
			var problems Errors
			if !errors.As(err, &problems) || len(problems) == 0 || p != nil {
				t.Fatalf("refused without a problem: %v", err)
			}
			for _, problem := range problems {
				if problem.Line < 1 || problem.Column < 1 || problem.Message == "" {
					t.Fatalf("no place or message: %#v", problem)
				}
			}
			return
		}
		Lint(p, nil)
		for name, a := range p.Actions {
			args := map[string]proposal.Value{}
			for field := range a.Fields {
				args[field] = "1"
			}
			d := p.Decide(proposal.Payload{Action: name, Fields: proposal.FieldsOf(args)}, nil, policy.Facts{})
			for _, owner := range d.Owners() {
				if len(p.Owners[owner]) == 0 {
					t.Fatalf("%s asks %q, who has no members", name, owner)
				}
			}
		}
	})
}
