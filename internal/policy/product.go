package policy

import (
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/policy/reply"
	"github.com/countersign-project/countersign/internal/record"
)

// checkProducts takes the proof from each value whose record is that of another
// product than the one being quoted.
func (d *decider) checkProducts(draft *draftReply) {
	if draft.Body == "" && draft.subject == "" && len(draft.lines) == 0 {
		return
	}
	draft.products = reply.KeySet{}
	draft.naming = draft.Naming(draft.subject, d.records, namesNoProduct)
	whole, subject := reply.Passage{End: len(draft.Body)}, reply.Passage{}
	for _, p := range draft.Pieces {
		v := p.Origin.value
		if v == nil || !v.is.Verified {
			continue
		}
		sentence, template := draft.naming.Around(p.Start, p.End), reply.Passage{Start: p.Of.Start, End: p.Of.End}
		if p.Origin.inLine {
			d.checkProduct(draft, v, sentence, template)
		} else {
			d.checkProduct(draft, v, sentence, template, whole, subject)
		}
	}
	for s := range draft.parts {
		if s.known {
			draft.proven = append(draft.proven, s.line.SKU)
		}
		for i := range s.values {
			v := &s.values[i]
			if v.is.Verified && !v.placed && s.line == nil {
				d.checkProduct(draft, v, whole, subject)
			}
			if v.is.Verified {
				draft.proven = append(draft.proven, v.is.Key)
			}
			if v.is.Verified && slices.Contains(d.p.wording.products, v.Source) {
				draft.products.Add(v.is.Key)
			}
		}
	}
	slices.Sort(draft.proven)
	draft.proven = slices.Compact(draft.proven)
}

// namesNoProduct picks a record's value, a line's quantity, and what code wrote.
func namesNoProduct(p piece) bool {
	v := p.Origin.value
	return p.Origin.computed || v != nil && v.is.Verified && !v.itself || v == nil && p.Name == "quantity" && !p.Origin.loose
}

// checkProduct goes by the first passage that names any product. A key of
// another source counts if that source lists the cited key too, and so is about
// the same things.
func (d *decider) checkProduct(draft *draftReply, v *value, passages ...reply.Passage) {
	if v.itself || v.answer || strings.Contains(v.By, ".") {
		return
	}
	for _, in := range passages {
		named := draft.naming.Keys(in, v.Source)
		for i := 0; len(named) == 0 && i < len(d.p.quoted); i++ {
			other := d.p.quoted[i]
			if keys := draft.naming.Keys(in, other); len(keys) > 0 && len(d.records.Find(other, v.is.Key).Rows) > 0 {
				named = keys
			}
		}
		if len(named) == 0 {
			continue
		}
		if _, v.named = slices.BinarySearch(named, v.is.Key); !v.named {
			v.named = slices.ContainsFunc(named, func(key string) bool { return sameKey(key, v.is.Key) })
		}
		if !v.named {
			v.is.Verified = false
			v.doubt = "The " + v.Label + " is not proven: its record is that of " + clipped(v.is.Key) + ", but the text is about " + clipped(named[0]) + "."
		}
		return
	}
}

// keysIn returns the keys of some sources that stand in a text.
func (d *decider) keysIn(text string, sources []string) []string {
	var keys []string
	for _, source := range sources {
		keys = append(keys, d.records.Named(source, text)...)
	}
	return keys
}

// variantsAt returns the length of each list of variants that text begins with, and that a source of products proves.
func (d *decider) variantsAt(text string) (lengths []int) {
	for _, source := range d.p.wording.products {
		lengths = append(lengths, reply.VariantsAt(text, d.p.Phrases.Languages(), func(key string) (record.Row, bool) {
			if rows := d.records.Find(source, key).Valid(d.today()); len(rows) > 0 {
				return rows[0], true
			}
			return record.Row{}, false
		})...)
		if len(lengths) > 0 {
			break
		}
	}
	return lengths
}
