package decide

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

const products = 100

// A matrix is the policy and the records that every engine is set up from.
type matrix struct {
	*policy.Policy
	fields  []*policy.Field
	records map[string]map[string]map[string]string // by source, key and column
}

func loadMatrix(tb testing.TB) matrix {
	text, err := os.ReadFile("testdata/policy.yaml")
	check(tb, err)
	p, err := load.Policy("policy.yaml", text)
	check(tb, err)
	m := matrix{Policy: p, records: map[string]map[string]map[string]string{}}
	for _, name := range p.Actions["quote"].FieldOrder {
		m.fields = append(m.fields, p.Actions["quote"].Fields[name])
	}
	for name, source := range p.Sources {
		m.records[name] = map[string]map[string]string{}
		for i := range products {
			row := map[string]string{}
			for _, column := range source.Columns {
				row[column] = valueOf(column, i)
			}
			m.records[name][sku(i)] = row
		}
	}
	return m
}

func sku(product int) string { return fmt.Sprintf("VLV-%d", product) }

// valueOf returns a product's true value. No two values differ in spelling
// alone, since only Countersign would see that "4.2 USD" is "USD 4.20".
func valueOf(field string, product int) string {
	switch field {
	case "moq":
		return fmt.Sprintf("%d pcs", 100+product)
	case "lead_time_range":
		return fmt.Sprintf("%d-%d days", 10+product, 20+product)
	case "unit_price":
		return fmt.Sprintf("USD %d.20", 4+product)
	case "quantity_tiers":
		return fmt.Sprintf("from %d pcs", 500+product)
	case "incoterm":
		return []string{"EXW", "FOB", "FCA", "CIF"}[product%4]
	case "certification":
		return fmt.Sprintf("CE %d", 1000+product)
	}
	return "a few words"
}

// quote returns a proposal with all 14 fields, each equal to the product's record.
func (m matrix) quote(product int) proposal.Request {
	r := proposal.Request{Action: "quote", Fields: map[string]proposal.Field{}}
	for _, f := range m.fields {
		given := proposal.Field{Value: proposal.Text(valueOf(f.Name, product))}
		if f.Source != "" {
			given.SourceRef = f.Source + ":" + sku(product)
		}
		r.Fields[f.Name] = given
	}
	return r
}

// reason returns one of the reasons that a field can give, for the other engines.
func reason(f *policy.Field, code string) policy.Reason {
	r := policy.Reason{Code: code, Field: f.Name, Tier: f.Tier, Owner: f.Approver, Line: f.Line, Message: "The " + f.Label + " needs its owner."}
	switch code {
	case policy.CodeUnverified:
		r.Tier = min(f.Tier+1, policy.HumanOnly)
	case policy.CodeNotAllowed:
		r.Tier = policy.HumanOnly
	}
	return r
}

func hardStop(signal string) policy.Reason {
	return policy.Reason{Code: policy.CodeHardStop, Tier: policy.Never, Message: signal + " is a hard stop."}
}

// An engine prepares a proposal. Only the function that it returns is timed.
type engine[Answer any] func(proposal.Request) func() Answer

func countersign(m matrix) engine[policy.Decision] {
	tables := record.Set{}
	for name, rows := range m.records {
		columns := m.Sources[name].Columns
		lines := []string{"sku | " + strings.Join(columns, " | ")}
		for _, key := range slices.Sorted(maps.Keys(rows)) {
			line := key
			for _, column := range columns {
				line += " | " + rows[key][column]
			}
			lines = append(lines, line)
		}
		tables[name] = recordtest.Literal(lines[0], lines[1:]...)
	}
	return func(r proposal.Request) func() policy.Decision {
		payload, facts := r.Payload(), policy.Facts{Signals: r.Signals}
		return func() policy.Decision { return m.Decide(payload, tables, facts) }
	}
}

func check(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}
