package proposal

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// digestFormat is part of every digest. Stored digests depend on it for ever.
const digestFormat = "countersign-payload-1"

// Freeze returns the exact bytes that are stored, shown, approved and run.
func Freeze(p Payload) []byte { return Encode(p) }

// Thaw reads what Freeze wrote.
func Thaw(frozen []byte) (Payload, error) {
	var p Payload
	if err := DecodeQuickly(frozen, &p); err != nil {
		return Payload{}, fmt.Errorf("reading a stored payload: %w", err)
	}
	return p, nil
}

// Digest names frozen bytes. Once the salt is erased, the digest no longer
// lets anyone confirm a guess at them.
func Digest(salt, action string, frozen []byte) string {
	h := sha256.New()
	h.Write(appendText(appendText(appendText(make([]byte, 0, 128), digestFormat), salt), action))
	h.Write(frozen)
	return string(hex.AppendEncode(append(make([]byte, 0, 71), "sha256:"...), h.Sum(make([]byte, 0, sha256.Size))))
}

// Canonical returns bytes that are equal exactly for the same payload: equal
// values, numbers compared as decimals, references and generated headers ignored.
func Canonical(p Payload) []byte {
	b := appendFields(appendText(make([]byte, 0, 256), p.Action), p.Fields)
	b = appendText(appendText(appendText(b, p.To), p.Subject), p.BodyTemplate)
	for _, line := range p.Lines {
		b = appendValue(appendText(append(b, 'L'), line.SKU), line.Quantity)
		b = appendText(appendFields(b, line.Fields), line.Template)
		if line.Packs != nil || line.PartNumber != "" {
			b = appendText(appendText(append(b, 'P'), line.PartNumber), string(Encode(line.Packs)))
		}
	}
	if q := p.Quotation; q != nil {
		b = append(append(b, 'Q'), Encode(q)...)
	}
	for _, a := range p.Attachments {
		sum := sha256.Sum256(a.Data)
		b = append(appendText(append(b, 'A'), a.Name), sum[:]...)
	}
	if p.Folder != "" {
		b = appendText(append(b, 'F'), p.Folder)
	}
	return b
}

// Same reports whether two values are equal, with numbers compared as decimals
// and the members of objects in any order.
func Same(a, b Value) bool {
	return a == b || Form(a) == Form(b)
}

// Form returns a text that two values share exactly if they are the Same.
func Form(v Value) string { return string(appendValue(nil, v)) }

func appendText(b []byte, s string) []byte {
	return append(append(strconv.AppendInt(b, int64(len(s)), 10), ':'), s...)
}

func appendFields(b []byte, fields map[string]Field) []byte {
	b = append(b, '{')
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		b = appendValue(appendText(b, name), fields[name].Value)
	}
	return append(b, '}')
}

func appendValue(b []byte, v Value) []byte {
	if kind := v.Kind(); kind == Array || kind == Object {
		// One decoding of the whole keeps the work linear at any depth.
		return appendTree(b, v.Tree())
	}
	return appendScalar(b, v)
}

func appendScalar(b []byte, v Value) []byte {
	if d, ok := v.Decimal(); ok {
		return appendText(append(b, '#'), d.String())
	}
	return appendText(append(b, v.Kind()[0]), v.String())
}

func appendTree(b []byte, node any) []byte {
	switch node := node.(type) {
	case map[string]any:
		b = append(b, '{')
		for _, name := range slices.Sorted(maps.Keys(node)) {
			b = appendTree(appendText(b, name), node[name])
		}
		return append(b, '}')
	case []any:
		b = append(b, '[')
		for _, item := range node {
			b = appendTree(b, item)
		}
		return append(b, ']')
	}
	return appendScalar(b, Value(Encode(node)))
}
