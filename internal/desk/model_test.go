package desk

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/riverqueue/river"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/gate"
	"github.com/countersign-project/countersign/internal/identity"
	"github.com/countersign-project/countersign/internal/policy"
)

const moqAnswer = `{"category":"product_question","risk_flags":[],"topics":[],"fields":[],"phrases":[],"rationale":"","safe":true,"confidence":"high",
"lines":[{"sku":"VLV-20","quantity":"","fields":[{"name":"moq","value":"200 pcs","source_ref":"catalogue:VLV-20"}],"phrases":["moq"]}]}`

// serve stands in for an OpenAI-compatible server. An answer that is a number is an HTTP status.
func serve(t testing.TB, answer func(prompt string) string) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		prompt, _ := io.ReadAll(r.Body)
		text := answer(string(prompt))
		if status, err := strconv.Atoi(text); err == nil {
			w.Header().Set("Retry-After-Ms", "1")
			w.WriteHeader(status)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"choices":[{"finish_reason":"stop","message":{"role":"assistant","content":`+strconv.Quote(text)+
			`}}],"usage":{"prompt_tokens":9000,"completion_tokens":7}}`)
	}))
	t.Cleanup(server.Close)
	return server
}

func modelAt(server *httptest.Server) model.Config {
	return model.Config{Provider: model.OpenAI, BaseURL: server.URL, Name: "stand-in"}
}

func TestAModelSeesTheMailAndOnlyTheRecordsThatMatter(t *testing.T) {
	r := newRig(t, "rfq")
	var seen atomic.Value
	server := serve(t, func(prompt string) string { seen.Store(prompt); return moqAnswer })
	r.configure(func(o *Options, _ *Mailbox) { o.Model = modelAt(server) })
	answer, err := r.desk.Answer(t.Context(), r.receive(r.mail(moqQuestion)))
	if m := r.sendsOne(); err != nil || !strings.Contains(m.Text, "VLV-20 is 200 pcs") || answer.Tokens.Output != 7 {
		t.Errorf("%v, %+v\n%s", err, answer.Tokens, m.Text)
	}
	if prompt := seen.Load().(string); !strings.Contains(prompt, moqQuestion) || !strings.Contains(prompt, "catalogue:VLV-20") || strings.Contains(prompt, "GTV-40") {
		t.Error(prompt)
	}
}

func TestAModelOutageWaitsAndThenGoesToAPerson(t *testing.T) {
	r := newRig(t, "rfq")
	var answer atomic.Value
	server := serve(t, func(string) string { return answer.Load().(string) })
	r.configure(func(o *Options, _ *Mailbox) { o.Model = modelAt(server) })
	waits := func(id string) bool {
		t.Helper()
		err := r.desk.Handler().Do(t.Context(), gate.Job{ID: id})
		_, later := errors.AsType[*river.JobSnoozeError](err)
		if err != nil && !later {
			t.Fatal(err)
		}
		return later
	}
	needsPerson := func() (n int) {
		listed, _, _ := r.List(t.Context(), identity.System, gate.Query{Place: approval.NeedsPerson})
		for _, p := range listed {
			if says(p, CodeModelUnavailable, "gave no answer") {
				n++
			}
		}
		return n
	}

	answer.Store("503")
	first, second := r.receive(r.mail(moqQuestion)), r.receive(r.mail(moqQuestion))
	r.Advance(Patience - time.Second)
	if !waits(first) || !waits(second) || needsPerson() != 0 || len(r.desk.Problems(t.Context())) != 1 {
		t.Fatal("the mails did not wait, or nobody is told")
	}
	r.Advance(time.Second)
	if waits(first) || needsPerson() != 1 {
		t.Fatal("the mail did not go to a person")
	}
	r.sendsNothing()

	answer.Store(moqAnswer)
	if waits(second) || len(r.desk.Problems(t.Context())) != 0 {
		t.Fatal("the outage did not end")
	}
	r.sendsOne()

	answer.Store("401")
	if waits(r.receive(r.mail(moqQuestion))) || needsPerson() != 2 {
		t.Error("a refused key is waited for")
	}
}

func TestAShutdownLeavesTheMailForTheNextRun(t *testing.T) {
	r := newRig(t, "rfq")
	ctx, stop := context.WithCancel(t.Context())
	r.desk.drafter = standIn(func(model.Request) model.Draft { stop(); return model.Draft{} })
	id := r.receive(r.mail(moqQuestion))
	if _, err := r.desk.Answer(ctx, id); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	r.desk.drafter = nil
	r.answer(id)
	r.sendsOne()
}

func TestADrafterThatBreaksLosesNoMail(t *testing.T) {
	r := newRig(t, "rfq")
	r.desk.drafter = standIn(func(model.Request) model.Draft { panic("out of range") })
	if p := r.deliver(moqQuestion); p.Place != approval.NeedsPerson || !says(p, CodeModelUnavailable, "out of range") {
		t.Errorf("%q: %v", p.Place, codes(p))
	}
}

func TestTheClassifierCanAddAHardStopAndNeverRemoveOne(t *testing.T) {
	r := newRig(t, "rfq")
	var answer atomic.Value
	classifier := modelAt(serve(t, func(string) string { return answer.Load().(string) }))
	r.configure(func(o *Options, _ *Mailbox) { o.Model.Classifier = &classifier })
	drafts := 0
	r.drafts(moqQuestion, func(*model.Draft) { drafts++ })
	for _, c := range []struct {
		answer, mail, code string
		drafts             int
	}{
		{`{"hard_stops":["ship_before_payment"]}`, moqQuestion, policy.CodeHardStop, 0},
		{`{"hard_stops":[]}`, "Our bank details have changed. Please pay to the new account.", policy.CodeHardStop, 0},
		{"503", moqQuestion, CodeModelUnavailable, 0},
		{"I cannot say.", moqQuestion, CodeDoubt, 1},
	} {
		answer.Store(c.answer)
		if p := r.deliver(c.mail); !says(p, c.code, "") || drafts != c.drafts {
			t.Errorf("%s: %v, after %d drafts", c.answer, codes(p), drafts)
		}
	}
	r.sendsNothing()
	answer.Store(`{"hard_stops":[]}`)
	r.deliver(moqQuestion)
	r.sendsOne()
}
