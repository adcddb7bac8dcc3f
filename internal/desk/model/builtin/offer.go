package builtin

import (
	"slices"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// An offered is one line of the desk's last reply, or one product that it asked the sender to pick.
type offered struct {
	// ids has one product, the variants to pick from, or none if any product may be meant.
	ids        []int32
	quantities []quantity
	sku        string // of the line, if there is one
	priced     bool
	assumed    bool // the sender was asked for its quantity

	// What the new mail does to it.
	named, picked, recounted, dropped bool
}

func (o *offered) open() bool { return len(o.ids) != 1 }

func (o *offered) awaitsQuantity() bool { return o.assumed && !o.recounted }

// linesOf returns an offer's lines in their order, and then its open choices.
// A line that the catalogue does not have keeps its place, and no product.
func (c *catalogue) linesOf(offer *model.Offer) (lines []*offered) {
	for _, line := range offer.Lines {
		o := &offered{ids: c.idsOf(line.SKU), sku: line.SKU, priced: line.Priced}
		if len(o.ids) == 0 {
			o.ids = []int32{unlisted}
		}
		wanted := policy.Wanted{Number: line.Quantity}
		if line.Packs != nil {
			wanted = policy.Wanted{Number: line.Packs.Count, Unit: line.Packs.Unit, Size: line.Packs.Size}
		}
		o.quantities = quantitiesFrom(wanted)
		assumed, asked := offer.Assumed[line.SKU]
		o.assumed = asked && assumed == line.Quantity
		lines = append(lines, o)
	}
	for _, choice := range offer.Choices {
		o := &offered{ids: c.idsOf(choice.SKUs...), quantities: quantitiesFrom(choice.Quantities...), sku: choice.Quoted, priced: true}
		o.assumed = len(o.quantities) == 0
		standsFor := func(line *offered) bool { return line.sku == choice.Quoted && line.sku != "" }
		if at := slices.IndexFunc(lines, standsFor); at >= 0 {
			lines = slices.Insert(slices.DeleteFunc(lines, standsFor), at, o)
		} else {
			lines = append(lines, o)
		}
	}
	return lines
}

// unlisted stands for the product of a line that a reviewer added, such as freight.
const unlisted = -1

// idsOf returns those of the products that the catalogue has.
func (c *catalogue) idsOf(skus ...string) (ids []int32) {
	for _, sku := range skus {
		if id, listed := c.idOf(sku); listed {
			ids = append(ids, id)
		}
	}
	return ids
}

func quantitiesFrom(wanted ...policy.Wanted) (all []quantity) {
	for _, w := range wanted {
		n, ok := proposal.PlainDecimal(w.Number.String())
		if !ok || !n.IsPositive() {
			continue
		}
		q := quantity{number: n, unit: w.Unit, counted: true}
		if w.Unit == record.Pieces {
			q.unit, q.pieces = "", true
		}
		if size, given := w.Size.Decimal(); given {
			q.packing = &packing{size: size}
		}
		all = append(all, q)
	}
	return all
}

func (r *reading) wanted(q quantity) policy.Wanted {
	count := r.count(q)
	w := policy.Wanted{Number: proposal.Value(count.Number.String()), Unit: count.Unit}
	if count.Size.IsPositive() {
		w.Size = proposal.Value(count.Size.String())
	}
	return w
}

// followOffer reads the mail as changes to the desk's last reply, and returns
// the sentences that remain to be read as any mail's are.
func (r *reading) followOffer(offer *model.Offer, body, attached []*sentence) []*sentence {
	if offer == nil || r.catalogue == nil {
		return body
	}
	r.offer = offer
	if len(r.named) > 0 && !r.named[0].AutoReply { // a number in an order or a complaint changes no quotation
		return body
	}
	a := &amendment{reading: r, lines: r.catalogue.linesOf(offer)}
	rest := a.read(body)
	if !a.revises() {
		return body
	}
	r.amended = a
	for _, doubt := range a.doubts {
		r.doubt("%s", doubt)
	}
	if slices.ContainsFunc(attached, func(s *sentence) bool { return len(s.mentions) > 0 }) {
		r.doubt("An attachment names products. The draft goes by the mail's own words.")
	}
	for _, m := range a.used {
		r.askFields(m.tokens())
		if m.strange() > 0 {
			r.note("A person should read “%s”.", spell(m.in.tokens))
		}
	}
	return rest
}

// settleOffer makes the last reply's products those of this one, if the mail
// changes them or asks for the quotation again. It reports whether it did.
func (r *reading) settleOffer() bool {
	if r.offer == nil {
		return false
	}
	if r.currency == "" {
		r.currency = r.offer.Currency
	}
	if r.amended == nil {
		quoted := slices.ContainsFunc(r.offer.Lines, func(line model.OfferLine) bool { return line.Priced })
		isNew := func(w wish) bool {
			return r.isPlain(w) && !slices.ContainsFunc(w.ids, func(id int32) bool { return slices.Contains(r.offerIDs(), id) })
		}
		if !quoted || slices.ContainsFunc(r.wishes, isNew) {
			return false
		}
		if !slices.Contains(r.requested, priceField) { // "Thanks for the quote" asks for none
			r.asked = slices.DeleteFunc(r.asked, func(name string) bool { return name == priceField })
			r.unplaced = nil
			for i := range r.wishes {
				r.wishes[i].quantities = nil
			}
			return false
		}
		if len(r.unplaced)+len(r.unread) > 0 || slices.ContainsFunc(r.wishes, func(w wish) bool { return len(w.quantities) > 0 }) {
			r.doubt("The mail has a number that the draft does not take for a new quantity.")
		}
		r.amended = &amendment{reading: r, lines: r.catalogue.linesOf(r.offer)}
	}
	a := r.amended
	if r.currency = r.offer.Currency; a.currency != "" {
		r.currency = a.currency
	}
	for _, name := range r.offer.Fields {
		if r.perProduct(name) {
			r.ask(name)
		}
	}
	if slices.ContainsFunc(a.lines, func(o *offered) bool { return o.recounted }) || a.currency != "" {
		r.ask(priceField)
	}
	for _, line := range a.staying() {
		r.takeLine(line)
	}
	for _, w := range r.wishes { // such as one that a question on lead time names
		if w.sure && !slices.ContainsFunc(a.lines, func(o *offered) bool { return slices.Contains(o.ids, w.ids[0]) }) && !slices.Contains(r.offerIDs(), w.ids[0]) {
			r.addItems(w, true)
		}
	}
	r.setChoicesApart()
	return true
}

func (r *reading) offerIDs() (ids []int32) {
	for _, line := range r.offer.Lines {
		ids = append(ids, r.catalogue.idsOf(line.SKU)...)
	}
	return ids
}

func (r *reading) takeLine(line *offered) {
	quantities := line.quantities
	if line.awaitsQuantity() {
		quantities = nil // so the question is asked again
	}
	switch at := slices.IndexFunc(r.items, func(it *item) bool { return !line.open() && it.is(line.ids[0]) }); {
	case len(line.ids) == 0, line.open() && (!r.asksVariant() || len(line.ids) > maxFamily):
		r.vague, r.choices = true, append(r.choices, choice{ids: line.ids, quantities: quantities, unlisted: true})
	case line.open():
		r.items = append(r.items, &item{id: line.ids[0], variants: line.ids, plain: true, quantities: quantities})
	case line.ids[0] == unlisted:
		if line.recounted {
			r.doubt("The quantity of %s is not changed, because the catalogue does not have it.", line.sku)
		}
	case at >= 0:
		r.items[at].add(quantities)
	case len(r.items) == maxProducts:
		r.doubt("The mail names more than %d products.", maxProducts)
	default:
		r.items = append(r.items, &item{id: line.ids[0], quantities: quantities})
	}
}

// offeredWishes returns the last reply's products, for a question that names none.
func (r *reading) offeredWishes() (wishes []wish) {
	for _, line := range r.catalogue.linesOf(r.offer) {
		if !line.open() && line.ids[0] != unlisted {
			wishes = append(wishes, wish{mention: mention{ids: line.ids, sure: true}})
			if !line.assumed {
				wishes[len(wishes)-1].quantities = line.quantities
			}
		}
	}
	return wishes
}

// revision is nil unless the draft takes the last reply's place.
func (r *reading) revision() *model.Revision {
	if r.amended == nil {
		return nil
	}
	revision := &model.Revision{InOtherCurrency: r.amended.currency != ""}
	stays := func(sku string) bool {
		return slices.ContainsFunc(r.amended.staying(), func(o *offered) bool {
			return o.sku == sku && o.ids[0] == unlisted || !o.open() && slices.Equal(o.ids, r.catalogue.idsOf(sku))
		})
	}
	for _, line := range r.offer.Lines {
		if !stays(line.SKU) {
			revision.Dropped = append(revision.Dropped, line.SKU)
		}
	}
	return revision
}
