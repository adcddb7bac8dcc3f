package proposal

import "github.com/goccy/go-json"

// EncodeQuickly is Encode for the few types that every call writes. It takes about
// half the time, and a test holds it to the same bytes for each of them.
// Bytes that a digest or a stored key depends on are left to Encode.
func EncodeQuickly(v any) []byte {
	text, err := json.MarshalWithOption(v, json.DisableHTMLEscape())
	if err != nil {
		panic(err)
	}
	return text
}
