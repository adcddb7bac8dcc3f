package proposal_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/client"
	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/audit"
	"github.com/countersign-project/countersign/internal/proposal"
)

func stored() []any {
	return []any{&approval.State{}, &approval.Revision{}, &approval.Outcome{}, &audit.Data{}, &proposal.Payload{}}
}

func TestEncodeQuicklyWritesWhatEncodeDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, v := range append(stored(), &client.Proposal{}, new(map[string]proposal.Value), new([]string)) {
		for range 1000 {
			fill(random, reflect.ValueOf(v).Elem(), 1+random.IntN(6))
			if got, want := proposal.EncodeQuickly(v), proposal.Encode(v); !bytes.Equal(got, want) {
				t.Fatalf("%T is written as\n%s\nand should be\n%s", v, got, want)
			}
			var line bytes.Buffer
			if err := proposal.WriteQuickly(&line, v); err != nil || line.String() != string(proposal.Encode(v))+"\n" {
				t.Fatalf("%T is sent as\n%s\nwith the error %v", v, &line, err)
			}
		}
	}
}

func TestDecodeQuicklyReadsWhatTheStandardLibraryDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, v := range stored() {
		empty := func() any { return reflect.New(reflect.TypeOf(v).Elem()).Interface() }
		for range 1000 {
			fill(random, reflect.ValueOf(v).Elem(), 1+random.IntN(6))
			text, got, want := proposal.Encode(v), empty(), empty()
			if err := errors.Join(proposal.DecodeQuickly(text, got), json.Unmarshal(text, want)); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s is read as\n%+v\nand should be\n%+v\n%v", text, got, want, err)
			}
			at := random.IntN(len(text))
			if proposal.DecodeQuickly(text[:at], empty()) == nil || proposal.DecodeQuickly(append(text, "{}"...), empty()) == nil {
				t.Fatalf("%s passes when it is cut at %d, or added to", text, at)
			}
			text[at] = byte(random.IntN(256))
			_ = proposal.DecodeQuickly(text, empty()) // damage must not crash it
		}
	}
}

// fill gives v a random value, of which about a third is left zero.
func fill(random *rand.Rand, v reflect.Value, depth int) {
	pick := func(texts ...string) string { return texts[random.IntN(len(texts))] }
	if !v.CanSet() {
		return
	} else if v.SetZero(); depth == 0 || random.IntN(3) == 0 {
		return
	}
	switch v.Interface().(type) {
	case time.Time:
		v.Set(reflect.ValueOf(time.UnixMicro(random.Int64N(2e15)).UTC()))
		return
	case decimal.Decimal:
		v.Set(reflect.ValueOf(decimal.New(random.Int64(), -2)))
		return
	case proposal.Value, json.RawMessage:
		v.Set(reflect.ValueOf(pick(`4.20`, `null`, `""`, `-1E+2`, `"\ud800\\"`, `"<é\n>"`, `{"a": [1, null]}`)).Convert(v.Type()))
		return
	}
	switch v.Kind() {
	case reflect.String:
		v.SetString(pick("a", "<b & c>", "\"\\\b\f\n\x00\x7f", "ü😀\u2028", "\xff") + pick("", "z", " a longer text, past sixteen bytes"))
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int, reflect.Int64:
		v.SetInt(random.Int64N(4))
	case reflect.Float64:
		v.SetFloat(random.Float64())
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(random, v.Elem(), depth)
	case reflect.Struct:
		for _, field := range v.Fields() {
			fill(random, field, depth)
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), random.IntN(3), 3))
		for i := range v.Len() {
			fill(random, v.Index(i), depth-1)
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range random.IntN(4) {
			key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			fill(random, key, 1)
			fill(random, item, depth-1)
			v.SetMapIndex(key, item)
		}
	}
}
