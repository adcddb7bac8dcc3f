package proposal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// Limits on the JSON that a caller sends.
const (
	MaxBytes  = 1 << 20
	MaxDepth  = 32
	MaxDigits = 100 // of a number as written, and of its exponent's value
)

// ErrTooLarge is the error for JSON past MaxBytes.
var ErrTooLarge = errors.New("the JSON is larger than 1 MiB")

var errTooDeep = fmt.Errorf("the JSON is nested more than %d deep", MaxDepth)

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
	if !json.Valid(data) {
		return cmp.Or(explain(json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage))), errors.New("there is more text after the JSON value"))
	}
	if err := checkValue(gjson.ParseBytes(data), reflect.TypeOf(v), 1); err != nil {
		return err
	}
	return explain(json.Unmarshal(data, v))
}

// checkValue checks valid JSON, which is bound for the type t; nil for any.
func checkValue(value gjson.Result, t reflect.Type, depth int) (err error) {
	switch {
	case value.Type == gjson.Number:
		return checkNumber(value.Raw)
	case value.Type != gjson.JSON:
		return nil
	case depth > MaxDepth:
		return errTooDeep
	}
	items, members := insideOf(t)
	seen, isObject := map[string]bool{}, value.IsObject()
	value.ForEach(func(key, item gjson.Result) bool {
		inner := items
		if isObject {
			name := Value(key.Raw).String() // as encoding/json will read it
			if members != nil {
				inner = members[name]
			}
			if seen[name] {
				err = fmt.Errorf("duplicate key %.80q", name)
			} else if members != nil && inner == nil {
				err = fmt.Errorf("unknown key %.80q", name)
			}
			seen[name] = true
		}
		if err == nil {
			err = checkValue(item, inner, depth+1)
		}
		return err == nil
	})
	return err
}

var membersByType sync.Map

// insideOf returns the type of a map's or a slice's items, or those of a struct's members.
// A struct's keys must match exactly: encoding/json would take "Action" for
// "action", and so read another action than a stricter reader does.
func insideOf(t reflect.Type) (items reflect.Type, members map[string]reflect.Type) {
	for t != nil && t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch {
	case t != nil && (t.Kind() == reflect.Map || t.Kind() == reflect.Slice):
		return t.Elem(), nil
	case t == nil || t.Kind() != reflect.Struct:
		return nil, nil
	}
	if known, ok := membersByType.Load(t); ok {
		return nil, known.(map[string]reflect.Type)
	}
	members = map[string]reflect.Type{}
	for _, f := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); !f.Anonymous && name != "-" && name != "" {
			members[name] = f.Type
		}
	}
	membersByType.Store(t, members)
	return nil, members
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
	case errors.As(err, &syntax) && strings.HasSuffix(syntax.Error(), "exceeded max depth"):
		return errTooDeep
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
