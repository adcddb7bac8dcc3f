package rights_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/countersign-project/countersign/internal/gatetest"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/rights"
)

func TestRequestsComeInPagesOfWhatWaitsAndOfTheRest(t *testing.T) {
	gatetest.OnBoth(t, func(t *testing.T, database gatetest.Option) {
		r := gatetest.New(t, map[string]string{"policy.yaml": `{ version: 1, owners: { lead: sam@shop.example }, actions: { order: { tier: review, target: item, fields: { item: {} } } } }`}, database)
		bot, want := r.Agent("bot"), map[bool][]string{}
		for i := range 12 {
			user, waits := []string{"kim@shop.example", "kim@shop.example", "joe@shop.example"}[i%3], i%2 == 0
			p := r.Ask(bot, fmt.Sprintf(`{"action": "order", "args": {"item": "item_%d"}, "intent": {"user": %q, "text": "order it"}}`, i, user))
			if !waits {
				r.No(p, "sam@shop.example", "")
			}
			if user == "kim@shop.example" {
				want[waits] = slices.Insert(want[waits], 0, p.ID)
			}
		}
		for waiting, ids := range want {
			var got []string
			for page := (rights.RequestPage{Waiting: waiting, Limit: 3}); got == nil || page.After != ""; {
				list, next, err := r.Requests(t.Context(), identity.Person("kim@shop.example"), page)
				if page.After = next; err != nil || len(list) == 0 {
					t.Fatalf("a page is empty: %v", err)
				}
				for _, p := range list {
					got = append(got, p.ID)
				}
			}
			if !slices.Equal(got, ids) {
				t.Errorf("waiting %v: got %v, want %v", waiting, got, ids)
			}
		}
	})
}
