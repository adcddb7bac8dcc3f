package upstream

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/countersign-project/countersign/internal/proposal"
)

// NameHeader mirrors the name of a tool or a prompt, or the URI of a resource.
const NameHeader = "Mcp-Name"

const base64Start, base64End = "=?base64?", "?="

// EncodeHeader writes a value as the protocol has it in a header.
func EncodeHeader(value string) string {
	unsafe := func(r rune) bool { return r < ' ' || r > '~' }
	if strings.ContainsFunc(value, unsafe) || value != strings.TrimSpace(value) || isEncoded(value) {
		return base64Start + base64.StdEncoding.EncodeToString([]byte(value)) + base64End
	}
	return value
}

// DecodeHeader undoes EncodeHeader.
func DecodeHeader(value string) string {
	if isEncoded(value) {
		if plain, err := base64.StdEncoding.DecodeString(strings.TrimSuffix(value[len(base64Start):], base64End)); err == nil {
			return string(plain)
		}
	}
	return value
}

func isEncoded(value string) bool {
	return strings.HasPrefix(value, base64Start) && strings.HasSuffix(value, base64End)
}

// mirrored gives the path of the argument that each Mcp-Param header repeats.
type mirrored map[string][]string

// read adds the properties that a schema marks with x-mcp-header, at any depth.
func (m mirrored) read(schema any, path []string) error {
	object, _ := schema.(map[string]any)
	if mark, marked := object["x-mcp-header"]; marked && path != nil {
		name, _ := mark.(string)
		header := http.CanonicalHeaderKey("Mcp-Param-" + name)
		if kind := object["type"]; !httpguts.ValidHeaderFieldName(name) || m[header] != nil || kind == "object" || kind == "array" || kind == "number" {
			return fmt.Errorf("the protocol does not allow the x-mcp-header of %.80s", strings.Join(path, "."))
		}
		m[header] = path
	}
	properties, _ := object["properties"].(map[string]any)
	for name, property := range properties {
		if err := m.read(property, append(slices.Clip(path), name)); err != nil {
			return err
		}
	}
	return nil
}

// of returns a call's headers.
func (m mirrored) of(args map[string]proposal.Value) map[string]string {
	headers := map[string]string{}
	for header, path := range m {
		value := args[path[0]]
		for _, name := range path[1:] {
			value = value.Members()[name]
		}
		if number, err := strconv.ParseFloat(string(value), 64); err == nil && strings.ContainsAny(string(value), ".eE") {
			headers[header] = strconv.FormatFloat(number, 'f', -1, 64) // 2.0e1 is the integer 20
		} else if value.Kind() != proposal.Null {
			headers[header] = EncodeHeader(value.String())
		}
	}
	return headers
}
