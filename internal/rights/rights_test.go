package rights_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
)

func TestAStandingGrantCoversOneAgentOneBoringActionAndItsScope(t *testing.T) {
	inShop(t, func(s shop) {
		ctx := s.t.Context()
		tag := func(order int, tag string) string {
			return fmt.Sprintf(`{"action":"tag_order","args":{"order_id":%d,"tag":%q}}`, order, tag)
		}
		grant := approval.Standing{Agent: "bot", Action: "tag_order", Scope: map[string][]string{"tag": {"vip"}}, Until: s.Clock().Add(time.Hour)}
		for _, spoil := range []func(*approval.Standing){
			func(g *approval.Standing) { g.Action, g.Scope = "send_email", map[string][]string{"to": {"x"}} },
			func(g *approval.Standing) { g.Until = s.Clock().Add(8 * 24 * time.Hour) },
			func(g *approval.Standing) { g.Scope = nil },
			func(g *approval.Standing) { g.Agent = "" },
		} {
			bad := grant
			spoil(&bad)
			refused(s.t, "invalid_standing_grant")(s.GrantStanding(ctx, identity.Person(sam), bad))
		}
		refused(s.t, "not_asked")(s.GrantStanding(ctx, identity.Person(ana), grant))
		grant, err := s.GrantStanding(ctx, identity.Person(sam), grant)
		refused(s.t, "")(nil, err)

		s.is(s.run(s.ask(tag(1, "vip")), ""), approval.Executed)
		unspent := s.is(s.ask(tag(2, "vip")), approval.Approved)
		s.is(s.Ask(s.Agent("other"), tag(3, "vip")), approval.Pending)
		s.run(s.Yes(s.is(s.ask(tag(4, "fraud")), approval.Pending), sam), "")
		refused(s.t, "")(nil, s.RevokeStanding(ctx, identity.Person(sam), grant.ID))
		refused(s.t, "stale")(s.redeem(unspent))
		s.is(s.ask(tag(5, "vip")), approval.Pending)
	})
}

func TestAKeyHasOnlyItsRightsAndCanBeRevoked(t *testing.T) {
	inShop(t, func(s shop) {
		ctx := s.t.Context()
		secret := s.Key(identity.Key{Name: "reader", Actions: []string{"lookup_order"}})
		reader, err := s.Authenticate(ctx, secret)
		refused(s.t, "")(nil, err)
		for request, code := range map[string]string{
			`{"action":"lookup_order","args":{"order_id":1}}`:            "",
			`{"action":"lookup_order","intent":{"user":"a","text":"b"}}`: "intent_not_allowed",
			credit("ch_7", 1): "action_not_allowed",
		} {
			refused(s.t, code)(s.Propose(ctx, reader, gate.Submission{Request: gatetest.Request(s.t, request)}))
		}
		keys, err := s.Keys(ctx, identity.Person(ida))
		if err != nil || len(keys) != 2 || strings.Contains(fmt.Sprint(keys), secret[3:]) {
			s.t.Fatalf("keys: %v, %v", keys, err)
		}
		refused(s.t, "not_admin")(s.RevokeKey(ctx, identity.Person(ida), "reader"))
		refused(s.t, "")(s.RevokeKey(ctx, identity.Operator, "reader"))
		refused(s.t, "unauthenticated")(s.Authenticate(ctx, secret))
	})
}

func TestNobodyMakesAKeyThatAnswersForSomeoneElse(t *testing.T) {
	s := openShop(t)
	for _, c := range []struct {
		caller gate.Caller
		key    identity.Key
		code   string
	}{
		{identity.Person(sam), identity.Key{Name: "k", Reviewer: ana}, "not_yours"},
		{identity.Person(raj), identity.Key{Name: "k", Reviewer: ana}, "not_admin"},
		{identity.Person(ana), identity.Key{Name: "k"}, "not_admin"},
		{s.bot, identity.Key{Name: "k"}, "wrong_key"},
		{identity.Operator, identity.Key{Name: "desk:sales"}, "invalid_key"},
		{identity.Person(ana), identity.Key{Name: "k", Reviewer: ana}, ""},
	} {
		_, _, err := s.CreateKey(t.Context(), c.caller, c.key)
		refused(t, c.code)(nil, err)
	}
}
