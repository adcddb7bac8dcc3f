package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
)

// shop is a project with one source, stock, that every field compares with.
type shop struct {
	*Rules
	t *testing.T
}

// openShop loads a CSV text or a workbook. keys go into the source's entry.
func openShop(t *testing.T, file, keys string, fields ...string) shop {
	t.Helper()
	text := "version: 1\nowners: { sales: lena@export.example }\nsources: { stock: { " + keys + " } }\nfields:\n"
	for _, name := range fields {
		text += "  " + name + ": { tier: auto, source: stock }\n"
	}
	return openUnder(t, text, file)
}

func openUnder(t *testing.T, policyText, file string) shop {
	t.Helper()
	dir, name := t.TempDir(), "stock.csv"
	if strings.HasPrefix(file, "PK") {
		name = "stock.xlsx"
	} else if strings.HasPrefix(file, "[") {
		name = "stock.json"
	}
	must(t, os.WriteFile(filepath.Join(dir, "policy.yaml"), []byte(policyText), 0o644), os.WriteFile(filepath.Join(dir, name), []byte(file), 0o644))
	p, err := Open(filepath.Join(dir, "policy.yaml"), Options{})
	must(t, err)
	return shop{p.Rules(), t}
}

var today = time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)

// sends tells whether a reply that gives a value for 3,000 of P-1 may leave by itself.
func (s shop) sends(field, value string) bool {
	line := proposal.Line{SKU: "P-1", Quantity: "3000", Template: "{" + field + "}", Fields: map[string]proposal.Field{field: {Value: proposal.Text(value)}}}
	payload := proposal.Payload{Action: proposal.Reply, BodyTemplate: "{lines}", Lines: []proposal.Line{line}}
	return s.Policy.Decide(payload, s.Tables, policy.Facts{Now: today}).Verdict == "send"
}

func (s shop) quote(field string) string {
	row, _ := s.Policy.Find(s.Tables, "stock", "P-1").Pick(new(decimal.NewFromInt(3000)), today)
	text, _ := row.Text(field)
	return text
}

func (s shop) lint() string {
	var all []string
	for _, w := range load.Lint(s.Policy, s.Tables) {
		if strings.HasPrefix(w.Code, "cell_") || strings.HasPrefix(w.Code, "row_") {
			all = append(all, w.Message)
		}
	}
	return strings.Join(all, "\n")
}

func (s shop) proves(field, value string) {
	s.t.Helper()
	if got := s.quote(field); got != value || !s.sends(field, value) {
		s.t.Errorf("%s is quoted as %q, want %q to be sent; lint: %s", field, got, value, s.lint())
	}
}

// withholds checks that nothing is quoted, that the tempting value is not sent, and what lint says.
func (s shop) withholds(field, tempting string, says ...string) {
	s.t.Helper()
	if got := s.quote(field); got != "" || s.sends(field, tempting) {
		s.t.Errorf("%s is quoted as %q, or %q is sent", field, got, tempting)
	}
	for _, part := range says {
		if !strings.Contains(s.lint(), part) {
			s.t.Errorf("for %q, lint says %q and not %q", tempting, s.lint(), part)
		}
	}
}
