package proposal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Limits on the JSON that a caller sends.
const (
	MaxBytes  = 1 << 20
	MaxDepth  = 32
	MaxDigits = 100 // of a number as written, and of its exponent's value
)

// ErrTooLarge is the error for JSON past MaxBytes.
var ErrTooLarge = errors.New("the JSON is larger than 1 MiB")

// Decode reads one JSON value into v. It refuses whatever two readers could
// understand differently or nobody should have to hold: a repeated or unknown
// key, invalid UTF-8, and anything past the limits.
func Decode(data []byte, v any) error {
	if len(data) > MaxBytes {
		return ErrTooLarge
	}
	if !utf8.Valid(data) {
		return errors.New("the JSON is not valid UTF-8")
	}
	tokens := json.NewDecoder(bytes.NewReader(data))
	tokens.UseNumber()
	if err := checkValue(tokens, reflect.TypeOf(v), 1); err != nil {
		return explain(err)
	}
	if _, err := tokens.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is more text after the JSON value")
	}
	return explain(json.Unmarshal(data, v))
}

// checkValue reads the next value, which is bound for the type t; nil for any.
func checkValue(dec *json.Decoder, t reflect.Type, depth int) error {
	token, err := dec.Token()
	if err != nil {
		return err
	}
	switch token := token.(type) {
	case json.Number:
		return checkNumber(string(token))
	case json.Delim:
		if depth > MaxDepth {
			return fmt.Errorf("the JSON is nested more than %d deep", MaxDepth)
		}
		seen := map[json.Token]bool{}
		for dec.More() {
			var key json.Token
			if token == '{' {
				if key, err = dec.Token(); err != nil {
					return err
				}
				if seen[key] {
					return fmt.Errorf("duplicate key %.80q", key)
				}
				seen[key] = true
			}
			inner, known := typeAt(t, key)
			if !known {
				return fmt.Errorf("unknown key %.80q", key)
			}
			if err := checkValue(dec, inner, depth+1); err != nil {
				return err
			}
		}
		_, err = dec.Token()
	}
	return err
}

// typeAt returns the type of t's member, or with a nil key of its items. A
// struct's keys must match exactly: encoding/json would take "Action" for
// "action", and so read another action than a stricter reader does.
func typeAt(t reflect.Type, key json.Token) (inner reflect.Type, known bool) {
	for t != nil && t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case t == nil:
	case t.Kind() == reflect.Map, t.Kind() == reflect.Slice:
		return t.Elem(), true
	case t.Kind() == reflect.Struct && key != nil:
		for f := range t.Fields() {
			if f.Anonymous {
				if inner, known = typeAt(f.Type, key); known {
					return inner, true
				}
			} else if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name == key && name != "-" {
				return f.Type, true
			}
		}
		return nil, false
	}
	return nil, true
}

// checkNumber keeps 1e999999999, whose digits would fill memory, away from
// decimal arithmetic.
func checkNumber(number string) error {
	exponent := 0
	if i := strings.IndexAny(number, "eE"); i >= 0 {
		exponent, _ = strconv.Atoi(number[i+1:]) // out of range gives the largest int
	}
	if len(number) > MaxDigits || exponent > MaxDigits || exponent < -MaxDigits {
		return fmt.Errorf("the number %.20s has more than %d digits", number, MaxDigits)
	}
	return nil
}

// explain rewrites encoding/json's errors, which speak of Go types.
func explain(err error) error {
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON ends too early")
	case errors.As(err, &syntax):
		return fmt.Errorf("invalid JSON near byte %d: %w", syntax.Offset, err)
	case errors.As(err, &mistyped):
		where := "the JSON"
		if mistyped.Field != "" {
			where = strconv.Quote(mistyped.Field)
		}
		return fmt.Errorf("%s must be %s, not %s", where, jsonType(mistyped.Type), mistyped.Value)
	}
	return err
}

func jsonType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice:
		return "an array"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	}
	return "a number"
}
