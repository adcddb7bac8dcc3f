package model_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/templates"
)

const apiKey = "sk-very-secret"

var providers = []string{model.OpenAI, model.Anthropic}

// A call is one request, in the parts that both providers have.
type call struct {
	path         string
	header       http.Header
	body         map[string]json.RawMessage
	system, user string
	schema       json.RawMessage
}

// A standIn speaks a provider's protocol on loopback. It is no model.
type standIn struct {
	config model.Config
	mu     sync.Mutex
	calls  []call
}

// serve hands each request to answer, with its number from 0.
func serve(t *testing.T, provider string, answer func(w http.ResponseWriter, r *http.Request, n int)) *standIn {
	t.Helper()
	s := &standIn{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := readCall(t, r)
		s.mu.Lock()
		n := len(s.calls)
		s.calls = append(s.calls, c)
		s.mu.Unlock()
		w.Header().Set("Content-Type", "application/json")
		answer(w, r, n)
	}))
	t.Cleanup(server.Close)
	s.config = model.Config{Provider: provider, BaseURL: server.URL + "/v1", Name: "stand-in", APIKey: apiKey}
	return s
}

func readCall(t *testing.T, r *http.Request) call {
	raw, _ := io.ReadAll(r.Body)
	c := call{path: r.URL.Path, header: r.Header}
	var body struct {
		System       []struct{ Text string }
		Messages     []struct{ Content json.RawMessage }
		OutputConfig struct {
			Format struct{ Schema json.RawMessage }
		} `json:"output_config"`
		ResponseFormat struct {
			JSONSchema struct{ Schema json.RawMessage } `json:"json_schema"`
		} `json:"response_format"`
	}
	if json.Unmarshal(raw, &c.body) != nil || json.Unmarshal(raw, &body) != nil {
		t.Errorf("the request is not JSON: %s", raw)
		return c
	}
	if len(body.System) == 0 {
		_ = json.Unmarshal(body.Messages[0].Content, &c.system)
		_ = json.Unmarshal(body.Messages[1].Content, &c.user)
		c.schema = body.ResponseFormat.JSONSchema.Schema
		return c
	}
	var blocks []struct{ Text string }
	_ = json.Unmarshal(body.Messages[0].Content, &blocks)
	c.system, c.user, c.schema = body.System[0].Text, blocks[0].Text, body.OutputConfig.Format.Schema
	return c
}

// complete writes a completion. An empty stop is the provider's word for a whole answer.
func complete(w io.Writer, provider, text, stop string) {
	type object = map[string]any
	if stop == "" {
		stop = map[string]string{model.OpenAI: "stop", model.Anthropic: "end_turn"}[provider]
	}
	body := object{
		"choices": []object{{"message": object{"role": "assistant", "content": text}, "finish_reason": stop}},
		"usage":   object{"prompt_tokens": 700, "completion_tokens": 40},
	}
	if provider == model.Anthropic {
		body = object{
			"type": "message", "role": "assistant", "stop_reason": stop,
			"content": []object{{"type": "thinking", "thinking": "Let me see."}, {"type": "text", "text": text}},
			"usage":   object{"input_tokens": 700, "output_tokens": 40},
		}
	}
	_ = json.NewEncoder(w).Encode(body)
}

// saying always gives the same whole answer.
func saying(t *testing.T, provider, text string) *standIn {
	t.Helper()
	return serve(t, provider, func(w http.ResponseWriter, _ *http.Request, _ int) { complete(w, provider, text, "") })
}

func (s *standIn) client(t *testing.T) *model.Client {
	t.Helper()
	c, err := model.New(s.config)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func (s *standIn) draft(t *testing.T, r model.Request) model.Draft {
	t.Helper()
	d, err := s.client(t).Draft(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func (s *standIn) received() []call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls
}

func loadPolicy(t *testing.T, text string) *policy.Policy {
	t.Helper()
	p, err := load.Policy("policy.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func templatePolicy(t *testing.T, name string) *policy.Policy {
	t.Helper()
	text, err := templates.FS.ReadFile(name + "/policy.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return loadPolicy(t, string(text))
}

func enquiry(t *testing.T) model.Request {
	t.Helper()
	header := record.SheetHeader([]string{"sku", "name", "moq", "margin"})
	return model.Request{
		Policy: templatePolicy(t, "rfq"), Desk: "sales", Language: "en",
		Mail:  &message.Mail{From: message.Address{Address: "maya@buyer.example"}, Subject: "VLV-20", Text: "What is the minimum order?"},
		Shown: model.Shown{Records: []model.Relevant{relevant("catalogue", header, "VLV-20", "Ball valve", "200 pcs", "41.7%")}},
	}
}

func relevant(source string, header *record.Header, cells ...string) model.Relevant {
	return model.Relevant{Source: source, Found: record.Found{Rows: []record.Row{record.NewRow(header, cells[0], cells, record.Terms{})}}}
}

const sound = `{"language":"de","category":"product_question","risk_flags":[],"topics":[],
"lines":[{"sku":"VLV-20","quantity":"","unit":"","fields":[{"name":"moq","value":"200 pcs","source_ref":"catalogue:VLV-20"}],"phrases":["moq"]}],
"revises":false,"dropped":[],"variants":[],"fields":[],"phrases":["ask_quantity"],"unknown_products":[],"open_questions":[],"rationale":"From the catalogue.","safe":true,"confidence":"high"}`
