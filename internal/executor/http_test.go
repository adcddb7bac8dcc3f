package executor

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func serve(t *testing.T, handler http.HandlerFunc) (url string, requests *atomic.Int32) {
	requests = new(atomic.Int32)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		handler(w, r)
	}))
	t.Cleanup(web.Close)
	return web.URL, requests
}

func echo(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	fmt.Fprint(w, r.Method, " ", r.RequestURI, " ", r.Header.Get("Idempotency-Key"), " ", r.Header.Get("Content-Type"), " ", string(body))
}

func TestTheRequestCarriesTheApprovedValues(t *testing.T) {
	url, _ := serve(t, echo)
	const args = `{"charge":"a b&c?#","id":9007199254740993123,"price":4.20,"tags":["x",1]}`
	for _, c := range []struct {
		settings HTTP
		want     string
	}{
		{HTTP{URL: url}, `POST / k1 application/json {"proposal":"p1","action":"act","args":` + args + `}`},
		{
			HTTP{URL: url, Form: `{"charge":"{charge}","amount":"{price}","reason":"{reason?}","metadata":{"proposal":"{proposal.id}"},"t":"{tags}"}`},
			`POST / k1 application/x-www-form-urlencoded amount=4.20&charge=a+b%26c%3F%23&metadata%5Bproposal%5D=p1&t%5B0%5D=x&t%5B1%5D=1`,
		},
		{
			HTTP{URL: url, Method: "put", JSON: `{"n":["{id}","{gone?}"],"note":"{price} for {charge}","fixed":1.50}`},
			`PUT / k1 application/json {"fixed":1.50,"n":[9007199254740993123],"note":"4.20 for a b&c?#"}`,
		},
		{HTTP{URL: url + "/c/{charge}?q={charge}", Method: "GET"}, `GET /c/a%20b&c%3F%23?q=a+b%26c%3F%23 k1  `},
	} {
		if got := c.settings.Run(t.Context(), job(args)); got.Outcome != Done || got.Output.String() != c.want {
			t.Errorf("got %+v\nwant %s", got, c.want)
		}
	}
}

func TestANestedFormKeyArrivesAsItWasApproved(t *testing.T) {
	url, _ := serve(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, r.FormValue("metadata[order id]"), r.FormValue("metadata[größe&=%+][0]"))
	})
	got := HTTP{URL: url, Form: `{"metadata":"{labels}"}`}.Run(t.Context(), job(`{"labels":{"order id":"a b","größe&=%+":["L"]}}`))
	if got.Output.String() != "a bL" {
		t.Errorf("got %+v", got)
	}
}

func TestAMissingOrMisfitValueSendsNothing(t *testing.T) {
	url, requests := serve(t, echo)
	for args, settings := range map[string]HTTP{
		`{}`:                 {URL: url, Form: `{"amount":"{amount}"}`},
		`{"a":null}`:         {URL: url, JSON: `{"b":["for {a}"]}`},
		`{"id":".."}`:        {URL: url + "/users/{id}/x"},
		`{"id":""}`:          {URL: url + "/users/{id}"},
		`{"m":[{"a][b":1}]}`: {URL: url, Form: `{"m":"{m}"}`},
		`{"m":{"":1}}`:       {URL: url, Form: `{"m":"{m}"}`},
		`{"id":"../a"}`:      {URL: url + "/users/{id}"},
	} {
		if got := settings.Run(t.Context(), job(args)); got.Outcome != NotDone || got.Again || requests.Load() != 0 {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestAStatusSaysOnlyWhatItProves(t *testing.T) {
	for _, c := range []struct {
		status  int
		advice  string
		outcome Outcome
		again   bool // with resend
	}{
		{202, "", Done, false}, {303, "", Unknown, false}, {307, "", NotDone, false}, {400, "", NotDone, false},
		{429, "", NotDone, true}, {500, "", Unknown, true}, {500, "false", Unknown, false}, {503, "", Unknown, true},
	} {
		url, requests := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.Header().Set("Stripe-Should-Retry", c.advice)
			w.Header().Set("Retry-After", "7")
			w.WriteHeader(c.status)
		})
		once, resent := HTTP{URL: url}.Run(t.Context(), job(`{}`)), HTTP{URL: url, Resend: true}.Run(t.Context(), job(`{}`))
		if once.Outcome != c.outcome || once.Again || resent.Again != c.again || c.again && resent.After != 7*time.Second || requests.Load() != 2 {
			t.Errorf("%d: %+v, then %+v, in %d requests", c.status, once, resent, requests.Load())
		}
	}
}

func TestADroppedRequestIsNeverSilentlySentAgain(t *testing.T) {
	url, requests := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/drop" {
			panic(http.ErrAbortHandler)
		}
	})
	HTTP{URL: url}.Run(t.Context(), job(`{}`)) // leaves a connection to reuse, if any is kept
	got := HTTP{URL: url + "/drop?key=hunter2"}.Run(t.Context(), job(`{}`))
	if got.Outcome != Unknown || got.Again || requests.Load() != 2 || strings.Contains(got.Cause, "hunter2") {
		t.Errorf("%+v after %d requests", got, requests.Load())
	}
}

func TestAnEchoedSecretIsHidden(t *testing.T) {
	url, _ := serve(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"error": %q, "n": 1.10}`, r.Header.Get("Authorization"))
	})
	got := HTTP{URL: url, Headers: map[string]string{"Authorization": "Bearer sk_live_hunter2"}}.Run(t.Context(), job(`{}`))
	if got.Output != `{"error":"Bearer [hidden]","n":1.10}` {
		t.Errorf("got %s", got.Output)
	}
}
