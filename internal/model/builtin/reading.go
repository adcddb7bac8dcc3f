package builtin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/countersign-project/countersign/internal/message"
	"github.com/countersign-project/countersign/internal/model"
	"github.com/countersign-project/countersign/internal/policy"
)

// Limits on what the drafter reads. A mail past one goes to a person.
const (
	maxText     = 64 << 10
	maxProducts = 100
	maxSentence = 1000 // tokens
)

const tooLong = "The mail is too long to be read without a person."

// A reading is what the drafter made of one mail.
type reading struct {
	*Drafter
	language string
	words    *lexicon
	named    []*policy.Category // by their words
	around   hits               // the FAQ's keywords, anywhere in the mail
	coded    []int32            // the products that the mail gives the codes of

	asked      []string // fields
	interested bool     // in goods or information in general
	items      []*item  // the products asked about
	background []*item  // those only named in passing
	unplaced   []quantity
	vague      []token // goods that a question is about, and that are no single product
	general    []token // such goods, where the mail only shows interest
	answers    []*entry
	// unsure says, in a clerk's words, what the reply leaves unanswered.
	unsure []string
	// notes are such doubts about requests that go to an owner in any case.
	notes []string
}

// An item is one product that the mail asks about.
type item struct {
	id       int32
	quantity *quantity
}

func (d *Drafter) read(req model.Request) *reading {
	r := &reading{Drafter: d, language: req.Language, words: d.lexicon(req.Language)}
	latest := req.Mail.Parts().Text(message.NewWords, message.Signature, message.Boilerplate, message.Forward)
	subject, isReply := ownSubject(req.Mail.Subject)
	if len(latest) > maxText || len(req.AttachmentText) > maxText && d.catalogue != nil {
		r.doubt(tooLong)
	} else {
		r.named = d.Categories(req)
	}

	body, title := r.parse(unquoted(latest)), r.parse(subject)
	body = append(body, r.otherwise(req.Mail)...)
	var attached []*sentence
	if !r.acknowledges() {
		attached = r.parse(req.AttachmentText)
	}
	r.findProducts(slices.Concat(body, title, attached))
	if d.faq != nil {
		r.around = hits{}
		for _, s := range slices.Concat(body, title) {
			d.faq.rules.search(s.tokens, r.around)
		}
	}

	r.readBody(body)
	for _, s := range attached {
		r.readAttached(s)
	}
	for _, s := range title {
		r.readSubject(s, isReply)
	}
	r.settle(req, latest)
	return r
}

func (r *reading) parse(text string) []*sentence {
	sentences := split(strings.ToValidUTF8(text[:min(len(text), maxText)], ""))
	for _, s := range sentences {
		if len(s.tokens) > maxSentence {
			s.tokens = s.tokens[:maxSentence]
			r.doubt(tooLong)
		}
		r.words.read(s.tokens)
	}
	return sentences
}

func (r *reading) findProducts(sentences []*sentence) {
	if r.catalogue != nil {
		for _, s := range sentences {
			r.catalogue.findCodes(s)
			for _, m := range s.mentions {
				if len(r.coded) <= maxProducts && !slices.Contains(r.coded, m.id) {
					r.coded = append(r.coded, m.id)
				}
			}
		}
	}
	for _, s := range sentences {
		if r.catalogue != nil {
			findQuantities(s, false)
			r.catalogue.findNames(s, r.coded, r.language == "es" || r.language == "fr")
			findQuantities(s, true)
		}
	}
}

// acknowledges reports whether the mail is of a kind that gets the same words
// whatever else it tells, as an application does.
func (r *reading) acknowledges() bool {
	if len(r.named) != 1 || len(r.named[0].Phrases) == 0 {
		return false
	}
	return !slices.ContainsFunc(r.named[0].Phrases, func(name string) bool { return r.fields[name] != nil && r.fields[name].Source != "" })
}

