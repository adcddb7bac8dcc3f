package source

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/countersign-project/countersign/internal/record"
)

const secret = "s3cret"

// liveRules has the source "orders" on a loopback server, and counts its requests.
func liveRules(t *testing.T, settings string, handle http.HandlerFunc) (*Rules, *atomic.Int32, *httptest.Server) {
	requests := new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		handle(w, r)
	}))
	t.Cleanup(server.Close)
	f := newFolder(t, fmt.Sprintf("%ssources: { orders: { url: \"%s/orders/{key}?token=%s\", %s } }\n", deskPolicy, server.URL, secret, settings), "sku,moq\nA1,5\n")
	p, err := Open(filepath.Join(f.path, "policy.yaml"), Options{Headers: map[string]map[string]string{"orders": {"Authorization": "Bearer " + secret}}})
	must(t, err)
	return p.Rules(), requests, server
}

func fetchOrder(t *testing.T, rules *Rules, key string) record.Found {
	return rules.Prefetch(t.Context(), func(f record.Finder) { f.Find("orders", key) }).Find("orders", key)
}

func answers(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func TestPrefetchFollowsAChainAndThenStaysOffTheNetwork(t *testing.T) {
	rules, requests, _ := liveRules(t, "", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "Bearer "+secret {
			fmt.Fprintf(w, `{"parent": "%s+", "total": 4.20}`, path.Base(r.URL.Path))
		}
	})
	var total string
	ask := func(f record.Finder) {
		order, _ := f.Find("orders", "#W 1").Pick(nil, time.Time{})
		if key, ok := order.Text("parent"); ok {
			parent, _ := f.Find("orders", key).Pick(nil, time.Time{})
			total, _ = parent.Text("total")
		}
	}
	finder := rules.Prefetch(t.Context(), ask)
	if total = ""; !finder.Find("orders", "never asked").Failed || len(finder.Find("catalogue", "A1").Rows) != 1 {
		t.Error("a key that was not fetched must fail, and files must still answer")
	}
	if ask(finder); total != "4.20" || requests.Load() != 2 {
		t.Errorf("total %q after %d requests", total, requests.Load())
	}
}

func TestPrefetchDoesNotDecideTwiceWithoutALiveSource(t *testing.T) {
	opened(t, "sku,moq\nA1,5\n").Rules().Prefetch(t.Context(), func(record.Finder) { t.Error("asked") })
}

func TestAFailedLookupProvesNothingAndKeepsItsSecrets(t *testing.T) {
	check := func(rules *Rules, says string) {
		t.Helper()
		found := fetchOrder(t, rules, "1")
		if !found.Failed || found.Rows != nil || !strings.Contains(found.Problem, says) || strings.Contains(found.Problem, secret) {
			t.Errorf("want a failure that says %q, got %+v", says, found)
		}
	}
	for says, handle := range map[string]http.HandlerFunc{
		"answered 500":      answers(500, `{"id": 1, "token": "`+secret+`"}`),
		"redirects":         answers(302, `{"id": 1}`),
		"not a JSON object": answers(200, "<p>"+secret),
		"has no id":         answers(200, `{"error": "`+secret+`"}`),
		"two records":       answers(200, `[{"id": 1}, {"id": 1}]`),
		"cannot be read":    answers(200, `{"id": 1, "valid_until": "`+secret+`"}`),
		"larger than":       answers(200, `{"id": 1}`+strings.Repeat(" ", maxAnswerBytes)),
		"not completed":     func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		rules, requests, _ := liveRules(t, "key: id", handle)
		if check(rules, says); requests.Load() != 1 {
			t.Errorf("%s: %d requests", says, requests.Load())
		}
	}
	rules, _, server := liveRules(t, "timeout: 1s", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	check(rules, "in time")
	server.Close()
	check(rules, "cannot be reached")
}

func TestAnAnswerWithoutTheKeyIsNoRecord(t *testing.T) {
	for _, handle := range []http.HandlerFunc{answers(404, `{"id": 1}`), answers(200, `[]`), answers(200, `{}`), answers(200, `[{"id": 10}]`)} {
		rules, _, _ := liveRules(t, "key: id", handle)
		if found := fetchOrder(t, rules, "1"); found.Failed || found.Rows != nil {
			t.Errorf("found %+v", found)
		}
	}
}

func TestOneDecisionMakesALimitedNumberOfLookups(t *testing.T) {
	rules, requests, _ := liveRules(t, "timeout: 1m", answers(200, `{"ok": true}`))
	finder := rules.Prefetch(t.Context(), func(f record.Finder) {
		for i := range maxLookups + 1 {
			f.Find("orders", fmt.Sprint(i))
		}
	})
	if requests.Load() != maxLookups || finder.Find("orders", "0").Failed || !finder.Find("orders", fmt.Sprint(maxLookups)).Failed {
		t.Errorf("%d requests", requests.Load())
	}
}

func TestAKeyThatWouldLeaveItsPlaceIsNeverSent(t *testing.T) {
	rules, requests, _ := liveRules(t, "", answers(200, `{"ok": true}`))
	for _, key := range []string{"", ".", "..", "../a", "1/refunds", `a\b`, "..;", "1\r\nX: y"} {
		if found := fetchOrder(t, rules, key); !found.Failed || requests.Load() != 0 {
			t.Fatalf("%q: %+v", key, found)
		}
	}
}

func TestAKeyChangesNothingButItsOwnPartOfTheURL(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := rapid.StringOfN(rapid.RuneFrom([]rune(`a1é./\;:@?&=#%2Ff+ {}`)), 0, 8, -1).Draw(t, "key")
		for template, want := range map[string][2]string{"/o/{key}/x?q=1": {"/o/" + key + "/x", "1"}, "/o?q={key}": {"/o", key}} {
			address, err := lookupURL("https://shop.example"+template, key)
			if err != nil {
				continue
			}
			u, err := url.Parse(address)
			if err != nil || u.Host != "shop.example" || u.Fragment != "" || len(u.Query()) != 1 || u.Query().Get("q") != want[1] ||
				path.Clean(u.Path) != want[0] || strings.Count(u.Path, "/") != strings.Count(template, "/") {
				t.Fatalf("%q made %s: %v", key, address, err)
			}
		}
	})
}
