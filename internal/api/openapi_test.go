package api

import (
	"encoding/json"
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/proposal"
)

var update = flag.Bool("update", false, "write openapi.json anew")

func TestTheOpenAPIDocumentIsCurrent(t *testing.T) {
	const url = "https://gate.shop.example"
	want := describe()
	if *update {
		text, err := json.MarshalIndent(want, "", "  ")
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile("openapi.json", append(text, '\n'), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	want.Servers = []*huma.Server{{URL: url}}
	mux, served := http.NewServeMux(), httptest.NewRecorder()
	(&API{URL: url}).Mount(mux)
	mux.ServeHTTP(served, httptest.NewRequest(http.MethodGet, "/openapi.json", nil))
	if !proposal.Same(proposal.Value(served.Body.String()), proposal.Value(proposal.Encode(want))) {
		t.Error("openapi.json is not what the routes and their types say: run go generate ./internal/api")
	}
}

var problems = map[string]string{
	"400": "The JSON is malformed, has an unknown or repeated key, or is nested more than 32 deep.",
	"401": "There is no valid key.",
	"403": "The key is of the wrong kind, or lacks the right.",
	"404": "There is no such proposal or grant, or it is not this caller's.",
	"409": "The state, digest or payload does not fit.",
	"413": "The request is larger than 1 MiB.",
	"422": "A value makes no sense.",
	"503": "The database cannot be reached.",
}

// describe returns the OpenAPI 3.1 document. Its schemas come from the types
// that the routes use. Requests are not read through them: that is left to
// proposal.Decode, which refuses repeated keys and keeps numbers as written.
func describe() *huma.OpenAPI {
	registry := huma.NewMapRegistry("#/components/schemas/", huma.DefaultSchemaNamer)
	registry.RegisterTypeAlias(reflect.TypeFor[proposal.Value](), reflect.TypeFor[json.RawMessage]())
	content := func(mediaType string, of any) map[string]*huma.MediaType {
		return map[string]*huma.MediaType{mediaType: {Schema: registry.Schema(reflect.TypeOf(of), true, "")}}
	}
	doc := &huma.OpenAPI{
		OpenAPI:  "3.1.0",
		Info:     &huma.Info{Title: "Countersign", Version: "1", Description: "An agent proposes, the policy decides, a person approves the exact payload, and it runs once."},
		Security: []map[string][]string{{"key": {}}},
		Components: &huma.Components{
			Schemas:         registry,
			SecuritySchemes: map[string]*huma.SecurityScheme{"key": {Type: "http", Scheme: "bearer", Description: "From: countersign key create"}},
		},
	}
	for _, r := range routes() {
		op := &huma.Operation{
			Method: r.method, Path: r.path, OperationID: r.id, Summary: r.summary, Description: "Takes " + string(r.who) + ".", Parameters: parameters(r),
			Responses: map[string]*huma.Response{"200": {Description: "Done.", Content: content("application/json", r.answer)}},
		}
		if r.id == "propose" {
			op.Responses["200"].Description = "A repeat: the first proposal."
			op.Responses["201"] = &huma.Response{Description: "A new proposal.", Content: content("application/json", r.answer)}
		}
		if r.body != nil {
			op.RequestBody = &huma.RequestBody{Required: true, Content: content("application/json", r.body)}
		}
		for status, about := range problems {
			op.Responses[status] = &huma.Response{Description: about, Content: content("application/problem+json", client.Problem{})}
		}
		doc.AddOperation(op)
	}
	loosen(registry.Map())
	return doc
}

func parameters(r route) []*huma.Param {
	var all []*huma.Param
	if strings.Contains(r.path, "{id}") {
		all = append(all, &huma.Param{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: "string"}})
	}
	for _, p := range r.params {
		schema := &huma.Schema{Type: p.kind}
		for _, value := range p.enum {
			schema.Enum = append(schema.Enum, value)
		}
		all = append(all, &huma.Param{Name: p.name, In: p.in, Description: p.about, Schema: schema})
	}
	return all
}

// loosen says what the Go types cannot: args and metadata are objects, an edit's field may
// be null, and answers may gain members in later releases.
func loosen(schemas map[string]*huma.Schema) {
	for _, name := range []string{"Request", "Change", "Proposal"} {
		args := schemas[name].Properties["args"]
		args.Type, args.AdditionalProperties = "object", true
	}
	for _, name := range []string{"Request", "Proposal"} {
		metadata := schemas[name].Properties["metadata"]
		metadata.Type, metadata.AdditionalProperties = "object", true
	}
	fields := schemas["Change"].Properties["fields"]
	fields.AdditionalProperties = &huma.Schema{AnyOf: []*huma.Schema{fields.AdditionalProperties.(*huma.Schema), {Type: "null"}}}
	for _, name := range []string{"Proposal", "Decision", "Reason", "Waiting", "Grant", "Stop", "Step", "Result", "Page", "Card", "Move", "Problem"} {
		schemas[name].AdditionalProperties = true
	}
}
