package letter_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/letter"
	"github.com/countersign-project/countersign/internal/desk/mailroom"
	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/message/pdf"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/load"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
	"github.com/countersign-project/countersign/internal/recordtest"
)

const deskPolicy = `version: 1
owners: { sales: lena@export.example }
fields:
  moq:             { tier: auto, source: catalogue }
  lead_time_range: { tier: auto, source: catalogue }
  unit_price:      { tier: review, approver: sales }
  valid_until:     { tier: review, approver: sales }
quotation:
  pdf: `

var today = time.Date(2027, 1, 14, 9, 0, 0, 0, time.UTC)

// A desk is a policy in a folder of its own.
type desk struct {
	*policy.Policy
	shelf letter.Shelf
}

func newDesk(t testing.TB, pdf string) *desk {
	t.Helper()
	pol, err := load.Policy(filepath.Join(t.TempDir(), "policy.yaml"), []byte(deskPolicy+pdf))
	if err != nil {
		t.Fatal(err)
	}
	return &desk{Policy: pol}
}

func (d *desk) save(t testing.TB, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(filepath.Dir(d.File), name), data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// A product is one line of a quotation. What is empty is left out.
type product struct{ code, name, quantity, price, minimum, leadTime, partNumber string }

func products(n int, name string) (all []product) {
	for i := range n {
		all = append(all, product{fmt.Sprintf("PMP-%d", 100+i), name, "2000", fmt.Sprintf("USD %d.95", 3+i), "200 pcs", "15-20 days", ""})
	}
	return all
}

// sent is a reply as a mail program reads it.
type sent struct {
	*message.Mail
	raw, lacks string
}

// failer is what both a test and a property have.
type failer interface {
	Helper()
	Fatal(...any)
}

func (d *desk) quote(t failer, language, closing string, lines []product) sent {
	t.Helper()
	p := &approval.Proposal{ID: "p_1", Payload: proposal.Payload{
		Action: proposal.Reply, To: "kim@buyer.example", BodyTemplate: "Dear Kim,\n\n{lines}\n\n" + closing,
		Fields:    map[string]proposal.Field{"valid_until": {Value: proposal.Text("2027-02-13")}},
		Quotation: &proposal.Quotation{Number: "Q-7", Date: "2027-01-14", Language: language},
	}}
	catalogue := map[string]map[string]string{}
	for _, l := range lines {
		catalogue[l.code] = map[string]string{"name": l.name, "moq": l.minimum, "lead_time_range": l.leadTime}
		line := proposal.Line{SKU: l.code, Quantity: proposal.Value(l.quantity), PartNumber: l.partNumber, Fields: map[string]proposal.Field{}}
		for name, value := range map[string]string{"unit_price": l.price, "moq": l.minimum, "lead_time_range": l.leadTime} {
			if value != "" {
				line.Fields[name] = proposal.Field{Value: proposal.Text(value)}
			}
		}
		p.Payload.Lines = append(p.Payload.Lines, line)
	}
	records, err := json.Marshal(catalogue)
	if err != nil {
		t.Fatal(err)
	}
	p.Revision.Decision = d.Decide(p.Payload, record.Set{"catalogue": recordtest.LiteralJSON(string(records))}, policy.Facts{Now: today})
	from := approval.Envelope{From: message.Address{Name: "Export Sales", Address: "sales@export.example"}}
	lacks, err := mailroom.Renderer{Sender: from, Shelf: &d.shelf}.Render(p, d.Policy, today)
	if err != nil {
		t.Fatal(err)
	}
	m, err := message.Parse([]byte(p.Payload.Mail.Raw))
	if err != nil {
		t.Fatal(err)
	}
	return sent{m, p.Payload.Mail.Raw, lacks}
}

// pdfText reads the attachment back.
func (s sent) pdfText(t failer) string {
	t.Helper()
	if len(s.Attachments) != 1 || s.lacks != "" {
		t.Fatal("there is no PDF: ", s.lacks)
	}
	text, err := pdf.Text(s.Attachments[0].Data, 1<<20)
	if text == "" { // a letterhead is reported beside the words
		t.Fatal(err)
	}
	return text
}

// unspaced takes away what wrapping changes.
func unspaced(text string) string { return strings.Join(strings.Fields(text), "") }
