package audit

import (
	"crypto/rand"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"golang.org/x/mod/sumdb/tlog"

	"github.com/countersign-project/countersign/internal/proposal"
)

func testKey(t *testing.T) Key {
	t.Helper()
	text, err := NewKey(rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	key, err := ParseKey(strings.ReplaceAll(text, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func TestSealsGrownInAnyStepsHaveTheRootThatTlogGives(t *testing.T) {
	key := testKey(t)
	var stored []tlog.Hash
	read := tlog.HashReaderFunc(func(indexes []int64) (hashes []tlog.Hash, _ error) {
		for _, i := range indexes {
			hashes = append(hashes, stored[i])
		}
		return hashes, nil
	})
	var last Seal
	var size int64
	for _, step := range []int{1, 1, 1, 252, 1, 1, 600, 7, 160, 3} {
		var leaves []Leaf
		for range step {
			leaf := Event{Seq: 3 * size}.Leaf()
			more, err := tlog.StoredHashesForRecordHash(size, leaf.Hash, read)
			if err != nil {
				t.Fatal(err)
			}
			leaves, stored, size = append(leaves, leaf), append(stored, more...), size+1
		}
		seals, err := last.Extend(leaves, key)
		if err != nil {
			t.Fatal(err)
		}
		end := seals[len(seals)-1]
		peaks, packed := end.Pack()
		last = Unpack(end.Before.Size, peaks, packed)
		last.Checkpoint, last.Signer = end.Checkpoint, end.Signer
		root, _ := tlog.TreeHash(size, read)
		kept, err := ParseCheckpoint([]byte("\uFEFF" + strings.ReplaceAll(last.Checkpoint, "\n", "\r\n")))
		if err != nil || kept != (Checkpoint{size, root}) || !last.Signed() || !last.Bears(kept) {
			t.Fatalf("at %d: %v, %v", size, kept, err)
		}
	}
	if last.Signer = testKey(t).Public; last.Signed() {
		t.Fatal("another key verifies it")
	}
}

// The hash was worked out apart from this code, by the layout in docs/audit.md.
func TestALeafKeepsItsLayout(t *testing.T) {
	e := Event{Seq: 7, At: time.UnixMicro(1800000000000000), Kind: Approved, Proposal: "p_1", Actor: "sam", Status: "approved", Digest: "d", ContentDigest: "c", Data: []byte(`{}`)}
	if got := e.Leaf().Hash.String(); got != "6LtnsqyIu54gjX3ohScn5j+3ZoiKrBIb2lpGfPdM7HU=" {
		t.Error(got)
	}
}

func TestAnAddressIsFoundOnlyAsAWhole(t *testing.T) {
	m := MentionOf("pat+news@buyer.example")
	for text, want := range map[string]bool{
		`"pat@buyer.example"`: true, `"Pat <PAT+x@Buyer.Example>"`: true, `"ask pat@buyer.example."`: true, `"'pat@buyer.example'"`: true,
		`"a\npat@buyer.example"`: true, `"p\u0061t\u0040buyer.example"`: true, `{"pat@buyer.example":1}`: true, `"mailto:pat@buyer.example?x"`: true,
		`"spat@buyer.example"`: false, `"j.pat@buyer.example"`: false, `"o'pat@buyer.example"`: false, `"pat@buyer.example.org"`: false,
		`"pat@buyer.examples"`: false, `"patricia@buyer.example"`: false, `"pat@buyerxexample"`: false, ``: false,
	} {
		if m.InJSON([]byte(text)) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
}

func TestNoCellIsAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+a@b.example": "'+a@b.example", "-2": "'-2", "@SUM(A1)": "'@SUM(A1)", " =1": "' =1", "＝1": "'＝1",
		"\t=1": `\t=1`, "a;=1": `a\u003b=1`, "sam@shop.example": "sam@shop.example", "": "",
	} {
		if got := (Event{Actor: text}).Cells()[4]; got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
	cells := Event{Payload: []byte(`{"a":"x;=1"}`), Content: []byte(strings.Repeat("ü", 40_000))}.Cells()
	var payload struct{ A string }
	if len(cells) != len(Columns()) || json.Unmarshal([]byte(cells[17]), &payload) != nil || payload.A != "x;=1" || len(cells[18]) > 32_767 {
		t.Errorf("%d cells, %+v, %d bytes", len(cells), payload, len(cells[18]))
	}
}

func TestAnExportedPayloadIsTheStoredBytes(t *testing.T) {
	const payload = `{"fields":{"id":{"value":9007199254740993},"price":{"value":4.20},"note":{"value":"<b>\u00fc"}}}`
	if line := string(proposal.Encode(Event{Data: []byte(`{}`), Payload: []byte(payload)}.Line())); !strings.Contains(line, `"payload":`+payload) {
		t.Error(line)
	}
	if line := string(proposal.Encode(Event{Data: []byte(`{"cut`)}.Line())); !strings.Contains(line, `"data":"{\"cut"`) {
		t.Error(line)
	}
}
