package pricing_test

import (
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy/pricing"
	"github.com/countersign-project/countersign/internal/source"
)

const deskPolicy = `version: 1
owners: { sales: lena@export.example }
sources:
  prices:    { key: sku, breaks: from }
  customers: { key: mail }
  special:   { key: sku, breaks: from }
customers: { source: customers, prices: special }
fields:
  moq:            { tier: auto, source: catalogue }
  unit_price:     { tier: auto, source: prices }
  quantity_tiers: { tier: auto, source: prices }
`

var today = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)

// files holds a desk's CSV files, by source.
type files map[string]string

// open reads the usual files with some in their place. An empty one is missing.
func open(t *testing.T, changed files) *source.Rules {
	t.Helper()
	all := files{
		"catalogue": "sku,moq,pcs_per_carton\nP-1,100 pcs,40\nP-2,100 pcs,\n",
		"prices":    "sku,from,unit_price,currency\nP-1,100,4.40,USD\nP-1,500,4.10,USD\nP-1,100,4.02,EUR\nP-1,500,3.80,EUR\nP-2,100,9.00,USD\n",
		"customers": "customer,mail,currency,discount\nAlder,alder.example,EUR,5%\nBirch,birch.example,USD,\n",
		"special":   "customer,sku,from,part_number,unit_price,currency\nBirch,P-1,,B-7,3.33,USD\n",
	}
	maps.Copy(all, changed)
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write("policy.yaml", deskPolicy)
	for name, text := range all {
		if text != "" {
			write(name+".csv", text)
		}
	}
	project, err := source.Open(filepath.Join(dir, "policy.yaml"), source.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return project.Rules()
}

func bookOf(t *testing.T, changed files) pricing.Book {
	t.Helper()
	rules := open(t, changed)
	return rules.Policy.Book(rules.Tables, today)
}

func of(n int64) *decimal.Decimal { return new(decimal.NewFromInt(n)) }
