package proposal

import (
	"bytes"
	"strings"
	"testing"
)

func payloadOf(t *testing.T, json string) Payload {
	t.Helper()
	r, err := Parse([]byte(json))
	if err != nil {
		t.Fatal(err)
	}
	return r.Payload()
}

func TestTheSamePayloadIsAMatterOfValuesNotSpelling(t *testing.T) {
	const base = `{"action":"a","args":{"n":4.20,"o":{"x":1,"y":["é"]}}}`
	for other, same := range map[string]bool{
		`{"args":{"o":{"y":["\u00e9"],"x":1.0},"n":42e-1},"action":"a","rationale":"r"}`:                true,
		`{"action":"a","fields":{"n":{"value":4.2,"source_ref":"s:k"}},"args":{"o":{"x":1,"y":["é"]}}}`: true,
		`{"action":"b","args":{"n":4.20,"o":{"x":1,"y":["é"]}}}`:                                        false,
		`{"action":"a","args":{"n":"4.20","o":{"x":1,"y":["é"]}}}`:                                      false,
		`{"action":"a","args":{"n":4.2000000000000000001,"o":{"x":1,"y":["é"]}}}`:                       false,
		`{"action":"a","args":{"n":4.20,"o":{"x":1,"y":"é"}}}`:                                          false,
	} {
		if got := bytes.Equal(Canonical(payloadOf(t, base)), Canonical(payloadOf(t, other))); got != same {
			t.Errorf("%s: same is %v", other, got)
		}
	}
}

func TestFrozenBytesKeepNumbersAndTheDigestNamesThem(t *testing.T) {
	frozen := Freeze(payloadOf(t, `{"action":"a","args":{"id":9007199254740993,"rate":4.20}}`))
	if want := `{"action":"a","fields":{"id":{"value":9007199254740993},"rate":{"value":4.20}}}`; string(frozen) != want {
		t.Fatalf("frozen as %s", frozen)
	}
	// Stored digests depend on this value. It is the SHA-256 of "21:countersign-payload-14:salt1:a" and the bytes.
	const digest = "sha256:767322ce4eabe0a212261ca763b4c4be231aa543d6306988b01b16034cf74475"
	if got := Digest("salt", "a", frozen); got != digest {
		t.Fatalf("the digest is %s", got)
	}
}

func TestKeysMustBeSpelledExactlyExceptInsideValues(t *testing.T) {
	for json, refusal := range map[string]string{
		`{"Action":"a"}`:                              `unknown key "Action"`,
		`{"fields":{"a":{"value":1,"VALUE":2}}}`:      `unknown key "VALUE"`,
		`{"lines":[{"sku":"a","ſku":"b"}]}`:           `unknown key "ſku"`,
		`{"args":{"\ud800":1,"\udc00":2}}`:            `duplicate key`,
		` [ {"\"}":"\\", "\"}" : 2}]`:                 `duplicate key`,
		`{"args":{"a":{"b":1,"\u0062":2}}}`:           `duplicate key "b"`,
		`{"args":{"a":1},"fields":{"a":{"value":1}}}`: "give it once",
		`{"args":{"a":1,"A":{"x":1,"X":[{"y":2}]}}}`:  "",
	} {
		if _, err := Parse([]byte(json)); (err == nil) != (refusal == "") || err != nil && !strings.Contains(err.Error(), refusal) {
			t.Errorf("%s: %v", json, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(`{"action":"a","args":{"n":4.20,"o":{"x":null,"y":["é\ud800"]}}}`)
	f.Add(`{"fields":{"moq":{"value":"200 pcs","source_ref":"c:k"}},"lines":[{"sku":"a","quantity":1e3}],"body_template":"{moq}"}`)
	f.Fuzz(func(t *testing.T, json string) {
		r, err := Parse([]byte(json))
		if err != nil {
			return
		}
		frozen := Freeze(r.Payload())
		thawed, err := Thaw(frozen)
		if err != nil || !bytes.Equal(Freeze(thawed), frozen) || !bytes.Equal(Canonical(thawed), Canonical(r.Payload())) {
			t.Fatalf("%s does not survive storage: %v", frozen, err)
		}
	})
}