// take notes the products and quantities of a sentence.
func (r *reading) take(s *sentence, central func(mention) bool) {
	for i, m := range s.mentions {
		if i > 0 && s.mentions[i-1].end == m.start && m.byName != s.mentions[i-1].byName && !strings.ContainsAny(s.tokens[m.start].gap, ",;/&+、") {
			r.doubt("The code and the name in “%s” are those of different products.", spell(s.tokens[s.mentions[i-1].start:m.end]))
		}
		switch {
		case central(m):
			r.item(&r.items, m.id)
		case !s.qualifies(m):
			r.item(&r.background, m.id)
		}
	}
	left := pair(s, func(m mention, q quantity) {
		if it := r.item(&r.items, m.id); it.quantity == nil {
			it.quantity = &q
		} else if !it.quantity.number.Equal(q.number) {
			r.doubt("The mail gives more than one quantity for %s.", r.catalogue.rows[m.id].Key())
		}
	})
	r.unplaced = append(r.unplaced, left...)
	if s.unknownCode != nil {
		r.doubt("“%s” is not a product of the catalogue.", strings.ToUpper(spell(s.unknownCode)))
	}
}

// qualifies reports whether a word that is not understood stands next to a
// name, and may make it another product: "plastic gate valves".
func (s *sentence) qualifies(m mention) bool {
	odd := func(i int, gap string) bool {
		return i >= 0 && i < len(s.tokens) && gap == " " && s.tokens[i].sense&^stray == 0
	}
	return odd(m.start-1, s.tokens[m.start].gap) || odd(m.end, s.gapAfter(m.end-1))
}

func (r *reading) item(list *[]*item, id int32) *item {
	if i := slices.IndexFunc(*list, func(it *item) bool { return it.id == id }); i >= 0 {
		return (*list)[i]
	}
	it := &item{id: id}
	if len(*list) < maxProducts {
		*list = append(*list, it)
	} else {
		r.doubt("The mail names more than %d products.", maxProducts)
	}
	return it
}

// settle fills what the latest message leaves to the rest of the mail and the thread.
func (r *reading) settle(req model.Request, latest string) {
	needsProduct := slices.ContainsFunc(r.asked, r.perProduct) || len(r.unplaced) > 0
	if len(r.items) == 0 && r.vague == nil {
		r.vague = r.general
	}
	if len(r.items) == 0 && needsProduct && r.vague == nil {
		if r.items = r.background; len(r.items) == 0 {
			r.recall(req, latest)
		}
	}
	if r.vague != nil && needsProduct {
		r.doubt("“%s” does not name one product of the catalogue.", spell(r.vague))
	}
	if len(r.items) == 1 && r.items[0].quantity == nil && len(r.unplaced) == 1 {
		r.items[0].quantity, r.unplaced = &r.unplaced[0], nil
	}
	if len(r.unplaced) > 0 {
		r.doubt("It is not clear which product the quantity %s is for.", r.unplaced[0].number)
	}
	// Whoever names a quantity and asks nothing else wants a quote.
	quantified := len(r.unplaced) > 0 || slices.ContainsFunc(r.items, func(it *item) bool { return it.quantity != nil })
	switch {
	case quantified && !slices.ContainsFunc(r.asked, r.perProduct) && r.fields[priceField] != nil:
		r.ask(priceField)
	case r.interested && len(r.asked) == 0 && len(r.items) > 0:
		for _, name := range r.always {
			r.ask(name)
		}
		r.ask(linkField)
	case r.interested && len(r.asked) == 0:
		r.ask(linkField)
	}
}

func (r *reading) ask(field string) {
	if r.fields[field] != nil && !slices.Contains(r.asked, field) {
		r.asked = append(r.asked, field)
	}
}

func (r *reading) doubt(format string, args ...any) { r.unsure = say(r.unsure, format, args...) }

func (r *reading) note(format string, args ...any) { r.notes = say(r.notes, format, args...) }

func say(said []string, format string, args ...any) []string {
	const most = 5
	if text := fmt.Sprintf(format, args...); len(said) < most && !slices.Contains(said, text) {
		return append(said, text)
	}
	return said
}
