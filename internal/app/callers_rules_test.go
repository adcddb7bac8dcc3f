package app_test

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/identity"
)

// patternsOf lists what a ServeMux serves, which net/http has no call for.
func patternsOf(v reflect.Value) (patterns []string) {
	switch v.Kind() {
	case reflect.Pointer:
		return patternsOf(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			patterns = append(patterns, patternsOf(v.Index(i))...)
		}
	case reflect.Map:
		for entry := v.MapRange(); entry.Next(); {
			patterns = append(patterns, patternsOf(entry.Value())...)
		}
	case reflect.Struct:
		if v.Type().Name() == "pattern" {
			return []string{v.FieldByName("str").String()}
		}
		for i := range v.NumField() {
			patterns = append(patterns, patternsOf(v.Field(i))...)
		}
	}
	return patterns
}

func TestEveryRouteIsInTheTableOfCallers(t *testing.T) {
	t.Parallel()
	o := openOffice(t, "")
	pages, _ := o.Mux().Handler(httptest.NewRequest(http.MethodGet, "/", nil))
	served := slices.Concat(patternsOf(reflect.ValueOf(o.Mux())), patternsOf(reflect.ValueOf(pages).Elem().FieldByName("mux")))
	var listed []string
	for _, a := range callerTable() {
		if listed = append(listed, a.route); !slices.Contains(served, a.route) {
			t.Errorf("%s is in callerTable, and is not served", a.route)
		}
	}
	for _, route := range served {
		// The API answers a wrong method at each of its paths.
		wrongMethod := strings.HasPrefix(route, "/v1/") && (slices.Contains(listed, "GET "+route) || slices.Contains(listed, "POST "+route))
		if route != "/" && !wrongMethod && !slices.Contains(listed, route) {
			t.Errorf("%s is served: say in callerTable, in callers_test.go, what each kind of caller gets", route)
		}
	}
}

func TestEveryRouteAnswersEachKindOfCallerAsTheTableSays(t *testing.T) {
	t.Parallel()
	c := openCast(t)
	for _, a := range callerTable() {
		var got answers
		for who := range callerKinds {
			answer, changed := c.try(a, c.visitorOf(who, a.takesKey()), a.subject(c.office))
			got[who] = statusOf(answer)
			if refused := got[who] == in || got[who] >= 400; changed && (refused || a.method() == http.MethodGet) {
				t.Errorf("%s answered caller %d with %d, and wrote to the log", a.route, who, got[who])
			}
			if changed {
				check(t, c.Gate.Resume(t.Context(), identity.Operator))
			}
		}
		if got != a.want {
			t.Errorf("%s\n got %v\nwant %v", a.route, got, a.want)
		}
	}
}

func TestNoFormIsTakenFromAnotherOrigin(t *testing.T) {
	t.Parallel()
	c := openCast(t)
	for _, a := range callerTable() {
		if a.method() == http.MethodGet || a.takesKey() {
			continue
		}
		for _, header := range [][2]string{{"Sec-Fetch-Site", "same-site"}, {"Origin", "http://other.shop.test"}} {
			v := c.visitorOf(a.allowed(), false)
			v.Header.Set(header[0], header[1])
			if answer, changed := c.try(a, v, a.subject(c.office)); changed || !strings.Contains(answer.Body, "from another site") {
				t.Errorf("%s with %s answered %d", a.route, header, answer.Status)
			}
		}
	}
}

func TestPagesTakeNoKeyAndTheAPINoCookie(t *testing.T) {
	t.Parallel()
	c := openCast(t)
	for _, a := range callerTable() {
		if closed := a.want[nobody] == in || a.want[nobody] == http.StatusUnauthorized; !closed || a.allowed() < unasked {
			continue
		}
		if answer, changed := c.try(a, c.visitorOf(a.allowed(), !a.takesKey()), a.subject(c.office)); changed || statusOf(answer) != a.want[nobody] {
			t.Errorf("%s answered %d", a.route, answer.Status)
		}
	}
}

func TestARestrictedProposalIsAbsentForAllButItsOwners(t *testing.T) {
	t.Parallel()
	c := openCast(t)
	const words = "harassment"
	restricted := subjectOf(c.answerMail("grievance", words))
	absent := subject{id: "p_" + strings.Repeat("0", len(restricted.id)-2), digest: restricted.digest}

	var shownToOwner []string
	for _, a := range callerTable() {
		aboutOne := strings.Contains(a.route, "/proposals/{id}")
		if !aboutOne && (a.method() != http.MethodGet || a.on != nil) {
			continue
		}
		queries := []string{""}
		if !aboutOne {
			queries = append(queries, "?q=harass")
		}
		for who := range callerKinds {
			if who == owner && a.method() != http.MethodGet {
				continue
			}
			v := c.visitorOf(who, a.takesKey())
			for _, a.query = range queries {
				answer, changed := c.try(a, v, restricted)
				shown := strings.Contains(answer.Body, words) || !aboutOne && strings.Contains(answer.Body, restricted.id)
				switch {
				case who == owner && shown:
					shownToOwner = append(shownToOwner, a.route+a.query)
				case who == owner:
				case shown || changed:
					t.Errorf("%s%s gave it away to caller %d", a.route, a.query, who)
				case aboutOne:
					if none, _ := c.try(a, v, absent); none.Status != answer.Status {
						t.Errorf("%s told caller %d that it exists: %d, against %d", a.route, who, answer.Status, none.Status)
					}
				}
			}
		}
	}
	for _, route := range []string{"GET /{$}", "GET /history?q=harass", "GET /proposals/{id}", "GET /proposals/{id}/mail", "GET /v1/proposals", "GET /v1/proposals/{id}"} {
		if !slices.Contains(shownToOwner, route) {
			t.Errorf("%s does not show it to its owner", route)
		}
	}
	for who, counted := range map[int]bool{owner: true, deputy: false, admin: false, auditor: false} {
		if got := strings.Contains(c.visitorOf(who, false).Get("/account").Body, `class="count`); got != counted {
			t.Errorf("for caller %d the navigation counts it: %t", who, got)
		}
	}
}
