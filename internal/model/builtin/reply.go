package builtin

import (
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/countersign-project/countersign/internal/policy"
	"github.com/countersign-project/countersign/internal/proposal"
	"github.com/countersign-project/countersign/internal/record"
)

// A writer answers a reading with approved phrases and the records' values.
type writer struct {
	*reading
	records   record.Finder
	payload   proposal.Payload
	questions []string // phrases that ask the sender for what is missing
	open      []string // fields that their owners have to write
	reviewed  bool     // a person will read the mail before the reply leaves
	escalated bool
}

func (w *writer) write(category *policy.Category) {
	paragraphs := w.products()
	paragraphs = append(paragraphs, w.faqAnswer()...)
	for _, name := range w.asked {
		switch f := w.fields[name]; {
		case w.perProduct(name) || f == w.faqField:
		case f.Tier == policy.Auto && w.standsAlone(name):
			paragraphs = append(paragraphs, w.phrase(name))
		default:
			w.leaveOpen(name)
		}
	}
	if slices.Contains(w.asked, linkField) && len(w.items) == 0 && len(w.questions) == 0 {
		w.question("qualifying_question")
	}
	if w.acknowledges() && category == w.named[0] {
		for _, name := range category.Phrases {
			if w.standsAlone(name) && !slices.Contains(w.asked, name) && !slices.Contains(w.questions, name) {
				paragraphs = append(paragraphs, w.phrase(name))
			}
		}
	}
	for _, name := range w.open {
		w.give(name, proposal.Field{})
		text := w.phrase(name)
		if !strings.Contains(text, "{"+name+"}") || strings.Count(text, "{") > 1 {
			text = "{" + name + "}"
		}
		paragraphs = append(paragraphs, text)
	}
	for _, name := range w.questions {
		paragraphs = append(paragraphs, w.phrase(name))
	}
	if len(paragraphs) == 0 {
		return
	}
	all := slices.Concat([]string{w.phrase("greeting"), w.phrase("thanks")}, paragraphs, []string{w.phrase("closing")})
	w.payload.BodyTemplate = strings.Join(all, "\n\n")
}

// products writes one line for each product, or asks which are meant.
func (w *writer) products() (paragraphs []string) {
	wanted := slices.DeleteFunc(slices.Clone(w.order), func(name string) bool {
		quoted := slices.Contains(w.asked, priceField) && len(w.items) > 0 && slices.Contains(w.always, name)
		return !w.perProduct(name) || !quoted && !slices.Contains(w.asked, name)
	})
	switch {
	case len(wanted) == 0:
		return nil
	case len(w.items) == 0:
		for _, name := range wanted {
			if !w.automatic(name) {
				w.leaveOpen(name)
			}
		}
		if slices.Contains(wanted, priceField) {
			w.question("qualifying_question")
		} else if slices.ContainsFunc(wanted, w.automatic) {
			w.question("ask_product")
		}
		return nil
	}
	for _, it := range w.items {
		if line := w.line(it, wanted); line.Template != "" {
			w.payload.Lines = append(w.payload.Lines, line)
		}
	}
	if len(w.payload.Lines) == 0 {
		return nil
	}
	return []string{"{lines}"}
}

func (w *writer) line(it *item, wanted []string) proposal.Line {
	line := proposal.Line{SKU: w.catalogue.rows[it.id].Key(), Fields: map[string]proposal.Field{}}
	quantity, short := w.quantityOf(it, line.SKU)
	if (short || it.quantity == nil) && !slices.Contains(wanted, priceField) {
		quantity = nil
	}
	if quantity != nil {
		line.Quantity = proposal.Value(quantity.String())
	}
	if short {
		w.question("below_minimum")
		if !slices.Contains(wanted, leastField) {
			wanted = append([]string{leastField}, wanted...)
		}
	} else if it.quantity == nil && slices.Contains(wanted, priceField) {
		w.question("ask_quantity")
	}
	var sentences []string
	for _, name := range wanted {
		f := w.fields[name]
		text := w.phrase(name)
		if other := w.phrase(name + "_at_quantity"); other != "" && quantity != nil {
			text = other
		}
		value, why := w.lookUpValue(f, line.SKU, quantity)
		if text == "" {
			why = "the policy has no phrase " + name
		}
		switch {
		case why == "":
			line.Fields[name] = proposal.Field{Value: proposal.Text(value), SourceRef: f.Source + ":" + line.SKU}
			w.reviewed = w.reviewed || f.Tier > policy.Auto
			sentences = append(sentences, text)
		case f.Tier > policy.Auto:
			w.leaveOpen(name)
			w.note("There is no %s for %s: %s.", f.Label, line.SKU, why)
		case slices.Contains(w.asked, name):
			w.doubt("There is no %s for %s: %s.", f.Label, line.SKU, why)
		}
	}
	line.Template = strings.Join(sentences, " ")
	return line
}

