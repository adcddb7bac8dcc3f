// Package followup carries a desk's last reply into the next one to the same
// person: its lines, and what owners wrote, still as theirs. No approval carries.
package followup

import (
	"cmp"
	"maps"
	"slices"

	"github.com/countersign-project/countersign/internal/approval"
	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// Reply is an earlier reply that a new mail follows.
type Reply struct {
	*approval.Proposal
	// since lists other products that later replies spoke of.
	since []string
	// overtaken says that a colleague has answered a later mail in their own words.
	overtaken bool
}

// Last picks, among the replies to one person's mails, oldest first, the one that
// their next mail follows: the newest that is unsent, prices something or asks
// for a product, or else the newest about products. It is nil if there is none.
func Last(replies []*approval.Proposal) *Reply {
	var newest *Reply
	var next Reply
	for _, p := range slices.Backward(replies) {
		if next.overtaken = next.overtaken || p.End.Code == approval.EndAnswered; !stands(p) {
			continue
		}
		r := &Reply{p, slices.Clone(next.since), next.overtaken}
		if r.unsent() && r.hasOwnersWords() || slices.ContainsFunc(p.Payload.Lines, isPriced) || len(r.enquiry().Choices) > 0 {
			return r
		}
		for _, line := range p.Payload.Lines {
			newest, next.since = cmp.Or(newest, r), append(next.since, line.SKU)
		}
	}
	return newest
}

// stands reports whether a reply has words that nobody said no to.
func stands(p *approval.Proposal) bool {
	refused := p.Status == approval.Declined || p.Status == approval.Blocked || p.End.Code == approval.EndCancelled || p.End.Code == approval.EndAnswered
	return !refused && !p.Erased && !p.Tampered && p.Payload.BodyTemplate != ""
}

// unsent reports whether the reply surely never left. One that was filed in Drafts may have.
func (r *Reply) unsent() bool {
	return r.Status.Open() || r.Status.Stopped() || r.Status == approval.Failed
}

func (r *Reply) hasOwnersWords() bool {
	return len(r.Revision.Facts.Typed.Paths)+len(r.Revision.Facts.Typed.Sentences) > 0
}

func (r *Reply) enquiry() policy.Enquiry {
	if mail := r.Revision.Facts.Mail; mail != nil && mail.Enquiry != nil {
		return *mail.Enquiry
	}
	return policy.Enquiry{}
}

func isPriced(line proposal.Line) bool {
	_, priced := line.Fields[policy.PriceField]
	return priced
}

// Offer returns what a drafter may know of the reply. It is nil if the reply is about no product.
func (r *Reply) Offer() *model.Offer {
	o := &model.Offer{Enquiry: r.enquiry(), Unsent: r.unsent()}
	if q := r.Payload.Quotation; q != nil {
		o.Number = q.Number
	}
	for _, line := range r.Payload.Lines {
		o.Lines = append(o.Lines, model.OfferLine{SKU: line.SKU, Quantity: line.Quantity, Packs: line.Packs, Priced: isPriced(line)})
		o.Currency = cmp.Or(o.Currency, record.Currency(record.CurrencyIn(line.Fields[policy.PriceField].Value.String())))
		o.Fields = approval.Union(o.Fields, slices.Sorted(maps.Keys(line.Fields)))
	}
	// A reviewer who wrote the line of a variant has made the choice.
	o.Choices = slices.DeleteFunc(slices.Clone(o.Choices), func(c policy.Choice) bool {
		if c.Quoted != "" {
			return !hasLine(r.Payload.Lines, c.Quoted)
		}
		return slices.ContainsFunc(c.SKUs, func(sku string) bool { return r.Edits > 0 && hasLine(r.Payload.Lines, sku) })
	})
	o.Since = slices.DeleteFunc(slices.Clone(r.since), func(sku string) bool { return hasLine(r.Payload.Lines, sku) })
	if len(o.Lines)+len(o.Choices) == 0 {
		return nil
	}
	return o
}

func hasLine(lines []proposal.Line, sku string) bool { return lineOf(lines, sku) >= 0 }

func lineOf(lines []proposal.Line, sku string) int {
	return slices.IndexFunc(lines, func(line proposal.Line) bool { return sameSKU(line.SKU, sku) })
}

func sameSKU(a, b string) bool { return record.FoldKey(a) == record.FoldKey(b) }
