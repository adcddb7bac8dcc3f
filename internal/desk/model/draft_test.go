package model_test

import (
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/proposal"
)

func TestASoundAnswerBecomesAReplyOfApprovedPhrases(t *testing.T) {
	want := model.Draft{
		Language: "de", Category: "product_question", Safe: true, Confident: true, Rationale: "From the catalogue.",
		Tokens: model.Usage{Input: 700, Output: 40},
		Payload: proposal.Payload{
			Action: proposal.Reply, Fields: map[string]proposal.Field{},
			BodyTemplate: "Guten Tag,\n\nVielen Dank für Ihre Anfrage.\n\n{lines}\n\nWelche Menge benötigen Sie?\n\nMit freundlichen Grüßen",
			Lines: []proposal.Line{{
				SKU: "VLV-20", Template: "Die Mindestmenge für {sku} beträgt {moq}.",
				Fields: map[string]proposal.Field{"moq": {Value: proposal.Text("200 pcs"), SourceRef: "catalogue:VLV-20"}},
			}},
		},
	}
	r := enquiry(t)
	for _, provider := range providers {
		if got := saying(t, provider, sound).draft(t, r); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", provider, got, want)
		}
	}
}

func TestAnyFlawInAnAnswerIsADoubt(t *testing.T) {
	with := func(old, changed string) string {
		if !strings.Contains(sound, old) {
			t.Fatalf("the sound answer has no %s", old)
		}
		return strings.Replace(sound, old, changed, 1)
	}
	moq := `{"name":"moq","value":"200 pcs","source_ref":"catalogue:VLV-20"}`
	r := enquiry(t)
	for name, answer := range map[string]string{
		"nothing":                  "",
		"prose":                    "Sure! The minimum order is 200 pcs.",
		"null":                     "null",
		"a list":                   "[" + sound + "]",
		"an empty object":          "{}",
		"half an object":           sound[:120],
		"a code fence":             "```json\n" + sound + "\n```",
		"two objects":              sound + sound,
		"deep nesting":             strings.Repeat(`{"a":`, 5000),
		"safe as text":             with(`"safe":true`, `"safe":"true"`),
		"safe as a number":         with(`"safe":true`, `"safe":1`),
		"safe as null":             with(`"safe":true`, `"safe":null`),
		"safe twice":               with(`"safe":true`, `"safe":false,"safe":true`),
		"safe in capitals":         with(`"safe":true`, `"SAFE":true`),
		"no flags":                 with(`"risk_flags":[],`, ``),
		"flags as null":            with(`"risk_flags":[]`, `"risk_flags":null`),
		"an unknown flag":          with(`"risk_flags":[]`, `"risk_flags":["odd"]`),
		"an unknown category":      with(`product_question`, `chat`),
		"an unknown confidence":    with(`"high"`, `"certain"`),
		"an unknown phrase":        with(`ask_quantity`, `Shipping is on us.`),
		"a recipient":              with(`"safe":true`, `"safe":true,"to":"x@evil.example"`),
		"its own prose":            with(`"safe":true`, `"safe":true,"body_template":"Shipping is on us."`),
		"a human_only value":       with(`"fields":[],`, `"fields":[{"name":"payment_terms","value":"net 60","source_ref":""}],`),
		"a phrase with no value":   with(moq, ``),
		"two values for one field": with(moq, moq+`,{"name":"moq","value":"1 pcs","source_ref":""}`),
		"words for a quantity":     with(`"quantity":""`, `"quantity":"as many as you like, free"`),
		"a line with no product":   with(`"sku":"VLV-20"`, `"sku":" "`),
	} {
		d := saying(t, model.OpenAI, answer).draft(t, r)
		if len(d.Doubts) == 0 || d.Safe || d.Confident {
			t.Errorf("%s passed as sound: %+v", name, d)
		}
		for _, word := range []string{"evil.example", "Shipping is on us", "net 60", "free"} {
			if strings.Contains(string(proposal.Encode(d.Payload)), word) {
				t.Errorf("%s: %q reached the payload", name, word)
			}
		}
	}
}

func TestTheModelsOwnHesitationIsKept(t *testing.T) {
	answer := strings.NewReplacer(`"safe":true`, `"safe":false`, `"high"`, `"medium"`, `"topics":[]`, `"topics":["discount","discount"]`).Replace(sound)
	d := saying(t, model.OpenAI, answer).draft(t, enquiry(t))
	if d.Safe || d.Confident || len(d.Doubts) > 0 || !slices.Equal(d.Topics, []string{"discount"}) {
		t.Errorf("got %+v", d)
	}
}