// quantityOf returns the quantity to quote for: the one asked for or, if that
// is missing or too small, the minimum order.
func (w *writer) quantityOf(it *item, sku string) (n *decimal.Decimal, short bool) {
	var least *quantity
	if w.perProduct(leastField) {
		text, _ := w.lookUpValue(w.fields[leastField], sku, nil)
		for _, s := range w.parse(text) {
			if findQuantities(s, false); len(s.quantities) == 1 {
				least = &s.quantities[0]
			} else if n, end, ok := numberAt(s.tokens, 0); ok && end == len(s.tokens) {
				least = &quantity{number: n}
			}
		}
	}
	switch asked := it.quantity; {
	case asked == nil && least == nil:
		return nil, false
	case asked == nil:
		return &least.number, false
	case asked.unit != "" && (least == nil || !sameUnit(asked.unit, least.unit)):
		w.doubt("The quantity of %s is not in the unit that it is sold in.", sku)
		return nil, false
	case least != nil && asked.number.LessThan(least.number):
		return &least.number, true
	}
	return &it.quantity.number, false
}

// lookUpValue returns a product's value of a field, or a clause that says why there is none.
func (w *writer) lookUpValue(f *policy.Field, sku string, quantity *decimal.Decimal) (value, why string) {
	row, why := w.records.Find(f.Source, sku).Pick(quantity, w.now())
	if why != "" {
		return "", why
	}
	value, ok := row.Text(f.Column)
	if !ok {
		return "", "its record leaves it empty"
	}
	return value, ""
}

// faqAnswer cites one entry. A field has one value, so a second entry is left to a person.
func (w *writer) faqAnswer() (paragraphs []string) {
	if len(w.answers) == 0 {
		return nil
	}
	f, key := w.faqField, w.answers[0].row.Key()
	if len(w.answers) > 1 {
		w.doubt("The mail also asks what the FAQ answers under %s.", w.answers[1].row.Key())
	}
	value, why := w.lookUpValue(f, key, nil)
	if why != "" {
		w.doubt("The FAQ has no answer under %s: %s.", key, why)
		return nil
	}
	w.give(f.Name, proposal.Field{Value: proposal.Text(value), SourceRef: f.Source + ":" + key})
	if text := w.phrase(f.Name); text != "" {
		return []string{text}
	}
	return []string{"{" + f.Name + "}"}
}

func (w *writer) give(name string, f proposal.Field) {
	if w.payload.Fields == nil {
		w.payload.Fields = map[string]proposal.Field{}
	}
	w.payload.Fields[name] = f
}

func (w *writer) leaveOpen(name string) {
	w.reviewed, w.escalated = true, true
	if !slices.Contains(w.open, name) {
		w.open = append(w.open, name)
	}
}

func (w *writer) question(name string) {
	switch {
	case !w.standsAlone(name):
		w.doubt("The mail leaves something open, and the policy has no phrase %s to ask for it.", name)
	case !slices.Contains(w.questions, name):
		w.questions = append(w.questions, name)
	}
}

// standsAlone reports whether there is a phrase of that name that needs no value.
func (w *writer) standsAlone(name string) bool {
	text := w.phrase(name)
	return text != "" && !strings.Contains(text, "{")
}

func (w *writer) phrase(name string) string {
	text, ok := w.policy.Phrase(name, w.language)
	if !ok {
		text, _ = w.policy.Phrase(name, "en")
	}
	return text
}
