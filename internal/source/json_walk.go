package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// objectReader walks a JSON text, keeping each value's bytes and the order of names.
type objectReader struct {
	*json.Decoder
	text          []byte
	line, counted int
	headers       map[string]object // by names, so that like records share a header
	objects       []object
}

// readObjects reads an array of objects, or else an object: of records by key
// if byKey, and one record if not.
func readObjects(text []byte, byKey bool) ([]object, error) {
	r := &objectReader{Decoder: json.NewDecoder(bytes.NewReader(text)), text: text, line: 1, headers: map[string]object{}}
	var err error
	if byKey && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		err = r.byKey()
	} else {
		err = r.records("")
	}
	if err == nil {
		if _, end := r.Token(); !errors.Is(end, io.EOF) {
			err = errors.New("there is more text after the JSON value")
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the JSON ends too early")
	}
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", r.here(), err)
	}
	return r.objects, nil
}

func (r *objectReader) here() int {
	offset := int(r.InputOffset())
	r.line += bytes.Count(r.text[r.counted:offset], []byte("\n"))
	r.counted = offset
	return r.line
}

func (r *objectReader) byKey() error {
	if _, err := r.Token(); err != nil {
		return err
	}
	return r.each(func() error {
		key, err := r.Token()
		if err != nil {
			return err
		}
		if key == "" {
			return errors.New("a key is empty")
		}
		return r.records(key.(string))
	})
}

// each calls read for the rest of an array or object, and takes its closing bracket.
func (r *objectReader) each(read func() error) error {
	for r.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

var errNoRecord = errors.New("a record must be an object: write an array of objects, or an object of objects by key")

// records reads an object, or an array of objects.
func (r *objectReader) records(key string) error {
	open, err := r.Token()
	switch {
	case err != nil:
		return err
	case open == json.Delim('{'):
		return r.members(object{key: key})
	case open != json.Delim('['):
		return errNoRecord
	}
	return r.each(func() error {
		if open, err := r.Token(); err != nil {
			return err
		} else if open != json.Delim('{') {
			return errNoRecord
		}
		return r.members(object{key: key, listed: true})
	})
}

func (r *objectReader) members(o object) error {
	if len(r.objects) == maxRows {
		return fmt.Errorf("there are more than %d records", maxRows)
	}
	o.line = r.here()
	var names []string
	err := r.each(func() error {
		name, err := r.Token()
		if err != nil {
			return err
		}
		var value json.RawMessage
		if err := r.Decode(&value); err != nil {
			return err
		}
		if len(names) == maxColumns {
			return fmt.Errorf("a record has more than %d members", maxColumns)
		}
		names, o.cells = append(names, name.(string)), append(o.cells, string(value))
		if value[0] == '"' || len(value) <= proposal.MaxDigits && !bytes.ContainsAny(value, "eE{[") {
			return nil
		}
		return proposal.Decode(value, &value) // what an agent may not send, a record may not hold
	})
	if err != nil {
		return err
	}
	shape := strings.Join(names, "\xff")
	like, ok := r.headers[shape]
	if !ok {
		sorted := slices.Sorted(slices.Values(names))
		for i := 1; i < len(sorted); i++ {
			if sorted[i] == sorted[i-1] {
				return fmt.Errorf("a record has %.80q twice", sorted[i])
			}
		}
		like = object{names: names, header: record.JSONHeader(names)}
		r.headers[shape] = like
	}
	o.names, o.header = like.names, like.header
	r.objects = append(r.objects, o)
	return nil
}