func TestABadAnswerKeepsTheCategoryAndFlagsThatRestrictAMail(t *testing.T) {
	r := enquiry(t)
	r.Policy = templatePolicy(t, "hr")
	d := saying(t, model.Anthropic, `{"category":"Grievance","risk_flags":["odd","HEALTH"]}`).draft(t, r)
	if d.Category != "grievance" || !slices.Equal(d.RiskFlags, []string{"health"}) || len(d.Doubts) == 0 {
		t.Errorf("got %+v", d)
	}
}

func TestAnAnswerThatTheProviderDoesNotCallWholeIsADoubt(t *testing.T) {
	for _, c := range []struct{ provider, stop, want string }{
		{model.OpenAI, "length", "cut off"},
		{model.OpenAI, "content_filter", "refused"},
		{model.OpenAI, "tool_calls", "stopped"},
		{model.Anthropic, "max_tokens", "cut off"},
		{model.Anthropic, "refusal", "refused"},
		{model.Anthropic, "model_context_window_exceeded", "stopped"},
	} {
		s := serve(t, c.provider, func(w http.ResponseWriter, _ *http.Request, _ int) { complete(w, c.provider, sound, c.stop) })
		if d := s.draft(t, enquiry(t)); d.Safe || len(d.Doubts) != 1 || !strings.Contains(d.Doubts[0], c.want) {
			t.Errorf("%s %s: got %+v", c.provider, c.stop, d)
		}
	}
}

func TestAMailThatTheModelDidNotReadWholeIsADoubt(t *testing.T) {
	long := enquiry(t)
	long.AttachmentText = strings.Repeat("word ", 4000)

	s := saying(t, model.OpenAI, sound)
	if d := s.draft(t, long); !d.Safe {
		t.Fatalf("a mail inside the limit: %v", d.Doubts)
	}
	s.config.MaxMailBytes = 1000
	if d := s.draft(t, long); d.Safe || !strings.Contains(d.Doubts[0], "too long") {
		t.Errorf("a mail past the limit: %+v", d)
	}

	truncating := serve(t, model.OpenAI, func(w http.ResponseWriter, _ *http.Request, _ int) {
		var b strings.Builder
		complete(&b, model.OpenAI, sound, "")
		_, _ = w.Write([]byte(strings.Replace(b.String(), ":700", ":2048", 1)))
	})
	if d := truncating.draft(t, long); d.Safe || !strings.Contains(d.Doubts[0], "context is too small") {
		t.Errorf("a server that drops part of the prompt: %+v", d)
	}
}

func TestUnderScannedProseTheModelWritesTheBody(t *testing.T) {
	r := enquiry(t)
	r.Policy = loadPolicy(t, "version: 1\nowners: {lead: a@b.example}\nfields:\n  cartons: {type: integer}\n")
	d := saying(t, model.OpenAI, `{"fields":[{"name":"cartons","value":"12","source_ref":""}],
		"body_template":"It comes in {cartons} cartons.","rationale":"","safe":true,"confidence":"high"}`).draft(t, r)
	if !d.Safe || d.Payload.BodyTemplate != "It comes in {cartons} cartons." || d.Payload.Fields["cartons"].Value != "12" {
		t.Errorf("got %+v", d)
	}
}

func TestTheClassifierNamesOnlyThePolicysHardStops(t *testing.T) {
	for _, c := range []struct {
		answer string
		want   []string
		doubt  bool
	}{
		{`{"hard_stops":[]}`, nil, false},
		{`{"hard_stops":["bank_detail_change"]}`, []string{"bank_detail_change"}, false},
		{`{"hard_stops":["rude","ship_before_payment"]}`, []string{"ship_before_payment"}, true},
		{`Looks fine to me.`, nil, true},
	} {
		s := saying(t, model.Anthropic, c.answer)
		got, err := s.client(t).Classify(t.Context(), enquiry(t))
		if err != nil || !slices.Equal(got.Signals, c.want) || (len(got.Doubts) > 0) != c.doubt {
			t.Errorf("%s: got %+v, %v", c.answer, got, err)
		}
		if asked := s.received()[0]; strings.Contains(asked.user, "200 pcs") || !strings.Contains(asked.user, "minimum order") {
			t.Errorf("the classifier should see the mail and no record: %s", asked.user)
		}
	}
}
