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
	maxSearches = 400  // sentences that are searched for products' names
)

const tooLong = "The mail is too long to be read without a person."

// A reading is what the drafter made of one mail.
type reading struct {
	*Drafter
	language string
	words    *lexicon
	named    []*policy.Category // by their words
	// sellsOnly says that the desk has products, and no category of private mail.
	sellsOnly bool

	title      []token // the subject
	attached   []token
	statements []statement
	unmet      []statement     // requests that are no questions, and that nothing answers
	requests   []string        // as they are written
	said       map[string]bool // the stems of the new words
	names      map[string]bool // the words of the sender's name and signature

	coded        []int32 // the products that the mail gives the codes of
	namesProduct bool    // by code, or surely by description
	mistyped     int     // how many more unknown codes may be compared with the catalogue's
	searches     int
	wishes       []wish // the products that requests name
	background   []wish // those only named in passing
	unplaced     []quantity
	forEach      bool // an unplaced quantity is for each product
	wishCount    int
	vague        bool // a request names goods, and no single product

	asked      []string // fields
	requested  []string // those of them that a request asks for in so many words
	narrates   bool     // a statement is not accounted for
	onlyAsks   bool
	interested bool // in goods or information in general
	items      []*item
	answers    []*entry
	currency   string
	// doubts say, in a clerk's words, where the draft may be wrong.
	doubts []string
	// notes say what else a person must read. They are doubts unless an owner reads the mail anyway.
	notes []string
}

func (d *Drafter) read(req model.Request) *reading {
	r := &reading{Drafter: d, language: req.Language, words: d.lexicon(req.Language), mistyped: maxMistyped}
	all := categoriesOf(d.policy, req.Desk)
	r.sellsOnly = d.catalogue != nil && !slices.ContainsFunc(all, func(c *policy.Category) bool { return c.Restricted })
	newWords := req.Parts.Text(message.NewWords)
	if len(newWords) > maxText || len(req.AttachmentText) > maxText && d.catalogue != nil {
		r.doubt(tooLong)
	} else {
		r.named = d.Categories(req)
	}

	body := slices.Concat(r.parse(newWords), r.otherReadings(req), r.forwarded(req))
	title, signature := r.parse(ownSubject(req.Mail.Subject)), r.parse(req.Parts.Text(message.Signature))
	var attached []*sentence
	if !r.acknowledges() {
		attached = r.parse(req.AttachmentText)
	}
	r.findProducts(slices.Concat(body, title, attached))
	r.title = tokensOf(title)
	r.said, r.names = map[string]bool{}, map[string]bool{}
	for _, t := range tokensOf(body) {
		r.said[verbStem(t.stem)] = true
	}
	for _, t := range tokensOf(slices.Concat(signature, r.parse(req.Mail.From.Name))) {
		r.names[t.text] = true
	}

	r.readBody(body)
	r.readStatements()
	r.onlyAsks = !r.narrates && len(r.doubts) == 0
	for _, s := range attached {
		r.readAttached(s)
	}
	r.askFrom(r.attached, len(r.asked) == 0)
	for _, s := range title {
		s.heads = true
		r.readSubject(s)
		r.take(s, []clause{{end: len(s.tokens)}})
	}
	r.readSignature(signature)
	r.checkHistory(req)
	r.settle(req)
	return r
}

func (r *reading) parse(text string) []*sentence {
	sentences := split(r.words.listTables(strings.ToValidUTF8(text[:min(len(text), maxText)], "")))
	for _, s := range sentences {
		if len(s.tokens) > maxSentence {
			s.tokens = s.tokens[:maxSentence]
			r.doubt(tooLong)
		}
		r.words.read(s.tokens)
	}
	return sentences
}

func tokensOf(sentences []*sentence) (all []token) {
	for _, s := range sentences {
		all = append(all, s.tokens...)
	}
	return all
}

// findProducts finds codes first, since a description may be that of a product whose code stands elsewhere.
func (r *reading) findProducts(sentences []*sentence) {
	for i := 0; r.catalogue != nil && i < len(sentences); i++ {
		r.catalogue.findCodes(sentences[i], &r.mistyped)
		for _, m := range sentences[i].mentions {
			if m.sure && len(r.coded) <= maxProducts && !slices.Contains(r.coded, m.ids[0]) {
				r.coded = append(r.coded, m.ids[0])
			}
		}
	}
	for _, s := range sentences {
		if r.catalogue != nil {
			r.catalogue.findQuantities(s, false)
			if r.searches++; r.searches <= maxSearches {
				r.catalogue.findDescriptions(s, r.coded)
			} else {
				r.doubt(tooLong)
			}
			r.catalogue.findQuantities(s, true)
		}
		r.words.readInflected(s.tokens)
		r.namesProduct = r.namesProduct || slices.ContainsFunc(s.mentions, func(m mention) bool { return r.isPlain(wish{mention: m}) && m.ids != nil })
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

// readSignature makes sure that the sender may be a buyer, and that no line of
// an enquiry was taken for one of a signature.
func (r *reading) readSignature(sentences []*sentence) {
	for i := 0; r.catalogue != nil && i < len(sentences); i++ {
		s, none := sentences[i], 0
		if senses(s.tokens)&outsider != 0 {
			r.note("The signature says “%s”.", spell(s.tokens))
		}
		r.catalogue.findCodes(s, &none)
		for _, m := range s.mentions {
			if m.sure {
				r.background = append(r.background, wish{mention: m, words: s.tokens[m.start:m.end]})
				r.doubt("The reply may not answer “%s”.", spell(s.tokens))
			}
		}
	}
}

// settle fills what the latest message leaves to the rest of the mail and the thread.
func (r *reading) settle(req model.Request) {
	quantified := len(r.unplaced) > 0 && len(r.asked) == 0 || slices.ContainsFunc(r.wishes, func(w wish) bool { return len(w.quantities) > 0 })
	ordering := len(r.named) > 0 && !r.named[0].AutoReply
	switch asksOfProduct := slices.ContainsFunc(r.asked, r.perProduct); {
	case quantified && !asksOfProduct && !ordering && (r.answers == nil || slices.ContainsFunc(r.wishes, func(w wish) bool { return len(w.quantities) > 0 && w.by == byCode })): // whoever names a quantity and asks nothing else wants a quote
		r.ask(priceField)
	case r.interested && len(r.asked) == 0:
		for i := 0; i < len(r.always) && slices.ContainsFunc(r.wishes, r.isPlain); i++ {
			r.ask(r.always[i])
		}
		r.ask(linkField)
	}
	if r.catalogue != nil && slices.ContainsFunc(r.asked, r.perProduct) {
		r.settleItems(func() []wish { return r.recall(req) })
		return
	}
	for _, w := range r.wishes {
		if w.by == byMistypedCode || len(w.quantities) > 0 {
			r.note("The reply may not answer “%s”.", spell(w.words))
		}
	}
}

func (r *reading) ask(field string) {
	if r.fields[field] != nil && !slices.Contains(r.asked, field) {
		r.asked = append(r.asked, field)
	}
}

func (r *reading) doubt(format string, args ...any) { r.doubts = say(r.doubts, format, args...) }

func (r *reading) note(format string, args ...any) { r.notes = say(r.notes, format, args...) }

func say(said []string, format string, args ...any) []string {
	const most = 5
	if text := fmt.Sprintf(format, args...); len(said) < most && !slices.Contains(said, text) {
		return append(said, text)
	}
	return said
}
