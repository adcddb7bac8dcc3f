package card

import (
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
)

func TestASummaryGivesASentenceOnceHoweverManyTopicsItTouches(t *testing.T) {
	sentence := func(topic string) Field {
		return Field{Label: topic, Value: "USD 4 each, net 60.", Tier: policy.Review}
	}
	if got := commitments([]Field{sentence("Payment terms"), sentence("Unit price")}); got != "Payment terms: USD 4 each, net 60." {
		t.Error(got)
	}
}
