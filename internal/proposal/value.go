package proposal

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/shopspring/decimal"
)

// Value is one JSON value, kept as the text it was written in, so that a
// 19-digit integer and the zero of 4.20 survive. The empty Value is no value.
type Value string

// Kind is a JSON type, under its JSON Schema name.
type Kind string

// The kinds of Value. No value and JSON null are both Null.
const (
	Null    Kind = "null"
	String  Kind = "string"
	Number  Kind = "number"
	Boolean Kind = "boolean"
	Array   Kind = "array"
	Object  Kind = "object"
)

// Text returns the Value that is the JSON string s.
func Text(s string) Value { return Value(Encode(s)) }

// Kind returns the JSON type of v.
func (v Value) Kind() Kind {
	if v == "" {
		return Null
	}
	switch v[0] {
	case '"':
		return String
	case '{':
		return Object
	case '[':
		return Array
	case 't', 'f':
		return Boolean
	case 'n':
		return Null
	}
	return Number
}

// String returns v as a person reads it: a string without its quotes, nothing
// for null, and anything else as it was written.
func (v Value) String() string {
	switch v.Kind() {
	case Null:
		return ""
	case String:
		if len(v) >= 2 && !strings.Contains(string(v), `\`) {
			return string(v[1 : len(v)-1])
		}
		var s string
		if json.Unmarshal([]byte(v), &s) == nil {
			return s
		}
	}
	return string(v)
}

// Decimal returns v if it is a JSON number.
func (v Value) Decimal() (decimal.Decimal, bool) {
	if v.Kind() != Number {
		return decimal.Decimal{}, false
	}
	d, err := decimal.NewFromString(string(v))
	return d, err == nil
}

// Items returns the elements of an array, and nil for anything else.
func (v Value) Items() []Value {
	var items []Value
	if v.Kind() != Array || json.Unmarshal([]byte(v), &items) != nil {
		return nil
	}
	return items
}

// Members returns the members of an object, and nil for anything else.
func (v Value) Members() map[string]Value {
	var members map[string]Value
	if v.Kind() != Object || json.Unmarshal([]byte(v), &members) != nil {
		return nil
	}
	return members
}

// Tree returns v as maps, slices, strings, booleans and json.Numbers.
func (v Value) Tree() any {
	dec := json.NewDecoder(strings.NewReader(string(v)))
	dec.UseNumber()
	var tree any
	if dec.Decode(&tree) != nil {
		return nil
	}
	return tree
}

// MarshalJSON returns v unchanged.
func (v Value) MarshalJSON() ([]byte, error) {
	if v == "" {
		return []byte("null"), nil
	}
	return []byte(v), nil
}

// UnmarshalJSON keeps data, less the white space between its tokens.
func (v *Value) UnmarshalJSON(data []byte) error {
	if data[0] != '{' && data[0] != '[' {
		*v = Value(data)
		return nil
	}
	var compact bytes.Buffer
	err := json.Compact(&compact, data)
	*v = Value(compact.String())
	return err
}

// Encode returns v as compact JSON in which <, > and & stay as they are.
// It is for the project's own types, and panics on one that JSON cannot hold.
func Encode(v any) []byte {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(v); err != nil {
		panic(err)
	}
	return bytes.TrimSuffix(buf.Bytes(), []byte("\n"))
}

// PlainDecimal reads digits with at most one point among them.
func PlainDecimal(text string) (decimal.Decimal, bool) {
	if len(text) > MaxDigits || strings.Trim(text, "0123456789.") != "" {
		return decimal.Decimal{}, false
	}
	d, err := decimal.NewFromString(text)
	return d, err == nil
}
