package gate_test

import (
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
)

func TestAGateWithoutARendererTakesNoAddressedReply(t *testing.T) {
	r := gatetest.New(t, map[string]string{"policy.yaml": gatetest.DeskPolicy}, func(o *gate.Options) { o.Renderer = nil })
	request := gatetest.Request(t, `{"to":"pat@buyer.example","body_template":"Thank you."}`)
	if filed, err := r.Propose(t.Context(), r.Agent("bot"), gate.Submission{Request: request}); err == nil || !strings.Contains(err.Error(), "renderer") {
		t.Fatalf("filed %+v: %v", filed.Proposal, err)
	}
}
