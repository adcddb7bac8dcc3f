package rights_test

import (
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

func TestAStandingGrantThatCanCoverNothingIsRefused(t *testing.T) {
	const risk = "approver: lead, risk: { reversible: true, blast_radius: one, cost: none, external: false }"
	rig := gatetest.New(t, map[string]string{"policy.yaml": `version: 1
owners: { lead: [sam@shop.example, lee@shop.example], finance: ana@shop.example }
actions:
  tag:    { tier: review, ` + risk + `, fields: { tag: { allowed: [vip] }, order: { type: integer } } }
  read:   { tier: auto, ` + risk + `, fields: { tag: {} } }
  paired: { tier: review, quorum: 2, ` + risk + `, fields: { tag: {} } }
  shared: { tier: review, ` + risk + `, fields: { tag: {}, terms: { tier: review, approver: finance, required: true } } }
  banned: { tier: never, ` + risk + `, fields: { tag: {} } }
`})
	rig.Key(identity.Key{Name: "bot"})
	rig.Key(identity.Key{Name: "reader", Actions: []string{"read"}})
	for why, spoil := range map[string]func(*approval.Standing){
		"":                        func(*approval.Standing) {},
		`key named "bto"`:         func(s *approval.Standing) { s.Agent = "bto" },
		"may not propose":         func(s *approval.Standing) { s.Agent = "reader" },
		"may not name a scope":    func(s *approval.Standing) { s.Tenant = "acme" },
		"the tag can be none":     func(s *approval.Standing) { s.Scope["tag"] = []string{"VIP"} },
		"the order can be none":   func(s *approval.Standing) { s.Scope["order"] = []string{"first"} },
		"no routine approval":     func(s *approval.Standing) { s.Action = "read" },
		"needs 2 people":          func(s *approval.Standing) { s.Action = "paired" },
		"more than your approval": func(s *approval.Standing) { s.Action = "shared" },
		"no plain approval":       func(s *approval.Standing) { s.Action = "banned" },
	} {
		grant := approval.Standing{Agent: "bot", Action: "tag", Scope: map[string][]string{"tag": {"vip"}}, Until: rig.Clock().Add(time.Hour)}
		spoil(&grant)
		_, err := rights.Of(rig.Gate).GrantStanding(t.Context(), identity.Person("sam@shop.example"), grant)
		if (err == nil) != (why == "") || err != nil && !strings.Contains(err.Error(), why) {
			t.Errorf("got %v, want a refusal that says %q", err, why)
		}
	}
}
