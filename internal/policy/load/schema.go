package load

import _ "embed" // for schema.json

//go:embed schema.json
var schemaText string

// Schema returns a JSON Schema of the policy file, for editors. It checks keys
// and values; only Policy checks that a name refers to something.
func Schema() []byte { return []byte(schemaText) }
