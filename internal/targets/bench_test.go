package targets_test

import (
	"testing"

	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/targets"
)

func BenchmarkHistoryOfABusyTarget(b *testing.B) {
	s := open(b, shopPolicy)
	for i := range 1000 {
		s.run(s.ask("credit", "ch_1", 1+i))
	}
	p := s.ask("refund", "ch_1", 5000)
	for b.Loop() {
		if h, err := targets.HistoryOf(b.Context(), s.Gate, identity.Person(sam), p); err != nil || !h.More {
			b.Fatal(err)
		}
	}
}
