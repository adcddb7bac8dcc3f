package desk

import "github.com/countersign-project/countersign/internal/gate"

// On returns a Desk that proposes to another gate. It shares d's index and its
// models, and so their rate limits.
func (d *Desk) On(g *gate.Gate) *Desk {
	other := &Desk{o: d.o, drafter: d.drafter, classifier: d.classifier}
	other.o.Gate = g
	other.indexed, other.index = d.rules()
	return other
}
