package mcpgate

import (
	"testing"

	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestTheSchemaDescribesObjectsAndLists(t *testing.T) {
	pol, err := load.Policy("policy.yaml", []byte(`
version: 1
owners: { lead: sam@shop.example }
actions:
  pay:
    tier: review
    target: payouts[].to
    amount: payouts[].sum
    fields:
      payouts: { items: { fields: { to: { type: string }, sum: { required: false }, fee: { tier: never } } } }
      user.name: {}
`))
	if err != nil {
		t.Fatal(err)
	}
	const want = `{"type": "object", "required": ["payouts"], "properties": {
		"user.name": {"description": "user.name."},
		"payouts": {"type": "array", "description": "payouts.", "items": {"type": "object", "description": "payouts.", "required": ["to"],
			"properties": {"to": {"type": "string", "description": "to."}, "sum": {"description": "sum."}}}}}}`
	if got := proposal.Value(proposal.Encode(schemaOf(pol.Actions["pay"]))); !proposal.Same(got, want) {
		t.Errorf("got %s", got)
	}
}
