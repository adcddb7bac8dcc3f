package record

import (
	"strings"
	"testing"

	"github.com/shopspring/decimal"
)

func FuzzValues(f *testing.F) {
	f.Add("US$ 1,250.50 to 1 300", "1.250,5–1300 usd")
	f.Add("VLV-20.5", "５００ pcs. of vlv-20.5, 4.20美元")
	f.Fuzz(func(t *testing.T, a, b string) {
		if Equal(a, b) != Equal(b, a) {
			t.Fatal("Equal depends on the order")
		}
		for n := range Numbers(a) {
			for _, reading := range []string{n.Point, n.Comma} {
				if _, err := decimal.NewFromString(reading); reading != "" && err != nil {
					t.Fatalf("%q is read as %q", a[n.Start:n.End], reading)
				}
			}
		}
		table := NewTable(1)
		if _, err := table.Add(NewRow(SheetHeader([]string{b}), a, []string{a}, Terms{})); err != nil {
			return
		}
		for _, key := range (Set{"s": table}).Named("s", b) {
			if key != strings.TrimSpace(a) {
				t.Fatalf("named %q", key)
			}
		}
	})
}
