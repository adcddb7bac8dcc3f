package load

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"
)

func TestTheSchemaHasTheKeysThatLoadReads(t *testing.T) {
	type object struct {
		Properties  map[string]struct{ Description string }
		Definitions map[string]object
	}
	var schema object
	if err := json.Unmarshal(Schema(), &schema); err != nil {
		t.Fatal(err)
	}
	schema.Definitions["policy"] = schema
	for kind, keys := range languageKeys {
		properties := schema.Definitions[kind].Properties
		expectLoaded(t, sortedNames(properties), slices.Sorted(slices.Values(keys)))
		for _, key := range keys {
			if properties[key].Description == "" {
				t.Errorf("%s of %s has no description", key, kind)
			}
			if !regexp.MustCompile(`\b` + key + ":").MatchString(everyKey) {
				t.Errorf("no test loads %s of %s", key, kind)
			}
		}
	}
}

func TestTheSchemaAndLoadAgree(t *testing.T) {
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(Schema()))
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource("policy.json", doc) != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("policy.json")
	validate := func(text string) error {
		var tree any
		if err := yaml.Load([]byte(text), &tree); err != nil {
			t.Fatal(err)
		}
		return schema.Validate(tree)
	}
	// Editors read a date as text, and this YAML reader as a time.
	if err := validate(strings.Replace(everyKey, "2027-01-01", `"2027-01-01"`, 1)); err != nil {
		t.Error(err)
	}
	for _, c := range refusedPolicies {
		if c.inSchema && validate(twoOwners+strings.Replace(c.text, "^", "", 1)) == nil {
			t.Errorf("the schema allows %s", c.text)
		}
	}
}
