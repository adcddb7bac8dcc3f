package executor

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/preview"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestAnHTTPPreviewIsBoundedAndGivesAwayNoSecret(t *testing.T) {
	url, _ := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/slow":
			<-r.Context().Done()
		case "/moved":
			http.Redirect(w, r, "/elsewhere", http.StatusFound)
		case "/endless":
			for block := make([]byte, 1<<20); r.Context().Err() == nil; {
				_, _ = w.Write(block)
			}
		default:
			fmt.Fprintln(w, r.Method, r.URL.EscapedPath(), r.Header.Get("Authorization"), r.Header.Get("Countersign-Scope"), r.Header["Idempotency-Key"])
		}
	})
	p := Previewer{HTTP: map[string]*HTTPPreview{"page": {URL: url + "/{page}", Headers: map[string]string{"Authorization": "Bearer sk_12345678"}}}}
	for page, want := range map[proposal.Value]string{
		`"a b"`:     "GET /a%20b Bearer [hidden] acme []",
		`"slow"`:    "no answer came within 50ms",
		`"moved"`:   "302 Found",
		`"endless"`: "larger than 16 MiB",
		`"../a"`:    "cannot stand in the path",
		"":          "it needs page",
	} {
		call := preview.Call{Preview: &policy.Preview{HTTP: "page", Timeout: time.Minute}, Scope: "acme"}
		if call.Payload.Fields = (map[string]proposal.Field{"page": {Value: page}}); page == `"slow"` {
			call.Timeout = 50 * time.Millisecond
		}
		got := call.Read(p.Fetch(t.Context(), call), func(...string) string { return "sum" })
		if said := got.Cause + got.Content.String(); !strings.Contains(said, want) || (got.State == preview.Found) != (page == `"a b"`) {
			t.Errorf("%s is %s: %.200q", page, got.State, said)
		}
	}
}

func TestAPlaceholderReachesIntoAnObjectButNeverForTheScope(t *testing.T) {
	args := map[string]proposal.Value{"order": `{"id": 7}`, "order.id": "8", "proposal": `{"scope": "other"}`}
	v := valuesOf(Job{Payload: proposal.Payload{Fields: proposal.FieldsOf(args)}})
	if got, err := v.text("{order.id}/{order.note?}/{proposal.scope?}", asIs); got != "7//" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
