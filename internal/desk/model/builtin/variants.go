package builtin

import (
	"context"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/desk/model"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// The phrases that take the place of model.AskVariant, if the policy has them.
const (
	askAmongMany   = "ask_variant_among_many" // the list is only a sample
	askBesideQuote = "ask_variant_quoted"     // one variant's line stands for them all
)

// A larger group of products is a kind of goods, and no family.
const maxFamily = 200

// A choice is a product that the sender has still to pick.
type choice struct {
	ids        []int32
	quantities []quantity
	plain      bool // the mail leaves it open beyond doubt
	quoted     bool // the reply has a line for the first, since all have the same values
	unlisted   bool // the reply asks for the code, and lists nothing
}

// akin reports whether two products are variants of one thing: their codes begin alike, or most of their names are the same.
func (c *catalogue) akin(a, b int32) bool {
	if len(c.names[a]) == 0 || len(c.names[b]) == 0 {
		return c.sharedCode(a, b) > 0
	}
	shared := c.sharedWords(a, b)
	return 2*shared > min(len(c.names[a][0]), len(c.names[b][0])) || shared > 0 && c.sharedCode(a, b) > 0
}

func (c *catalogue) sharedWords(a, b int32) (n int) {
	for _, name := range c.names[a][:min(len(c.names[a]), 1)] {
		for _, term := range name {
			if c.has(b, term) {
				n++
			}
		}
	}
	return n
}

func (c *catalogue) sharedCode(a, b int32) (n int) {
	x, _ := tokenize(c.rows[a].Key())
	y, _ := tokenize(c.rows[b].Key())
	for n < min(len(x), len(y)) && x[n].text == y[n].text {
		n++
	}
	return n
}

func (c *catalogue) isFamily(ids []int32) bool {
	return len(ids) > 1 && len(ids) <= maxFamily && !slices.ContainsFunc(ids[1:], func(id int32) bool { return !c.akin(ids[0], id) })
}

// nearestVariants returns those of some products that differ least from one, if any is a variant of it.
func (c *catalogue) nearestVariants(of int32, among []int32) (nearest []int32) {
	best := []int{0, 0}
	for _, id := range among {
		if id == of || c.sharedWords(of, id) < best[0] || !c.akin(of, id) {
			continue
		}
		switch near := []int{c.sharedWords(of, id), c.sharedCode(of, id)}; slices.Compare(near, best) {
		case 1:
			nearest, best = []int32{id}, near
		case 0:
			nearest = append(nearest, id)
		}
	}
	return nearest
}

// listedOf returns the variants that a question shows: all, or of a large family a sample from end to end.
func listedOf(ids []int32) []int32 {
	const sample = 8
	if len(ids) <= reply.MaxVariants {
		return ids
	}
	listed := make([]int32, sample)
	for i := range listed {
		listed[i] = ids[i*(len(ids)-1)/(sample-1)]
	}
	return listed
}

func (d *Drafter) asksVariant() bool {
	_, has := d.policy.Phrases.Text(model.AskVariant, "en")
	return has
}

// leavesVariantOpen reports whether a wish is for a family of products, and says nothing that might pick one.
func (r *reading) leavesVariantOpen(w wish, ids []int32) bool {
	if w.by == byMistypedCode { // "DL-12-40" is no slip, but the start of DL-12-40W and DL-12-40B
		typed := record.FoldKey(spell(w.words))
		if slices.ContainsFunc(r.keysOf(ids), func(key string) bool { return !strings.HasPrefix(record.FoldKey(key), typed) }) {
			return false
		}
	}
	return r.asksVariant() && r.catalogue.isFamily(ids) && (!w.amidUnknown || w.isFamily() || len(ids) > maxGuesses)
}

// setChoicesApart takes the families out of the items, once each has its quantities.
func (r *reading) setChoicesApart() {
	r.items = slices.DeleteFunc(r.items, func(it *item) bool {
		if it.variants != nil {
			r.choices = append(r.choices, choice{ids: it.variants, quantities: it.quantities, plain: it.plain})
		}
		return it.variants != nil
	})
}

func (r *reading) listsVariants() bool {
	return slices.ContainsFunc(r.choices, func(c choice) bool { return !c.unlisted })
}

// quoteAlike gives a line to the first variant of each family in which all have
// the same values, so that the sender need not choose before they have an answer.
func (r *reading) quoteAlike(ctx context.Context) {
	if _, has := r.policy.Phrases.Text(askBesideQuote, "en"); !has {
		return
	}
	for i, c := range r.choices {
		if c.unlisted || len(c.ids) > reply.MaxVariants || slices.ContainsFunc(r.items, func(it *item) bool { return slices.Contains(c.ids, it.id) }) {
			continue
		}
		records := r.fetch(ctx, r.keysOf(c.ids))
		values := func(id int32) (all []string) {
			trial := *r // whatever it doubts is doubted again when the line is written
			w := &writer{reading: &trial, records: records}
			w.lines(&item{id: id, quantities: c.quantities}, slices.DeleteFunc(slices.Clone(r.asked), func(name string) bool { return !r.perProduct(name) }))
			for _, line := range w.payload.Lines {
				for _, name := range r.asked {
					all = append(all, line.Quantity.String()+" "+line.Fields[name].Value.String())
				}
			}
			return all
		}
		if first := values(c.ids[0]); first != nil && !slices.ContainsFunc(c.ids[1:], func(id int32) bool { return !slices.Equal(values(id), first) }) {
			r.choices[i].quoted, r.items = true, append(r.items, &item{id: c.ids[0], quantities: c.quantities})
		}
	}
}

// variantQuestions asks which variant of each family is meant.
func (w *writer) variantQuestions() (paragraphs []string) {
	for _, c := range w.choices {
		if c.unlisted {
			continue
		}
		listed, phrase := listedOf(c.ids), w.phrase(model.AskVariant)
		if c.quoted {
			phrase = strings.ReplaceAll(w.phrase(askBesideQuote), "{sku}", w.catalogue.rows[c.ids[0]].Key())
		} else if len(listed) < len(c.ids) {
			phrase = w.phrase(askAmongMany)
		}
		rows := make([]record.Row, len(listed))
		for i, id := range listed {
			rows[i] = w.catalogue.rows[id]
		}
		if list := reply.ListVariants(rows, w.language); list != "" && phrase != "" {
			paragraphs = append(paragraphs, strings.Replace(phrase, "{"+reply.Variants+"}", list, 1))
		} else {
			w.question("ask_product")
		}
	}
	return paragraphs
}

// enquiry returns what the sender's next mail is to be read against.
func (r *reading) enquiry(lines []proposal.Line) policy.Enquiry {
	e := policy.Enquiry{Currency: r.currency, Fields: slices.DeleteFunc(slices.Clone(r.asked), func(name string) bool { return !r.perProduct(name) })}
	for _, it := range r.items {
		for _, line := range lines {
			n, given := line.Quantity.Decimal()
			wanted := slices.ContainsFunc(it.quantities, func(q quantity) bool { return q.unit != "" || !q.number.LessThan(n) })
			if given && !wanted && line.SKU == r.catalogue.rows[it.id].Key() {
				if e.Assumed == nil {
					e.Assumed = map[string]proposal.Value{}
				}
				e.Assumed[line.SKU] = line.Quantity
			}
		}
	}
	for _, c := range r.choices {
		open := policy.Choice{SKUs: r.keysOf(c.ids)}
		if c.quoted {
			open.Quoted = open.SKUs[0]
		}
		for _, q := range c.quantities {
			open.Quantities = append(open.Quantities, r.wanted(q))
		}
		e.Choices = append(e.Choices, open)
	}
	return e
}
