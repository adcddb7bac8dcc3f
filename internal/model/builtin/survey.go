package builtin

import (
	"context"
	"maps"
	"math/bits"
	"slices"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/model"
	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/record"
)

// Limits on the records that a model is shown.
const (
	maxCandidates = 12 // products that a vague name may mean
	maxEntries    = 30 // of the FAQ
)

// Categories returns those of the desk's categories whose words the mail uses,
// the most cautious first. A restricted one is found anywhere that a reviewer
// could read it: in quoted history, attachments and the thread as well.
func (d *Drafter) Categories(req model.Request) []*policy.Category {
	all := categoriesOf(d.policy, req.Desk)
	named := d.sorter.in(all, req.Mail.Subject, req.Mail.Parts().Text(message.NewWords, message.Signature, message.Boilerplate, message.Forward))
	if len(named) == 0 {
		named = d.sorter.in(all, req.AttachmentText)
	}
	restricted := slices.DeleteFunc(slices.Clone(all), func(c *policy.Category) bool { return !c.Restricted })
	if len(restricted) == 0 || len(named) > 0 && named[0].Restricted {
		return named
	}
	return append(d.sorter.in(restricted, Written(req)...), named...)
}

// Written returns all that the sender has written, however it is read.
func Written(req model.Request) []string {
	texts := append([]string{req.Mail.Subject, req.Mail.Text, req.AttachmentText}, req.Mail.OtherText...)
	for _, turn := range req.Thread {
		if !turn.Ours {
			texts = append(texts, turn.Text)
		}
	}
	return texts
}

// Qualified reports whether the mail names a product and its quantity.
func (d *Drafter) Qualified(req model.Request) bool {
	return d.catalogue != nil && slices.ContainsFunc(d.read(req).items, func(it *item) bool { return it.quantity != nil })
}

// Records returns the records that a reply to the mail may need, the most
// relevant first: those of the products it names or may mean, and FAQ entries.
func (d *Drafter) Records(ctx context.Context, req model.Request) []model.Relevant {
	r := d.read(req)
	ids := r.candidates()
	for _, it := range slices.Backward(slices.Concat(r.items, r.background)) {
		ids = slices.Insert(slices.DeleteFunc(ids, func(id int32) bool { return id == it.id }), 0, it.id)
	}
	var relevant []model.Relevant
	finder := d.fetch(ctx, ids)
	for _, id := range ids {
		for _, source := range d.sources {
			for _, row := range finder.Find(source, d.catalogue.rows[id].Key()).Valid(d.now()) {
				relevant = append(relevant, model.Relevant{Source: source, Row: row})
			}
		}
	}
	for _, e := range r.likelyEntries() {
		if len(record.Found{Rows: []record.Row{e.row}}.Valid(d.now())) > 0 {
			relevant = append(relevant, model.Relevant{Source: d.faqField.Source, Row: e.row})
		}
	}
	return relevant
}

// fetch returns a Finder that has the products' records, live ones included.
func (d *Drafter) fetch(ctx context.Context, ids []int32) record.Finder {
	return d.rules.Prefetch(ctx, func(f record.Finder) {
		for _, id := range ids {
			for _, source := range d.sources {
				f.Find(source, d.catalogue.rows[id].Key())
			}
		}
	})
}

func (r *reading) candidates() (ids []int32) {
	for _, term := range terms(r.vague) {
		for _, id := range r.catalogue.postings[term] {
			if len(ids) == maxCandidates {
				return ids
			}
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// likelyEntries ranks the FAQ by keywords. Entries in the mail's language come
// even without one, since a model can match a question that is put another way.
func (r *reading) likelyEntries() []*entry {
	if r.faq == nil {
		return nil
	}
	rules := slices.Sorted(maps.Keys(r.around))
	slices.SortStableFunc(rules, func(a, b int) int { return bits.OnesCount32(r.around[b]) - bits.OnesCount32(r.around[a]) })
	likely := slices.Clone(r.answers)
	add := func(e *entry) {
		if len(likely) < maxEntries && (e.language == "" || e.language == r.language) && !slices.Contains(likely, e) {
			likely = append(likely, e)
		}
	}
	for _, rule := range rules {
		add(&r.faq.entries[rule])
	}
	for i := range r.faq.entries {
		add(&r.faq.entries[i])
	}
	return likely
}
