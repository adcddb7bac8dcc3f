package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

var errNoRecord = errors.New("a record must be an object: write an array of objects, or an object of objects by key")

// walker walks a text that is known to be valid JSON. Unlike encoding/json it
// keeps the order of names, notices one that repeats, and copies no value.
type walker struct {
	text          string
	at            int
	line, counted int
	names         []string          // of the record being read
	shapes        map[string]object // by names, so that like records share a header
	objects       []object
}

// readObjects reads an array of objects, or else an object: of records by key
// if byKey, and one record if not.
func readObjects(text []byte, byKey bool) ([]object, error) {
	if !json.Valid(text) {
		err := json.Unmarshal(text, new(any))
		if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
			text = text[:max(0, bad.Offset-1)]
		}
		return nil, fmt.Errorf("line %d is not valid JSON: %w", 1+bytes.Count(text, []byte("\n")), err)
	}
	w := &walker{text: string(text), line: 1, shapes: map[string]object{}}
	var err error
	if byKey && w.peek() == '{' {
		err = w.each(func() error {
			if key := proposal.Value(w.value()).String(); key != "" {
				return w.records(key)
			}
			return errors.New("a key is empty")
		})
	} else {
		err = w.records("")
	}
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", w.here(), err)
	}
	return w.objects, nil
}

func (w *walker) here() int {
	w.line += strings.Count(w.text[w.counted:w.at], "\n")
	w.counted = w.at
	return w.line
}

// peek returns the first byte of the next value, or a closing bracket.
func (w *walker) peek() byte {
	for w.text[w.at] <= ' ' || w.text[w.at] == ',' || w.text[w.at] == ':' {
		w.at++
	}
	return w.text[w.at]
}

// each calls read until the next array or object closes.
func (w *walker) each(read func() error) error {
	for w.at++; w.peek() != '}' && w.peek() != ']'; {
		if err := read(); err != nil {
			return err
		}
	}
	w.at++
	return nil
}

// value takes the next name or value, which stands inside an object or array.
func (w *walker) value() string {
	first, start := w.peek(), w.at
	switch first {
	case '"':
		for w.at++; w.text[w.at] != '"'; w.at++ {
			if w.text[w.at] == '\\' {
				w.at++
			}
		}
		w.at++
	case '{', '[':
		_ = w.each(func() error { w.value(); return nil })
	default:
		w.at += strings.IndexAny(w.text[w.at:], ",]} \t\r\n")
	}
	return w.text[start:w.at]
}

// records reads an object, or an array of objects.
func (w *walker) records(key string) error {
	if w.peek() == '[' {
		return w.each(func() error { return w.record(object{key: key, listed: true}) })
	}
	return w.record(object{key: key})
}

func (w *walker) record(o object) error {
	if w.peek() != '{' {
		return errNoRecord
	}
	if len(w.objects) == maxRows {
		return fmt.Errorf("there are more than %d records", maxRows)
	}
	o.line, o.cells, w.names = w.here(), make([]string, 0, len(w.names)), w.names[:0]
	err := w.each(func() error {
		if len(w.names) == maxColumns {
			return fmt.Errorf("a record has more than %d members", maxColumns)
		}
		w.names = append(w.names, proposal.Value(w.value()).String())
		cell, err := checked(w.value())
		o.cells = append(o.cells, cell)
		return err
	})
	if err != nil {
		return err
	}
	shape, err := w.shape()
	o.names, o.header = shape.names, shape.header
	w.objects = append(w.objects, o)
	return err
}

// checked holds a member to the limits on an agent's JSON, and takes out its
// layout, so that reformatting a file changes no record.
func checked(value string) (string, error) {
	if value[0] == '"' || value == "true" || value == "false" || len(value) <= proposal.MaxDigits && !strings.ContainsAny(value, "eE{[") {
		return value, nil
	}
	if err := proposal.Decode([]byte(value), new(json.RawMessage)); err != nil {
		return "", err
	}
	var compact bytes.Buffer
	err := json.Compact(&compact, []byte(value))
	return compact.String(), err
}

func (w *walker) shape() (object, error) {
	if n := len(w.objects); n > 0 && slices.Equal(w.objects[n-1].names, w.names) {
		return w.objects[n-1], nil
	}
	id := fmt.Sprintf("%q", w.names)
	if shape, ok := w.shapes[id]; ok {
		return shape, nil
	}
	sorted := slices.Sorted(slices.Values(w.names))
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return object{}, fmt.Errorf("a record has %.80q twice", sorted[i])
		}
	}
	names := slices.Clone(w.names)
	w.shapes[id] = object{names: names, header: record.JSONHeader(names)}
	return w.shapes[id], nil
}
