package proposal_test

import (
	"bytes"
	"encoding/json"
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

func TestEncodeQuicklyWritesWhatEncodeDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, v := range []any{&approval.State{}, &approval.Revision{}, &audit.Data{}, &client.Proposal{}} {
		for range 1000 {
			fill(random, reflect.ValueOf(v).Elem(), 1+random.IntN(6))
			if got, want := proposal.EncodeQuickly(v), proposal.Encode(v); !bytes.Equal(got, want) {
				t.Fatalf("%T is written as\n%s\nand should be\n%s", v, got, want)
			}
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
		v.Set(reflect.ValueOf(pick(`4.20`, `"<é\n>"`, `{"a": [1, null]}`)).Convert(v.Type()))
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
