package policy

import (
	"strconv"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// The places, beside values, where a reply's words are written.
const (
	inSubject  = "subject"
	inBody     = "body_template"
	inTemplate = "template" // of a line
)

// A draft is a reply being checked.
type draft struct {
	top   part
	lines []part

	text      string
	pieces    []piece // of text, in order
	templates []*template
	subject   string
	// ownSubject says that the subject may go out with no person.
	ownSubject bool

	proven   []string // the keys of the records that prove something
	products keySet   // those of them that may stand for {sku}
	naming   naming
}

// checkReply checks a reply's fields, its words and, if it answers a mail, the holds.
func (t *trial) checkReply(payload proposal.Payload) *draft {
	d := &draft{top: part{action: t.action, fields: payload.Fields}, lines: make([]part, len(payload.Lines)), subject: payload.Subject}
	t.checkFloor(t.action)
	t.readFields(&d.top)
	for i := range payload.Lines {
		t.readLine(d, i, &payload.Lines[i])
	}
	if !t.facts.Holding {
		t.checkRequired(&d.top, d.lines...)
	}
	t.render(d, payload.BodyTemplate)
	t.checkProducts(d)
	for s := range d.parts {
		t.settleFields(s)
	}
	t.checkWording(d)
	if len(payload.Attachments) > 0 {
		t.spare = append(t.spare, Reason{Code: CodeAttachment, Tier: Review, Owner: t.nearest(), Message: "The reply has an attachment, which only a person can check."})
	}
	t.checkReplyRules(d)
	t.checkLimits(t.action, t.limitedPrints(payload), 0)

	if mail := t.facts.Mail; mail != nil {
		t.checkTopics(mail, d)
		t.checkHolds(mail, strings.TrimSpace(d.text) != "")
	}
	return d
}

// parts yields the reply's own fields, and then each line's.
func (d *draft) parts(yield func(*part) bool) {
	more := yield(&d.top)
	for i := 0; more && i < len(d.lines); i++ {
		more = yield(&d.lines[i])
	}
}

// states reports whether the reply has a field, of its own or in a line.
func (d *draft) states(field string) bool {
	for s := range d.parts {
		if _, given := s.fields[field]; given {
			return true
		}
	}
	return false
}

func (t *trial) readLine(d *draft, i int, line *proposal.Line) {
	s := &d.lines[i]
	*s = part{action: t.action, prefix: proposal.LinePath(i, ""), fields: line.Fields, line: line}
	of := "Line " + strconv.Itoa(i+1)
	if line.Quantity.Kind() != proposal.Null {
		if s.quantity = quantityIn(line.Quantity); s.quantity == nil {
			t.add(Reason{Code: CodeQuantity, Field: "quantity", Path: s.prefix + "quantity", Tier: Review, Owner: t.nearest(),
				Message: of + " has a quantity that is not a number above zero: " + quoteClipped(line.Quantity.String()) + "."})
		}
	}
	t.readFields(s)
	if s.known = t.knowsProduct(s); !s.known {
		r := Reason{Code: CodeUnverified, Field: "sku", Path: s.prefix + "sku", Tier: Review, Owner: t.nearest(),
			Message: of + " is for " + quoteClipped(line.SKU) + ", which no source lists."}
		if t.isNew(r) {
			t.spare = append(t.spare, r)
		}
	}
}

// quantityIn reads a number, or a text such as "1,000" or "500 pcs".
func quantityIn(v proposal.Value) *decimal.Decimal {
	quantity, ok := v.Decimal()
	if text := strings.TrimSpace(v.String()); v.Kind() == proposal.String {
		for n := range record.Numbers(text) {
			quantity, ok = plainDecimal(n.Point)
			ok = ok && (record.Equal(text, quantity.String()) || record.Equal(text, quantity.String()+" pcs"))
			break
		}
	}
	if !ok || !quantity.IsPositive() {
		return nil
	}
	return &quantity
}

func (t *trial) knowsProduct(line *part) bool {
	for i := range line.values {
		if v := &line.values[i]; v.is.Verified && sameKey(v.is.Key, line.line.SKU) {
			return true
		}
	}
	for _, source := range t.p.wording.products {
		if len(t.records.Find(source, line.line.SKU).Rows) > 0 {
			return true
		}
	}
	return false
}

// value returns the part's value of that name, or nil.
func (s *part) value(name string) *value {
	const few = 16
	if s.byName == nil && len(s.values) > few {
		s.byName = make(map[string]*value, len(s.values))
		for i := range s.values {
			s.byName[s.values[i].Name] = &s.values[i]
		}
	}
	if s.byName != nil {
		return s.byName[name]
	}
	for i := range s.values {
		if s.values[i].Name == name {
			return &s.values[i]
		}
	}
	return nil
}
