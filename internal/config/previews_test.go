package config

import (
	"strings"
	"testing"

	policies "github.com/countersign-project/countersign/internal/policy/load"
)

func TestAPreviewThatCouldWriteOrCannotWorkIsRefused(t *testing.T) {
	const read = `previews: { page: { url: "http://127.0.0.1/{page}" } }`
	for _, c := range [][3]string{
		{"preview: { http: page, against: text }", read, ""},
		{"preview: { http: pages }", read, "none named pages"},
		{"preview: { http: page }", `previews: { page: { url: "http://127.0.0.1/{id}" } }`, "{id} is no field of save"},
		{"preview: { http: page }", `previews: { page: { url: "http://127.0.0.1/", method: delete } }`, "GET or POST"},
		{"preview: { http: page }", `previews: { page: { url: "http://{page}/" } }`, "only in its path"},
		{"preview: { http: page }", "previews: { page: { url: 'http://127.0.0.1/', method: POST } }\nexecutors: { save: { http: { url: 'http://127.0.0.1/' } } }", "the request that runs save"},
		{"preview: { tool: { upstream: files, name: read } }", read, "none named files"},
		{"preview: { tool: { upstream: files } }", read, "has no name"},
		{"preview: { tool: { upstream: files, name: read }, args: { path: '{pgae}' } }", read, "{pgae} is no field"},
		{"tool: { upstream: files }, preview: { tool: { upstream: files, name: save }, args: { page: '{page}' } }", read, "before anyone approved"},
		{"preview: { label: a }", read, "no tool or http"},
		{"preview: { http: page, against: txet }", read, "not a field of save"},
		{"preview: { http: page, show: diff }", read, "no against"},
		{"preview: { http: page, show: overwrite }", read, "no absent"},
		{"preview: { http: page, timeout: 5m }", read, "at most 30s"},
	} {
		pol, err := policies.Policy("policy.yaml", []byte("version: 1\nowners: { a: a@b.example }\nactions:\n  save: { tier: review, fields: { page: {}, text: {} }, "+c[0]+" }\n"))
		var settings *Config
		if err == nil {
			settings, err = load(t, c[1])
		}
		if err == nil {
			err = settings.CheckNames(pol)
		}
		if (err == nil) != (c[2] == "") || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s with %s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}
