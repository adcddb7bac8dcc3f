package source_test

import (
	"testing"

	"github.com/countersign-project/countersign/internal/source"
)

func TestTheTemplatesSourcesHaveRecords(t *testing.T) {
	for _, template := range []string{"rfq", "hr", "support"} {
		p, err := source.Open("../../templates/"+template+"/policy.yaml", source.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for name := range p.Rules().Policy.Sources {
			if p.Rules().Tables[name].Len() == 0 {
				t.Errorf("%s: %s has no records", template, name)
			}
		}
	}
}
