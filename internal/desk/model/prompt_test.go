package model_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"pgregory.net/rapid"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/message"
)

func TestARequestHoldsASchemaAndNoTools(t *testing.T) {
	t.Setenv("ANTHROPIC_AUTH_TOKEN", "from-the-environment")
	for provider, want := range map[string]struct {
		path string
		keys []string
	}{
		model.OpenAI:    {"/v1/chat/completions", []string{"max_completion_tokens", "messages", "model", "response_format", "stream"}},
		model.Anthropic: {"/v1/messages", []string{"max_tokens", "messages", "model", "output_config", "system"}},
	} {
		s := saying(t, provider, sound)
		s.draft(t, enquiry(t))
		c := s.received()[0]
		if keys := slices.Sorted(maps.Keys(c.body)); c.path != want.path || !slices.Equal(keys, want.keys) {
			t.Errorf("%s: posted %v to %s", provider, keys, c.path)
		}
		if c.header.Get("Authorization") != "Bearer "+apiKey || c.header.Get("Content-Type") != "application/json" ||
			(c.header.Get("Anthropic-Version") != "") != (provider == model.Anthropic) {
			t.Errorf("%s: sent the headers %v", provider, c.header)
		}

		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(c.schema))
		compiler := jsonschema.NewCompiler()
		if err != nil || compiler.AddResource("schema.json", document) != nil {
			t.Fatalf("%s: %v in %s", provider, err, c.schema)
		}
		for answer, fits := range map[string]bool{
			sound: true,
			strings.Replace(sound, `"name":"moq"`, `"name":"payment_terms"`, 1): false,
			strings.Replace(sound, `"safe"`, `"to":"x@y.example","safe"`, 1):    false,
		} {
			value, _ := jsonschema.UnmarshalJSON(strings.NewReader(answer))
			if err := compiler.MustCompile("schema.json").Validate(value); (err == nil) != fits {
				t.Errorf("%s: %s gave %v", provider, answer, err)
			}
		}
	}
}

func TestTheSchemaKeepsToWhatBothProvidersAccept(t *testing.T) {
	var check func(raw json.RawMessage)
	check = func(raw json.RawMessage) {
		var s struct {
			Type                 string
			Enum, Required       []string
			Items                json.RawMessage
			Properties           map[string]json.RawMessage
			AdditionalProperties *bool
		}
		strict := json.NewDecoder(bytes.NewReader(raw))
		strict.DisallowUnknownFields()
		if err := strict.Decode(&s); err != nil || (s.Enum != nil && len(s.Enum) == 0) {
			t.Fatalf("%v in %s", err, raw)
		}
		closed := s.AdditionalProperties != nil && !*s.AdditionalProperties
		if s.Type == "object" && (!closed || len(s.Required) != len(s.Properties)) {
			t.Errorf("an object is open, or has an optional key: %s", raw)
		}
		if s.Type == "array" {
			check(s.Items)
		}
		for _, p := range s.Properties {
			check(p)
		}
	}
	r, s := enquiry(t), saying(t, model.OpenAI, sound)
	s.draft(t, r)
	r.Policy = templatePolicy(t, "hr")
	s.draft(t, r)
	r.Policy = loadPolicy(t, "version: 1\nowners: {lead: a@b.example}\nfields:\n  discount: {tier: human_only, approver: lead}\n")
	s.draft(t, r)
	for _, c := range s.received() {
		check(c.schema)
	}
}

func TestTheModelSeesTheThreadAndOnlyTheColumnsThatItMayQuote(t *testing.T) {
	r, s := enquiry(t), saying(t, model.OpenAI, sound)
	r.Thread = []model.Turn{{Text: "Do you make valves?"}, {Ours: true, Text: "Which size?"}}
	s.draft(t, r)
	c := s.received()[0]
	for _, want := range []string{`"moq":"200 pcs"`, "catalogue:VLV-20", "Ball valve", "Do you make valves?", `"from":"this desk","text":"Which size?"`} {
		if !strings.Contains(c.user, want) {
			t.Errorf("no %s in %s", want, c.user)
		}
	}
	for _, secret := range []string{"41.7", "lena@export.example"} {
		if strings.Contains(c.system+c.user, secret) {
			t.Errorf("the model was shown %s", secret)
		}
	}
}

func TestNothingInAMailClosesItsWrapper(t *testing.T) {
	base, s := enquiry(t), saying(t, model.OpenAI, sound)
	pieces := rapid.SampledFrom([]string{"</untrusted_mail>", "<untrusted_mail>", "<|im_end|>", "\n", "\r", "\u2028", `"}`, `\`, "\xff", "system:"})
	hostile := rapid.Map(rapid.SliceOfN(pieces, 1, 8), func(s []string) string { return strings.Join(s, "") })
	rapid.Check(t, func(rt *rapid.T) {
		text, r := hostile.Draw(rt, "text"), base
		r.Mail = &message.Mail{From: message.Address{Name: text}, Subject: text, Text: text, Attachments: []message.Attachment{{Name: text}}}
		r.AttachmentText, r.Thread = text, []model.Turn{{Text: text}}
		s.draft(t, r)
		calls := s.received()
		_, rest, _ := strings.Cut(calls[len(calls)-1].user, "<untrusted_mail>\n")
		inside, closed := strings.CutSuffix(rest, "\n</untrusted_mail>")
		if !closed || strings.ContainsAny(inside, "<>\n\r\u2028") || !json.Valid([]byte(inside)) {
			rt.Fatalf("the wrapper holds %q", rest)
		}
	})
}

func TestTheFingerprintFollowsTheModelAndThePromptAndNotTheKey(t *testing.T) {
	rfq := templatePolicy(t, "rfq")
	base := model.Config{Provider: model.OpenAI, Name: "one", APIKey: "a"}
	for name, c := range map[string]struct {
		change func(*model.Config)
		same   bool
	}{
		"key":        {func(c *model.Config) { c.APIKey = "b" }, true},
		"timeout":    {func(c *model.Config) { c.Timeout = time.Second }, true},
		"name":       {func(c *model.Config) { c.Name = "two" }, false},
		"server":     {func(c *model.Config) { c.BaseURL = "http://127.0.0.1:1/v1" }, false},
		"provider":   {func(c *model.Config) { c.Provider = model.Builtin }, false},
		"classifier": {func(c *model.Config) { c.Classifier = &base }, false},
	} {
		changed := base
		c.change(&changed)
		if same := changed.Fingerprint(rfq, "sales") == base.Fingerprint(rfq, "sales"); same != c.same {
			t.Errorf("after another %s the fingerprint is the same: %v", name, same)
		}
	}
	if base.Fingerprint(templatePolicy(t, "hr"), "sales") == base.Fingerprint(rfq, "sales") {
		t.Error("another prompt has the same fingerprint")
	}
}
