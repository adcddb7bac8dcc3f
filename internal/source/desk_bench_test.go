package source

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

const tieredPolicy = `version: 1
owners: { sales: lena@export.example }
sources:
  book: &workbook { file: list.xlsx, takes: prices, moq_from_breaks: true }
  catalogue: { <<: *workbook, takes: products }
fields: { unit_price: { tier: auto, source: book }, moq: { tier: auto, source: catalogue } }
`

// tieredProject has a workbook with six tiers. Each group has a merged heading and its own header.
func tieredProject(b *testing.B, products, perGroup int) string {
	f, line := excelize.NewFile(), 0
	money, err := f.NewStyle(&excelize.Style{NumFmt: 4})
	must(b, err, f.SetColStyle("Sheet1", "D:I", money))
	add := func(cells ...any) {
		line++
		must(b, f.SetSheetRow("Sheet1", fmt.Sprint("A", line), &cells))
	}
	add("Price list in USD, per piece (hose per metre), FOB Ningbo")
	var headings []int
	for i := range products {
		if i%perGroup == 0 {
			line++
			add(fmt.Sprintf("Valves of series V%d", i/perGroup))
			headings = append(headings, line)
			add("Item no.", "Description", "Pcs/ctn", "100+", "250+", "500+", "1,000+", "2,500+", "5,000+")
		}
		cells := []any{fmt.Sprintf("VLV-%06d", i), fmt.Sprint("Brass valve with hose ", i), 50}
		for tier := range 6 {
			cells = append(cells, float64(500+i-20*tier)/100)
		}
		add(cells...)
	}
	for _, line := range headings {
		must(b, f.MergeCell("Sheet1", fmt.Sprint("A", line), fmt.Sprint("I", line)))
	}
	dir := b.TempDir()
	must(b, f.SaveAs(filepath.Join(dir, "list.xlsx")), os.WriteFile(filepath.Join(dir, "policy.yaml"), []byte(tieredPolicy), 0o644))
	return filepath.Join(dir, "policy.yaml")
}

// loadCost is what loads have taken so far.
type loadCost struct{ seconds, allocatedMB, keptMB float64 }

func (c *loadCost) load(b *testing.B, policyFile string, products int) {
	var before, after runtime.MemStats
	heap := heapMB()
	runtime.ReadMemStats(&before)
	start := time.Now()
	p, err := Open(policyFile, Options{})
	must(b, err)
	c.seconds += time.Since(start).Seconds()
	runtime.ReadMemStats(&after)
	c.allocatedMB += float64(after.TotalAlloc-before.TotalAlloc) / 1e6
	c.keptMB += heapMB() - heap
	tables := p.Rules().Tables
	if tiers := tables.Find("book", fmt.Sprintf("VLV-%06d", products-1)).Rows; len(tiers) != 6 || tables["book"].Len() != products || tables["catalogue"].Len() != products {
		b.Fatalf("%d products, and %d tiers of the last", tables["catalogue"].Len(), len(tiers))
	}
}

// BenchmarkWorkbook loads 2,000 and 20,000 products in turn. Each ratio is 10 if the cost is linear, and the other figures are the larger load's.
func BenchmarkWorkbook(b *testing.B) {
	const few, many = 2_000, 20_000
	for _, perGroup := range []int{many, 10} {
		b.Run(fmt.Sprint("groups of ", perGroup), func(b *testing.B) {
			smallFile, largeFile := tieredProject(b, few, perGroup), tieredProject(b, many, perGroup)
			var small, large loadCost
			for b.Loop() {
				small.load(b, smallFile, few)
				large.load(b, largeFile, many)
			}
			for unit, figure := range map[string]float64{
				"time-ratio": large.seconds / small.seconds, "allocated-ratio": large.allocatedMB / small.allocatedMB, "kept-ratio": large.keptMB / small.keptMB,
				"s": large.seconds / float64(b.N), "MB-allocated": large.allocatedMB / float64(b.N), "MB-kept": large.keptMB / float64(b.N), "ns/op": 0,
			} {
				b.ReportMetric(figure, unit)
			}
		})
	}
}
