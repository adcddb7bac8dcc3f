package source

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/countersign-project/countersign/internal/record"
)

// bigBook has a key for each row, which costs more than price breaks do.
func bigBook(b *testing.B, extension string, rows int) string {
	var text strings.Builder
	f := excelize.NewFile()
	titles := []any{"sku", "name", "min_quantity", "unit_price", "currency", "valid_until"}
	money, err := f.NewStyle(&excelize.Style{NumFmt: 4})
	must(b, err, f.SetColStyle("Sheet1", "D", money), f.SetSheetRow("Sheet1", "A1", &titles))
	for i := range rows {
		cells := []any{fmt.Sprintf("VLV-%06d", i), fmt.Sprint("Brass ball valve ", i), 50 * (1 + i%20), float64(100+i) / 100, "USD", "2099-12-31"}
		switch extension {
		case "csv":
			fmt.Fprintf(&text, "%s,%s,%d,%.2f,%s,%s\n", cells...)
		case "json":
			fmt.Fprintf(&text, `,{"sku": %q, "name": %q, "min_quantity": %d, "unit_price": %.2f, "currency": %q, "valid_until": %q}`+"\n", cells...)
		case "xlsx":
			cells[5] = time.Date(2099, 12, 31, 0, 0, 0, 0, time.UTC)
			must(b, f.SetSheetRow("Sheet1", fmt.Sprint("A", i+2), &cells))
		}
	}
	switch extension {
	case "csv":
		return fmt.Sprintf("%s,%s,%s,%s,%s,%s\n", titles...) + text.String()
	case "json":
		return "[" + text.String()[1:] + "]"
	}
	data, err := f.WriteToBuffer()
	must(b, err)
	return data.String()
}

func bigProject(b *testing.B, extension string, rows int) string {
	dir := b.TempDir()
	policy := "version: 1\nowners: { sales: lena@export.example }\nsources: { book: { breaks: min_quantity } }\n" +
		"fields: { unit_price: { tier: auto, source: book } }\n"
	must(b, os.WriteFile(filepath.Join(dir, "policy.yaml"), []byte(policy), 0o644),
		os.WriteFile(filepath.Join(dir, "book."+extension), []byte(bigBook(b, extension, rows)), 0o644))
	return filepath.Join(dir, "policy.yaml")
}

func heapMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties sync.Pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// BenchmarkLoad opens a price book of 100,000 rows. B/op is all that a load
// allocates, and so bounds its peak; MB-kept is what the table holds afterwards.
func BenchmarkLoad(b *testing.B) {
	for _, extension := range []string{"csv", "xlsx", "json"} {
		b.Run(extension, func(b *testing.B) {
			policyFile, before := bigProject(b, extension, 100_000), heapMB()
			var p *Project
			b.ReportAllocs()
			for b.Loop() {
				var err error
				p, err = Open(policyFile, Options{})
				must(b, err)
			}
			b.ReportMetric(heapMB()-before, "MB-kept")
			if n := p.Rules().Tables["book"].Len(); n != 100_000 {
				b.Fatalf("%d records", n)
			}
		})
	}
}

// BenchmarkLookup asks for the same 100 keys, and searches the same 2 KB text, in a small and a large table.
func BenchmarkLookup(b *testing.B) {
	text := strings.Repeat("Please quote 500 pcs of VLV-000042 and of vlv-000007, FOB Ningbo, by March. ", 27)
	for _, rows := range []int{100, 100_000} {
		p, err := Open(bigProject(b, "csv", rows), Options{})
		must(b, err)
		var finder record.Finder = p.Rules().Tables
		var keys [100]string
		for i := range keys {
			keys[i] = fmt.Sprintf("VLV-%06d", i)
		}
		b.Run(fmt.Sprint("Find/", rows), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if len(finder.Find("book", keys[i%len(keys)]).Rows) != 1 {
					b.Fatal("not found")
				}
			}
		})
		b.Run(fmt.Sprint("Named/", rows), func(b *testing.B) {
			for b.Loop() {
				if len(finder.Named("book", text)) != 2 {
					b.Fatal("not named")
				}
			}
		})
	}
}
