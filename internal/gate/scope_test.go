package gate_test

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

// from makes a request a user's, in a scope. Either may be empty.
func from(user, scope, request string) string {
	if user != "" {
		request = fmt.Sprintf(`{"intent":{"user":%q,"text":"please"},`, user) + request[1:]
	}
	return fmt.Sprintf(`{"scope":%q,`, scope) + request[1:]
}

func TestUsersAndTenantsShareNoProposal(t *testing.T) {
	inShop(t, func(s shop) {
		for _, key := range []string{"", "the same key"} {
			seen := map[string]bool{}
			for _, who := range [][2]string{{"", ""}, {"aB", ""}, {"Ab", ""}, {"aB", "acme"}, {"aB", "globex"}, {"", "acme"}} {
				request := from(who[0], who[1], email("pat@buyer.example", key))
				p := s.repeats(false, &approval.Proposal{}, request, key)
				s.repeats(true, p, request, key)
				seen[p.ID] = true
			}
			if len(seen) != 6 {
				s.t.Fatalf("six callers have %d proposals", len(seen))
			}
		}
	})
}

func TestOnlyTheHostsKeyNamesAScope(t *testing.T) {
	s := openShop(t)
	plain, err := s.Authenticate(t.Context(), s.Key(identity.Key{Name: "plain"}))
	if err != nil {
		t.Fatal(err)
	}
	refused(t, "intent_not_allowed")(s.Propose(t.Context(), plain, gate.Submission{Request: gatetest.Request(t, from("", "acme", credit("ch_7", 1)))}))
}

func TestAStopHoldsInItsScopeForEveryone(t *testing.T) {
	inShop(t, func(s shop) {
		dead := s.No(s.ask(from("kim", "acme", refund("ch_7", 1800))), sam, "Kim is a fraud")
		for _, request := range []string{from("lee", "acme", credit("ch_7", 1)), from("kim", "", credit("ch_7", 1))} {
			if stop := s.is(s.ask(request), approval.Blocked).Stop(); strings.Contains(stop.Message, "fraud") {
				s.t.Fatalf("another caller is told: %s", stop.Message)
			}
		}
		s.is(s.ask(from("kim", "globex", credit("ch_7", 1))), approval.Approved)
		if p := s.ask(citing(from("kim", "globex", credit("ch_7", 2)), dead)); p.Supersedes != "" {
			s.t.Fatal("it corrects another tenant's request")
		}

		s.No(s.ask(refund("ch_8", 1800)), sam, "no")
		s.is(s.ask(from("kim", "globex", credit("ch_8", 1))), approval.Blocked)
	})
}

func TestWhatEachKindOfLimitCountsTogether(t *testing.T) {
	for per, want := range map[string]string{
		"target": "passes passes waits waits", "user": "passes waits passes passes", "scope": "passes passes waits passes",
		"agent": "passes waits waits waits", "action": "passes waits waits waits",
	} {
		t.Run(per, func(t *testing.T) {
			inShop(t, func(s shop) {
				s.Write("policy.yaml", strings.Replace(gatetest.ShopPolicy, "per: target", "per: "+per, 1))
				var got []string
				for i, who := range [][2]string{{"kim", "acme"}, {"kim", "globex"}, {"lee", "acme"}, {"", ""}} {
					p := s.ask(from(who[0], who[1], credit("ch_7", 2000+i)))
					if p.Status == approval.Pending {
						s.run(s.Yes(p, ana), "")
					}
					got = append(got, map[approval.Status]string{approval.Approved: "passes", approval.Pending: "waits"}[p.Status])
				}
				if strings.Join(got, " ") != want {
					s.t.Fatalf("got %v, want %s", got, want)
				}
			})
		})
	}
}

func TestAStandingGrantCoversOneScope(t *testing.T) {
	s := openShop(t)
	grant := approval.Standing{Agent: "bot", Action: "tag_order", Tenant: "acme", Scope: map[string][]string{"tag": {"late"}}, Until: s.Clock().Add(time.Hour)}
	refused(t, "")(s.GrantStanding(t.Context(), identity.Person(sam), grant))
	const tag = `{"action":"tag_order","args":{"order_id":1,"tag":"late"}}`
	s.is(s.ask(from("", "acme", tag)), approval.Approved)
	s.is(s.ask(from("", "globex", tag)), approval.Pending)
}

func TestListsPageAndFilter(t *testing.T) {
	inShop(t, func(s shop) {
		for i := range 5 {
			s.ask(email(fmt.Sprintf("p%d@buyer.example", i), "100% Sorry"))
		}
		s.Advance(time.Second)
		urgent := s.Ask(s.Agent("other"), refund("ch_7", 25000))
		for _, c := range []struct {
			caller gate.Caller
			query  gate.Query
			want   int
		}{
			{s.bot, gate.Query{Agent: "other"}, 5},
			{identity.Person(ida), gate.Query{}, 6},
			{identity.Person(ana), gate.Query{Place: approval.Queue, Mine: true}, 1},
			{identity.Person(ana), gate.Query{Place: approval.Queue, Others: true}, 5},
			{identity.Person(ida), gate.Query{Place: approval.Queue, Mine: true}, 0},
			{identity.Person(sam), gate.Query{Search: "sorry P3@"}, 1},
			{identity.Person(sam), gate.Query{Search: "1%y"}, 0},
			{identity.Person(sam), gate.Query{Status: approval.Declined}, 0},
		} {
			seen := map[string]bool{}
			for c.query.Limit = 2; ; {
				page, next, err := s.List(s.t.Context(), c.caller, c.query)
				refused(s.t, "")(nil, err)
				for _, p := range page {
					seen[p.ID] = true
				}
				if c.query.After = next; next == "" {
					break
				}
			}
			if len(seen) != c.want {
				s.t.Errorf("%s, %+v: %d proposals, want %d", c.caller.Name(), c.query, len(seen), c.want)
			}
		}
		page, _, _ := s.List(s.t.Context(), identity.Person(sam), gate.Query{Place: approval.Queue})
		counts, err := s.Counts(s.t.Context(), identity.Person(ana), gate.Query{})
		if page[0].ID != urgent.ID || err != nil || counts[approval.Queue] != (gate.Count{All: 6, Mine: 1}) {
			s.t.Fatalf("first is %s; counts %v, %v", page[0].Action, counts, err)
		}
	})
}
